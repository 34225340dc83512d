//! The game's one visual language: colours, widgets, motion and pictures.

mod backdrop;
mod button;
mod gallery;
mod look;
mod motion;
mod palette;
mod scene;
mod viewport;
mod widget;

use bevy::prelude::*;
pub use button::{Action, Tone, area_of};
pub use gallery::{Art, Gallery, Order};
pub use look::{Look, size};
pub use motion::{Appear, CountUp, Tween, ease};
pub use palette::Palette;
pub use viewport::{Viewport, to_world};
pub use widget::{Widget, column, row};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        viewport::plugin,
        look::plugin,
        gallery::plugin,
        backdrop::plugin,
        button::plugin,
        motion::plugin,
    ));
}

/// The order in which sprites are drawn. The interface lies above them all.
pub mod layer {
    pub const BACKDROP: f32 = 0.0;
    pub const SOCKET: f32 = 2.0;
    pub const TILE: f32 = 3.0;
    pub const HALO: f32 = 5.5;
    pub const VANISHING: f32 = 6.0;
    pub const LINK: f32 = 7.0;
    pub const LIFTED: f32 = 8.0;
    pub const MARK: f32 = 10.0;
    pub const PARTICLE: f32 = 11.0;
}
