//! iOS discards GPU work from the background, and wgpu takes it for done. Bevy runs one frame after
//! the app has left the front, and on a locked phone that can be too late. A picture or glyph that
//! the frame uploaded would stay blank.
//! <https://developer.apple.com/documentation/metal/preparing_your_metal_app_to_run_in_the_background>

use bevy::prelude::*;
use bevy::render::{Render, RenderApp, RenderSystems};
use objc2::MainThreadMarker;
use objc2_ui_kit::{UIApplication, UIApplicationState};

/// wgpu queues uploads until the next submission. So such a frame is prepared but not submitted,
/// and its uploads go with the first frame after the return.
pub fn plugin(app: &mut App) {
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.configure_sets(Render, RenderSystems::Render.run_if(not(is_in_background)));
    }
}

/// Bevy is built without threads of its own, so this runs on the main one.
fn is_in_background() -> bool {
    MainThreadMarker::new().is_some_and(|main| {
        UIApplication::sharedApplication(main).applicationState() == UIApplicationState::Background
    })
}
