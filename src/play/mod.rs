//! The board and all that is drawn on and round it.

mod ground;
mod hint_button;
mod hud;
mod layout;
mod lesson;
mod link;
mod notice;
mod particles;
mod pose;
mod refusal;
mod tiles;
mod time_bar;
mod vanish;

use bevy::prelude::*;
pub use hint_button::HintIcon;
pub use layout::Layout;
pub use link::Link;
pub use notice::Notice;
pub use pose::Pose;
pub use tiles::TileSprite;

use crate::Phase;
use crate::table::{Facing, Happening, Heard, Table};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        ground::plugin,
        tiles::plugin,
        pose::plugin,
        link::plugin,
        vanish::plugin,
        particles::plugin,
        refusal::plugin,
        hud::plugin,
        time_bar::plugin,
        hint_button::plugin,
        notice::plugin,
        lesson::plugin,
    ))
    .add_systems(Update, sweep_away.in_set(Phase::Arrange).after(layout::lay_out));
}

/// A passing effect, placed in pixels on the board as it then was.
#[derive(Component, Default)]
struct Passing;

fn sweep_away(
    mut happenings: MessageReader<Happening>,
    mut commands: Commands,
    effects: Query<Entity, With<Passing>>,
    layout: Res<Layout>,
    table: Res<Table>,
) {
    let redrawn = |it: &Happening| matches!(it, Happening::Dealt | Happening::Retraced);
    let face_up = matches!(table.showing(), Some((_, Facing::Up)));
    if happenings.heard(redrawn) || layout.is_changed() || !face_up {
        effects.iter().for_each(|effect| commands.entity(effect).despawn());
    }
}
