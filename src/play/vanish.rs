//! A cleared pair stays while its line is drawn, then pops. It is already off the board.

use bevy::prelude::*;
use lianliankan_career::Pictures;

use super::link::LINK_TIME;
use super::particles::Particles;
use super::pose::halo;
use super::{Layout, Passing};
use crate::Phase;
use crate::pace::Pace;
use crate::table::{Facing, Happening, Table};
use crate::theme::{Art, Look, Tween, layer, to_world};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, pop_cleared_pairs.in_set(Phase::Present))
        .add_systems(Update, shrink.in_set(Phase::Animate));
}

/// The pop begins as the line begins to fade.
const STAY: f32 = LINK_TIME * 0.75;

#[derive(Component)]
#[require(Passing)]
struct Vanishing(Tween);

fn pop_cleared_pairs(
    mut happenings: MessageReader<Happening>,
    mut commands: Commands,
    mut particles: Particles,
    table: Res<Table>,
    layout: Res<Layout>,
    look: Res<Look>,
) {
    for happening in happenings.read() {
        let (Happening::Cleared(pair), Some((round, Facing::Up))) = (happening, table.showing())
        else {
            continue;
        };
        let pictures = Pictures::of(round.game().start()).unwrap_or_default();
        let picture = look.tile(pictures.get(pair.cleared.tiles[0].face));
        for centre in pair.cleared.path.ends().map(|cell| layout.centre(cell)) {
            commands.spawn((
                Vanishing(Tween::new(STAY, 0.11)),
                Art::sprite(picture, layout.tile, Color::WHITE),
                Transform::from_translation(to_world(centre, layer::VANISHING)),
                children![(halo(&layout, &look), Transform::from_xyz(0.0, 0.0, -0.1))],
            ));
            particles.burst(centre, STAY, pair.combo);
        }
    }
}

fn shrink(
    mut tiles: Query<(Entity, &mut Vanishing, &mut Transform, &Children)>,
    mut sprites: Query<&mut Sprite>,
    mut commands: Commands,
    mut pace: ResMut<Pace>,
    look: Res<Look>,
) {
    for (entity, mut vanishing, mut transform, halo) in &mut tiles {
        let t = vanishing.0.advance(&mut pace);
        if look.is_calm() {
            let mut sprites = sprites.iter_many_mut(halo.iter().chain([entity]));
            while let Some(mut sprite) = sprites.fetch_next() {
                sprite.color.set_alpha(1.0 - t);
            }
        } else {
            transform.scale = Vec2::splat(1.0 - t * t).extend(1.0);
        }
        if vanishing.0.is_over() {
            commands.entity(entity).despawn();
        }
    }
}
