//! Ice shatters as the tile beside it pops. A key flies to each gate, which then goes.

use bevy::prelude::*;
use lianliankan_art::Piece;

use super::Layout;
use super::particles::{KEY_FLIGHT, Particles};
use super::vanish::{STAY, Vanishing};
use crate::phase::Phase;
use crate::state::GameEvent;
use crate::ui::{Art, Tween, layer, to_world};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, give_way.in_set(Phase::Present));
}

fn give_way(
    mut events: MessageReader<GameEvent>,
    mut commands: Commands,
    mut particles: Particles,
    layout: Res<Layout>,
) {
    let mut linger = |piece, at, layer, tween| {
        let place = Transform::from_translation(to_world(at, layer));
        commands.spawn((Vanishing(tween), Art::sprite(piece, layout.tile, Color::WHITE), place));
    };
    for event in events.read() {
        let GameEvent::Cleared(pair) = event else { continue };
        for at in pair.played.thawed.iter().map(|(cell, _)| layout.centre(*cell)) {
            linger(Piece::Ice, at, layer::VANISHING, Tween::new(STAY, 0.05));
            particles.shatter(at, STAY);
        }
        let keys = pair.played.path.ends().map(|cell| layout.centre(cell));
        for at in pair.played.opened.iter().map(|cell| layout.centre(*cell)) {
            let is_first = keys[0].distance(at) < keys[1].distance(at);
            particles.throw_key(if is_first { keys[0] } else { keys[1] }, at);
            // Under the tiles, which may slide in before it has gone.
            linger(Piece::Gate, at, layer::SOCKET + 0.5, Tween::new(KEY_FLIGHT * 0.6, 0.2));
            particles.burst(at, KEY_FLIGHT * 0.6, 1);
        }
    }
}
