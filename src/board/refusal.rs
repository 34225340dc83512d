//! Shows on the board why two tiles did not join.

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_rules::{Cell, Refusal};

use super::overlays::sign;
use super::pose::halo;
use super::{Layout, Layouts, Link, Passing};
use crate::pacing::FramePacer;
use crate::phase::Phase;
use crate::state::{GameEvent, GameState, Side, Table};
use crate::ui::{Palette, Tween, UiContext, ease, layer, to_world};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_why.in_set(Phase::Present))
        .add_systems(Update, flash.in_set(Phase::Animate));
}

const SHOWN: f32 = 0.9;

/// Part of the explanation of a side's latest refusal.
#[derive(Component)]
struct Why(Side);

#[derive(Component)]
#[require(Passing)]
struct Mark(Tween);

fn show_why(
    mut events: MessageReader<GameEvent>,
    mut commands: Commands,
    old: Query<(Entity, &Why)>,
    state: Res<GameState>,
    layouts: Res<Layouts>,
    ui: Res<UiContext>,
) {
    use GameEvent::{Cleared, Frozen, Refused};
    let moves: Vec<_> = events
        .read()
        .filter(|it| matches!(it, Refused { .. } | Frozen(..) | Cleared(..)))
        .collect();
    for side in Side::ALL {
        let Some((latest, table)) = moves
            .iter()
            .rfind(|it| it.side() == side)
            .and_then(|it| Some((it, state.table(side)?)))
        else {
            continue;
        };
        old.iter()
            .filter(|(_, why)| why.0 == side)
            .for_each(|(it, _)| commands.entity(it).despawn());
        explain(&mut commands, latest, &table, &layouts[side], &ui);
    }
}

fn explain(
    commands: &mut Commands,
    event: &GameEvent,
    table: &Table,
    layout: &Layout,
    ui: &UiContext,
) {
    let (corner, life) = (layout.tile * Vec2::new(0.34, -0.34), Tween::new(0.0, SHOWN));
    let (icon, places): (Icon, Vec<Vec2>) = match event {
        GameEvent::Refused { why: Refusal::Blocked { route, blockers }, .. } => {
            let link = Link::spawn(commands, route, layout, Palette::VERMILION, life);
            commands.entity(link).insert(Why(table.side));
            (Icon::Close, blockers.iter().map(|cell| layout.centre(*cell)).collect())
        }
        GameEvent::Refused { cells, .. } => {
            (Icon::NotEqual, cells.map(|cell| layout.centre(cell) + corner).into())
        }
        // The tiles that would thaw it light up.
        GameEvent::Frozen(_, cell) => {
            let beside =
                [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(x, y)| Cell::new(cell.x + x, cell.y + y));
            let thaws =
                |it: &Cell| table.board.tile_at(*it).is_some() && !table.board.is_frozen(*it);
            for cell in beside.into_iter().filter(thaws) {
                let place = Transform::from_translation(to_world(layout.centre(cell), layer::HALO));
                commands.spawn((Why(table.side), Mark(life), halo(layout, ui), place));
            }
            (Icon::Snowflake, vec![layout.centre(*cell) + corner])
        }
        _ => return,
    };
    for place in places {
        let place = Transform::from_translation(to_world(place, layer::MARK));
        commands.spawn((
            Why(table.side),
            Mark(life),
            sign(icon, Palette::VERMILION, layout),
            place,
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
