//! Play without touch or sight: a focus that keys move, and a tree that screen readers read. Both
//! are read off the widgets on screen. Neither keeps frames coming.

mod announce;
mod focus;
mod items;
mod labels;
mod ring;
mod steer;
mod tree;

use bevy::prelude::*;
pub use focus::Focus;
pub use items::Spot;
pub use ring::Ring;
pub(crate) use steer::{Steer, Steering};

use crate::platform::reader::Reader;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Reader>().add_plugins((focus::plugin, ring::plugin, tree::plugin));
}
