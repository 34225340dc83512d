//! winit reports all input but the volume keys as handled. Android then gives TalkBack no finger to
//! follow, and a music player no media key. The library is linked with `--wrap`, which sends
//! winit's answer through here. See `handle_input_event` in
//! <https://github.com/rust-windowing/winit/blob/v0.30.13/src/platform_impl/android/mod.rs>
#![expect(unsafe_code, reason = "the linker finds these functions by name")]

use std::ffi::c_int;

use bevy::android::android_activity::input::{Keycode, MotionAction};
use bevy::android::android_activity::ndk_sys::*;

unsafe extern "C" {
    fn __real_AInputQueue_finishEvent(queue: *mut AInputQueue, event: *mut AInputEvent, _: c_int);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_AInputQueue_finishEvent(
    queue: *mut AInputQueue,
    event: *mut AInputEvent,
    handled: c_int,
) {
    // SAFETY: the event lives until it is finished, and is asked only what its type has.
    unsafe {
        let is_for_android = match AInputEvent_getType(event).cast_unsigned() {
            AINPUT_EVENT_TYPE_KEY => is_media(AKeyEvent_getKeyCode(event).cast_unsigned().into()),
            AINPUT_EVENT_TYPE_MOTION => {
                is_hover(AMotionEvent_getAction(event).cast_unsigned().into())
            }
            _ => false,
        };
        __real_AInputQueue_finishEvent(queue, event, if is_for_android { 0 } else { handled });
    }
}

fn is_hover(action: MotionAction) -> bool {
    matches!(action, MotionAction::HoverEnter | MotionAction::HoverMove | MotionAction::HoverExit)
}

fn is_media(key: Keycode) -> bool {
    use Keycode::*;
    matches!(
        key,
        Headsethook
            | MediaAudioTrack
            | MediaFastForward
            | MediaNext
            | MediaPause
            | MediaPlay
            | MediaPlayPause
            | MediaPrevious
            | MediaRecord
            | MediaRewind
            | MediaStop
            | Mute
    )
}
