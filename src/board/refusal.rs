//! Shows on the board why two tiles did not join.

use bevy::prelude::*;
use lianliankan_art::{Artwork, Icon, Picture, Symbol};
use lianliankan_rules::{Cell, Objection};

use super::pose::halo;
use super::{Layout, Link, Passing};
use crate::pacing::FramePacer;
use crate::phase::Phase;
use crate::state::{GameEvent, GameState};
use crate::ui::{Art, Palette, Tween, UiContext, ease, layer, to_world};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_why.in_set(Phase::Present))
        .add_systems(Update, flash.in_set(Phase::Animate));
}

const SHOWN: f32 = 0.9;

/// Part of the explanation of the latest refusal.
#[derive(Component)]
struct Why;

#[derive(Component)]
#[require(Passing)]
struct Mark(Tween);

fn show_why(
    mut events: MessageReader<GameEvent>,
    mut commands: Commands,
    old: Query<Entity, With<Why>>,
    state: Res<GameState>,
    layout: Res<Layout>,
    ui: Res<UiContext>,
) {
    use GameEvent::{Cleared, Frozen, Refused};
    let is_move = |it: &&GameEvent| matches!(it, Refused { .. } | Frozen(_) | Cleared(_));
    let Some(latest) = events.read().filter(is_move).last() else { return };
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let corner = layout.tile * Vec2::new(0.34, -0.34);
    let (icon, places): (Artwork, Vec<Vec2>) = match latest {
        GameEvent::Refused { why: Objection::Blocked { route, blockers }, .. } => {
            let life = Tween::new(0.0, SHOWN);
            let link = Link::spawn(&mut commands, route, &layout, Palette::VERMILION, life);
            commands.entity(link).insert(Why);
            (Icon::Close.into(), blockers.iter().map(|cell| layout.centre(*cell)).collect())
        }
        GameEvent::Refused { cells, .. } => {
            (Icon::NotEqual.into(), cells.map(|cell| layout.centre(cell) + corner).into())
        }
        // The tiles that would thaw it light up.
        Frozen(cell) => {
            let board = state.playing().map(|round| round.game().board());
            let sides =
                [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(x, y)| Cell::new(cell.x + x, cell.y + y));
            let thaws = |it: &Cell| {
                board.is_some_and(|board| board.tile_at(*it).is_some() && !board.is_frozen(*it))
            };
            for side in sides.into_iter().filter(thaws) {
                let place = Transform::from_translation(to_world(layout.centre(side), layer::HALO));
                commands.spawn((Why, Mark(Tween::new(0.0, SHOWN)), halo(&layout, &ui), place));
            }
            (Symbol::Snowflake.into(), vec![layout.centre(*cell) + corner])
        }
        _ => return,
    };
    let side = Vec2::splat((layout.pitch.x * 0.46).round());
    for place in places {
        let sign = Art::sprite(icon, side * 0.66, Palette::IVORY);
        commands.spawn((
            Why,
            Mark(Tween::new(0.0, SHOWN)),
            Art::sprite(Picture::Dot, side, Palette::VERMILION),
            Transform::from_translation(to_world(place, layer::MARK)),
            children![(sign, Transform::from_xyz(0.0, 0.0, 0.1))],
        ));
    }
}

fn flash(
    mut marks: Query<(Entity, &mut Mark, &mut Transform)>,
    mut commands: Commands,
    mut pacer: ResMut<FramePacer>,
) {
    for (entity, mut mark, mut transform) in &mut marks {
        let t = mark.0.advance(&mut pacer);
        transform.scale = Vec2::splat(ease::out(t.min(1.0 - t) * 7.0)).extend(1.0);
        if mark.0.is_over() {
            commands.entity(entity).despawn();
        }
    }
}
