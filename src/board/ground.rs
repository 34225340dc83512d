//! What stays put under the tiles: stones, gates, and a socket wherever a tile began.

use bevy::prelude::*;
use lianliankan_art::{Artwork, Picture, Piece, Symbol};

use super::Layout;
use super::particles::PIXELS;
use crate::phase::Phase;
use crate::state::{GameEvent, GameState, Heard};
use crate::ui::{Art, UiContext, layer, to_world};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_ground.in_set(Phase::Present));
}

#[derive(Component)]
struct Ground;

fn lay_ground(
    mut events: MessageReader<GameEvent>,
    mut commands: Commands,
    old: Query<Entity, With<Ground>>,
    state: Res<GameState>,
    layout: Res<Layout>,
    ui: Res<UiContext>,
) {
    use GameEvent::{Cleared, Dealt, Retraced, Shuffled};
    let showing = state.showing();
    let has_gates = showing.is_some_and(|(round, _)| round.game().start().key().is_some());
    let changed = events.heard(|event| match event {
        Cleared(pair) => !pair.played.opened.is_empty(),
        Retraced | Shuffled => has_gates,
        event => matches!(event, Dealt),
    });
    if !(changed || layout.is_changed() || ui.is_changed() || showing.is_some() == old.is_empty()) {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let Some((round, _)) = showing else { return };
    let (start, board) = (round.game().start(), round.game().board());
    let mut lay = |cell, picture: Artwork, tint, above: f32| {
        let place =
            Transform::from_translation(to_world(layout.centre(cell), layer::SOCKET + above));
        commands.spawn((Ground, Art::sprite(picture, layout.tile, tint), place));
    };
    for cell in start.tiles().map(|(cell, _)| cell).chain(start.gates()) {
        lay(cell, Picture::Socket.into(), ui.palette.socket, 0.0);
    }
    start.stones().for_each(|cell| lay(cell, Picture::Stone.into(), Color::WHITE, 0.5));
    board.gates().for_each(|cell| lay(cell, Piece::Gate.into(), Color::WHITE, 0.5));

    // These have to show in the frame of a tap: Pause hides the faces, and a pair breaks the ice.
    let at_hand = [
        Some(Art::new(Picture::TileBack, layout.tile)),
        start.ice().next().map(|_| Art::new(Piece::Ice, layout.tile)),
        start.ice().next().map(|_| Art::new(Piece::Shard, PIXELS)),
        has_gates.then(|| Art::new(Symbol::Key, PIXELS)),
    ];
    at_hand.into_iter().flatten().for_each(|art| _ = commands.spawn((Ground, art)));
}
