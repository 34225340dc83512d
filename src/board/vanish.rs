//! A cleared pair stays while its line is drawn, then pops. It is already off the board.

use bevy::prelude::*;

use super::link::LINK_TIME;
use super::particles::Particles;
use super::pose::halo;
use super::{Layouts, Passing};
use crate::pacing::FramePacer;
use crate::phase::Phase;
use crate::state::{Facing, GameEvent, GameState};
use crate::ui::{Art, Tween, UiContext, layer, to_world};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pop_cleared_pairs.in_set(Phase::Present))
        .add_systems(Update, shrink.in_set(Phase::Animate));
}

/// The pop begins as the line begins to fade.
pub(super) const STAY: f32 = LINK_TIME * 0.75;

#[derive(Component)]
#[require(Passing)]
pub(super) struct Vanishing(pub(super) Tween);

fn pop_cleared_pairs(
    mut events: MessageReader<GameEvent>,
    mut commands: Commands,
    mut particles: Particles,
    state: Res<GameState>,
    layouts: Res<Layouts>,
    ui: Res<UiContext>,
) {
    for event in events.read() {
        let GameEvent::Cleared(side, pair) = event else { continue };
        let Some(table) = state.table(*side).filter(|it| it.facing == Facing::Up) else { continue };
        let (layout, pictures) = (&layouts[*side], table.pictures());
        let picture = ui.tile(pictures.get(pair.cleared.tiles[0].face));
        for centre in pair.cleared.path.ends().map(|cell| layout.centre(cell)) {
            commands.spawn((
                Vanishing(Tween::new(STAY, 0.11)),
                Art::sprite(picture, layout.tile, Color::WHITE),
                Transform::from_translation(to_world(centre, layer::VANISHING))
                    .with_rotation(Quat::from_rotation_z(layout.angle())),
                children![(halo(layout, &ui), Transform::from_xyz(0.0, 0.0, -0.1))],
            ));
            particles.burst(layout, centre, STAY, pair.combo);
        }
    }
}

fn shrink(
    mut tiles: Query<(Entity, &mut Vanishing, &mut Transform, Option<&Children>)>,
    mut sprites: Query<&mut Sprite>,
    mut commands: Commands,
    mut pacer: ResMut<FramePacer>,
    ui: Res<UiContext>,
) {
    for (entity, mut vanishing, mut transform, halo) in &mut tiles {
        let t = vanishing.0.advance(&mut pacer);
        if ui.is_calm() {
            let mut sprites = sprites.iter_many_mut(halo.into_iter().flatten().chain([&entity]));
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
