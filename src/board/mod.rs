//! The board, or a duel's two, and all that is drawn on them.

mod arrangement;
mod board_sprites;
mod ground;
mod halves;
mod layout;
mod lesson;
mod link;
mod obstacles;
mod overlays;
mod particles;
mod pose;
mod refusal;
mod vanish;

pub(crate) use arrangement::HINT_SIDE;
use bevy::prelude::*;
pub use board_sprites::TileSprite;
pub use layout::{Layout, Layouts};
pub use link::Link;
pub use overlays::Overlay;
pub(crate) use pose::LIFT;
pub use pose::Pose;

use crate::phase::Phase;
use crate::state::{Facing, GameEvent, GameState, Heard};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        ground::plugin,
        board_sprites::plugin,
        pose::plugin,
        link::plugin,
        vanish::plugin,
        particles::plugin,
        refusal::plugin,
        lesson::plugin,
        overlays::plugin,
        obstacles::plugin,
    ))
    .add_systems(Update, sweep_away.in_set(Phase::Arrange).after(layout::lay_out));
}

/// A passing effect, placed in pixels on the board as it then was.
#[derive(Component, Default)]
struct Passing;

fn sweep_away(
    mut events: MessageReader<GameEvent>,
    mut commands: Commands,
    effects: Query<Entity, With<Passing>>,
    layouts: Res<Layouts>,
    state: Res<GameState>,
) {
    let redrawn = |it: &GameEvent| matches!(it, GameEvent::Dealt | GameEvent::Retraced);
    let face_up = state.tables().any(|table| table.facing == Facing::Up);
    if events.heard(redrawn) || layouts.is_changed() || !face_up {
        effects.iter().for_each(|effect| commands.entity(effect).despawn());
    }
}
