//! iOS. `main.m` calls [`start_app`], and everything else is here, where the compiler checks it.

mod scene;

use std::cell::OnceCell;
use std::env;
use std::path::PathBuf;
use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use dispatch2::{DispatchQueue, DispatchTime};
use lianliankan_sound::Speaker;
use objc2::rc::Retained;
use objc2::{MainThreadMarker, MainThreadOnly};
use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};
use objc2_ui_kit::{UIImpactFeedbackGenerator, UIImpactFeedbackStyle};

pub use super::phone::{missing_display, today, window};
use super::{Haptic, SafeArea};

#[expect(unsafe_code, reason = "main.m calls it by name")]
#[unsafe(no_mangle)]
extern "C" fn start_app() {
    scene::register_delegate();
    crate::run(crate::Launch::default());
}

pub fn plugin(app: &mut App) {
    app.add_observer(scene::adopt_window).add_systems(First, publish_safe_area);
    nudge_run_loop();
}

/// Waking from rest takes Bevy two turns of the run loop: one to ask for a redraw and one to
/// update. Nothing promises the second, and the simulator is reported to freeze for want of it.
/// A turn with nothing to do draws no frame.
fn nudge_run_loop() {
    let gap = Duration::from_millis(if cfg!(target_abi = "sim") { 16 } else { 100 });
    if let Ok(when) = DispatchTime::try_from(gap) {
        let _ = DispatchQueue::main().after(when, nudge_run_loop);
    }
}

/// UIKit lays the view out when its insets change, and winit answers that with a frame.
fn publish_safe_area(mut safe_area: ResMut<SafeArea>, _main_thread: NonSendMarker) {
    if let Some(insets) = scene::window().map(|window| window.safeAreaInsets()) {
        let [left, top, right, bottom] =
            [insets.left, insets.top, insets.right, insets.bottom].map(|points| points as f32);
        safe_area.set_if_neq(SafeArea { left, top, right, bottom });
    }
}

pub fn data_dir() -> Option<PathBuf> {
    Some(env::home_dir()?.join("Library/Application Support/Lianliankan"))
}

pub fn haptic(haptic: Haptic) {
    thread_local! {
        // A generator that is dropped at once may never fire.
        static GENERATORS: [OnceCell<Retained<UIImpactFeedbackGenerator>>; 3] = Default::default();
    }
    let style = match haptic {
        Haptic::Select => UIImpactFeedbackStyle::Light,
        Haptic::Match => UIImpactFeedbackStyle::Medium,
        Haptic::Refuse => UIImpactFeedbackStyle::Rigid,
    };
    on_main_thread(move |main| {
        #[expect(deprecated, reason = "its successor needs iOS 17.5")]
        let new = || {
            UIImpactFeedbackGenerator::initWithStyle(UIImpactFeedbackGenerator::alloc(main), style)
        };
        GENERATORS.with(|generators| generators[haptic as usize].get_or_init(new).impactOccurred());
    });
}

/// An iOS app never leaves by itself.
pub fn leave() {}

pub fn speaker() -> Speaker {
    Speaker::start(prepare_audio)
}

/// An ambient session mixes with the player's music and obeys the silent switch. A call
/// deactivates it, so it is activated for each stream.
#[expect(unsafe_code, reason = "the AVFAudio bindings are all marked unsafe")]
fn prepare_audio() {
    // SAFETY: the shared session may be used from any thread, and the category is a constant.
    let outcome = unsafe {
        let Some(ambient) = AVAudioSessionCategoryAmbient else { return };
        let session = AVAudioSession::sharedInstance();
        session.setCategory_error(ambient).and_then(|()| session.setActive_error(true))
    };
    if let Err(error) = outcome {
        warn!("could not start the audio session: {error:?}");
    }
}

pub fn set_dark_bars(dark: bool) {
    on_main_thread(move |_| scene::set_dark(dark));
}

fn on_main_thread(work: impl FnOnce(MainThreadMarker) + Send + 'static) {
    DispatchQueue::main().exec_async(|| {
        if let Some(main) = MainThreadMarker::new() {
            work(main);
        }
    });
}
