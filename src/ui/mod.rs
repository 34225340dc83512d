//! The game's one visual language: colours, widgets, motion and pictures.

mod atlas;
mod backdrop;
mod button;
mod context;
mod fit;
mod fonts;
mod motion;
mod palette;
mod picture_cache;
mod scene;
mod scroll;
mod spoken;
mod viewport;
mod widget;

use bevy::prelude::*;
pub use button::{ButtonAction, Tone, area_of};
pub(crate) use button::{Cap, Foremost, IdleButton, visible_area};
pub use context::{UiContext, size};
pub(crate) use motion::Age;
pub use motion::{Appear, CountUp, Tween, ease};
pub use palette::Palette;
pub use picture_cache::{Art, PaintRequest, PictureCache};
pub use scroll::{Scroll, Scroller};
pub(crate) use spoken::{Explanation, Heading, Spoken, Switch};
pub use viewport::{Viewport, to_world};
pub use widget::{Widget, column, row};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        viewport::plugin,
        context::plugin,
        fonts::plugin,
        atlas::plugin,
        picture_cache::plugin,
        backdrop::plugin,
        motion::plugin,
        scroll::plugin,
        fit::plugin,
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
