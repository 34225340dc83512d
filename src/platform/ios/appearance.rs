//! How the player has asked apps to look. That is changed outside the game, so a frame follows.
#![expect(unsafe_code, reason = "UIKit's constants, traits and font metrics are marked unsafe")]

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use objc2_ui_kit::{
    UIAccessibilityIsReduceMotionEnabled, UIFont, UIFontTextStyleBody, UIUserInterfaceStyle,
};

use super::scene;
use crate::platform::Appearance;

/// The points of body text at the system's usual size.
const USUAL_BODY: f32 = 17.0;

pub fn publish(mut appearance: ResMut<Appearance>, _main_thread: NonSendMarker) {
    // The window's own style is the one that the game has given it.
    let Some(scene) = scene::window().and_then(|window| window.windowScene()) else { return };
    // SAFETY: this is the main thread, and the style is a constant.
    let (style, body) = unsafe {
        let font = UIFont::preferredFontForTextStyle(UIFontTextStyleBody);
        (scene.traitCollection().userInterfaceStyle(), font.pointSize() as f32)
    };
    let dark = style == UIUserInterfaceStyle::Dark;
    let reduced_motion = UIAccessibilityIsReduceMotionEnabled();
    appearance.set_if_neq(Appearance { dark, text_scale: body / USUAL_BODY, reduced_motion });
}
