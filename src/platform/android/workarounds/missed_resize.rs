//! winit drops a resize that comes while the activity is paused. See `single_iteration` in
//! <https://github.com/rust-windowing/winit/blob/v0.30.13/src/platform_impl/android/mod.rs>

use bevy::android::ANDROID_APP;
use bevy::prelude::*;
use bevy::window::WindowResized;

/// Gives the window its surface's size. Returns the message that winit owed, if it had another.
pub fn catch_up(entity: Entity, mut window: Mut<Window>) -> Option<WindowResized> {
    let size = surface_size().filter(|&size| size != window.physical_size())?;
    window.resolution.set_physical_resolution(size.x, size.y);
    let Vec2 { x: width, y: height } = window.size();
    Some(WindowResized { window: entity, width, height })
}

fn surface_size() -> Option<UVec2> {
    let surface = ANDROID_APP.get()?.native_window()?;
    // A negative length is an error code.
    IVec2::new(surface.width(), surface.height()).try_into().ok()
}
