//! iOS. All of it is Rust, where the compiler checks each call against UIKit's declarations.

mod appearance;
mod delegate;
mod fatal;
mod letters;
mod links;
mod picker;
mod question;
mod share;
mod voiceover;
mod workarounds;

use std::cell::OnceCell;
use std::env;
use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::path::PathBuf;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use dispatch2::DispatchQueue;
use lianliankan_sound::Speaker;
use objc2::rc::Retained;
use objc2::{MainThreadMarker, MainThreadOnly};
use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};
use objc2_foundation::NSProcessInfo;
use objc2_ui_kit::{
    UIApplication, UIImpactFeedbackGenerator, UIImpactFeedbackStyle, UIViewController,
};

pub use self::fatal::show_fatal;
pub use self::letters::letter;
pub use self::picker::pick_file;
pub use self::question::ask;
pub use self::share::{paste, share, share_file};
pub use self::workarounds::background_gpu::is_in_background;
use self::workarounds::scene;
pub use super::phone::{local_time, missing_display, window};
use super::{Haptic, SafeArea};

pub fn plugin(app: &mut App) {
    delegate::register();
    app.add_systems(First, (publish_safe_area, appearance::publish));
    app.add_plugins((links::plugin, voiceover::plugin, workarounds::plugin));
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

pub fn keep_awake(on: bool) {
    on_main_thread(move |main| UIApplication::sharedApplication(main).setIdleTimerDisabled(on));
}

/// Such as `iPhone17,1, iOS Version 26.0 (Build 23A341)`. Unlike `UIDevice`, any thread may ask.
pub fn device() -> String {
    let model = match env::var("SIMULATOR_MODEL_IDENTIFIER") {
        Ok(model) => format!("{model} simulator"),
        Err(_) => machine().unwrap_or_else(|| "unknown model".into()),
    };
    format!("{model}, iOS {}", NSProcessInfo::processInfo().operatingSystemVersionString())
}

#[expect(unsafe_code, reason = "calls the C library")]
fn machine() -> Option<String> {
    let mut names = MaybeUninit::<libc::utsname>::zeroed();
    // SAFETY: zeroes are a valid `utsname`, and `uname` ends each name in it with one.
    unsafe {
        let known = libc::uname(names.as_mut_ptr()) == 0;
        let machine = CStr::from_ptr(names.assume_init_ref().machine.as_ptr());
        known.then(|| machine.to_string_lossy().into_owned())
    }
}

/// What a sheet or a dialog is presented from. There is none while one is up, as when a second tap
/// came before the first one's sheet covered the button.
fn presenter() -> Option<Retained<UIViewController>> {
    scene::window()?.rootViewController().filter(|game| game.presentedViewController().is_none())
}

/// Later, even from the main thread, so that UIKit never calls back into a frame.
fn on_main_thread(work: impl FnOnce(MainThreadMarker) + Send + 'static) {
    DispatchQueue::main().exec_async(|| {
        if let Some(main) = MainThreadMarker::new() {
            work(main);
        }
    });
}
