//! Ice shatters as the tile beside it pops. A key flies to each gate, which then goes.

use bevy::prelude::*;
use lianliankan_art::Picture;

use super::Layouts;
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
    layouts: Res<Layouts>,
) {
    for event in events.read() {
        let layout = &layouts[event.side()];
        let mut linger = |piece, at, layer, tween| {
            let place = Transform::from_translation(to_world(at, layer));
            commands.spawn((
                Vanishing(tween),
                Art::sprite(piece, layout.tile, Color::WHITE),
                place,
            ));
        };
        let thawed = match event {
            GameEvent::Cleared(_, pair) => {
                pair.cleared.thawed.iter().map(|(cell, _)| *cell).collect()
            }
            GameEvent::Melted(_, cells) => cells.clone(),
            GameEvent::Iced(_, cells) => {
                cells.iter().for_each(|cell| particles.shatter(layout, layout.centre(*cell), 0.0));
                continue;
            }
            _ => continue,
        };
        for at in thawed.into_iter().map(|cell| layout.centre(cell)) {
            linger(Picture::Ice, at, layer::VANISHING, Tween::new(STAY, 0.05));
            particles.shatter(layout, at, STAY);
        }
        let GameEvent::Cleared(_, pair) = event else { continue };
        let keys = pair.cleared.path.ends().map(|cell| layout.centre(cell));
        for at in pair.cleared.opened.iter().map(|cell| layout.centre(*cell)) {
            let is_first = keys[0].distance(at) < keys[1].distance(at);
            particles.throw_key(layout, if is_first { keys[0] } else { keys[1] }, at);
            // Under the tiles, which may slide in before it has gone.
            linger(Picture::Gate, at, layer::SOCKET + 0.5, Tween::new(KEY_FLIGHT * 0.6, 0.2));
            particles.burst(layout, at, KEY_FLIGHT * 0.6, 1);
        }
    }
}
