//! How the player has asked all apps to look.

use bevy::prelude::*;

/// The default serves where the system does not say.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    pub dark: bool,
    /// 1 is the system's usual size.
    pub text_scale: f32,
    pub reduced_motion: bool,
}

impl Default for Appearance {
    fn default() -> Self {
        Self { dark: true, text_scale: 1.0, reduced_motion: false }
    }
}
