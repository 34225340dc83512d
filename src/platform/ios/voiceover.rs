//! VoiceOver and Switch Control. Until one of them is on, the game's view is left as it is.
#![expect(unsafe_code, reason = "AccessKit takes the view as a raw pointer")]

use std::cell::{OnceCell, RefCell};

use accesskit_ios::SubclassingAdapter;
use bevy::prelude::*;
use objc2::rc::Retained;
use objc2_ui_kit::{UIAccessibilityIsSwitchControlRunning, UIAccessibilityIsVoiceOverRunning};

use super::{on_main_thread, scene};
use crate::platform::reader::crash_note::CrashNote;
use crate::platform::reader::{Reader, crash_note};

// Only the main thread sets these, so on any other they stay empty.
thread_local! {
    static WAITING: RefCell<Option<(Reader, CrashNote)>> = const { RefCell::new(None) };
    static ADAPTER: OnceCell<SubclassingAdapter> = const { OnceCell::new() };
}

pub fn plugin(app: &mut App) {
    let reader = app.world().resource::<Reader>().clone();
    WAITING.set(Some((reader.clone(), crash_note())));
    app.add_systems(Last, move || {
        let Some(reading) = reader.take_reading() else { return };
        on_main_thread(|_| {
            let events = ADAPTER.with(|adapter| adapter.get()?.update_if_active(|| reading.tree));
            if let Some(events) = events {
                events.raise();
            }
        });
    });
}

/// From then on the adapter follows the system's switches itself.
pub fn start_if_wanted() {
    let Some(view) = scene::window().and(scene::view()) else { return };
    let is_on = || UIAccessibilityIsVoiceOverRunning() || UIAccessibilityIsSwitchControlRunning();
    let wanted = WAITING.with_borrow_mut(|it| it.take_if(|(_, note)| note.allows(is_on())));
    let Some((reader, note)) = wanted else { return };
    let pointer = Retained::as_ptr(&view).cast_mut().cast();
    // SAFETY: `view` keeps it alive, and only the main thread has a view.
    let start =
        || unsafe { SubclassingAdapter::new(pointer, reader.clone(), reader.clone(), reader) };
    ADAPTER.with(|adapter| _ = adapter.set(note.guard(start)));
}
