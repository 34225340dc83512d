//! The wish for less motion on macOS and Windows.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use crate::platform::Appearance;

/// It is read at launch, and whenever the player comes back, as they do from the settings.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, follow.run_if(run_once.or_else(on_message::<WindowFocused>)));
}

fn follow(mut appearance: ResMut<Appearance>, _main_thread: NonSendMarker) {
    let reduced_motion = is_reduced();
    appearance.set_if_neq(Appearance { reduced_motion, ..*appearance });
}

#[cfg(target_os = "macos")]
fn is_reduced() -> bool {
    objc2_app_kit::NSWorkspace::sharedWorkspace().accessibilityDisplayShouldReduceMotion()
}

#[cfg(target_os = "windows")]
#[expect(unsafe_code, reason = "it calls Windows")]
fn is_reduced() -> bool {
    use windows_sys::Win32::UI::WindowsAndMessaging::{
        SPI_GETCLIENTAREAANIMATION, SystemParametersInfoW,
    };
    let mut animates: windows_sys::core::BOOL = 1;
    // SAFETY: this action writes one BOOL, and nothing if it fails.
    unsafe { SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut animates).cast(), 0) };
    animates == 0
}
