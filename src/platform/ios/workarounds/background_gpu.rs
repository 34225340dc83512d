//! iOS discards GPU work from the background, and wgpu takes it for done. Bevy runs one frame after
//! the app has left the front, and on a locked phone that can be too late. A picture or glyph that
//! the frame uploaded would stay blank.
//! <https://developer.apple.com/documentation/metal/preparing_your_metal_app_to_run_in_the_background>

use objc2::MainThreadMarker;
use objc2_ui_kit::{UIApplication, UIApplicationState};

/// Bevy is built without threads of its own, so frames run on the main one.
pub fn is_in_background() -> bool {
    MainThreadMarker::new().is_some_and(|main| {
        UIApplication::sharedApplication(main).applicationState() == UIApplicationState::Background
    })
}
