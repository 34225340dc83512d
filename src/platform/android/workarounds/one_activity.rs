//! winit hangs in `onDestroy` and cannot serve a second activity, so the process ends with the
//! game's first. The game was saved when its window went.
//! <https://github.com/rust-windowing/winit/issues/4303>

use bevy::android::android_activity::ndk_sys::ANativeActivity;

pub extern "C" fn on_destroy(_: *mut ANativeActivity) {
    end_process();
}

/// `process::exit` would run the drivers' destructors while their threads are still drawing.
#[expect(unsafe_code, reason = "calls the C library")]
pub fn end_process() -> ! {
    // SAFETY: `_exit` has no preconditions.
    unsafe { libc::_exit(0) }
}
