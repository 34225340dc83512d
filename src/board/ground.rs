//! What stays put under the tiles: stones, gates, a socket wherever a tile began, and the
//! arrows that show which way tiles slide.

use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_rules::{Board, Cell, Shift};

use super::particles::PIXELS;
use super::{Layout, Layouts};
use crate::phase::Phase;
use crate::state::{GameEvent, GameState, Heard, Side, Table};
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
    layouts: Res<Layouts>,
    ui: Res<UiContext>,
) {
    use GameEvent::{Cleared, Dealt, Retraced, Shuffled};
    let has_gates = state.table(Side::One).map(|table| table.start.key().is_some());
    let changed = events.heard(|event| match event {
        Cleared(_, pair) => !pair.cleared.opened.is_empty(),
        Retraced | Shuffled(_) => has_gates == Some(true),
        event => matches!(event, Dealt),
    });
    if changed || layouts.is_changed() || ui.is_changed() || has_gates.is_some() == old.is_empty() {
        old.iter().for_each(|entity| commands.entity(entity).despawn());
        let may_freeze = state.in_match().is_some();
        state
            .tables()
            .for_each(|table| lay(&mut commands, &table, &layouts[table.side], &ui, may_freeze));
    }
}

fn lay(commands: &mut Commands, table: &Table, layout: &Layout, ui: &UiContext, may_freeze: bool) {
    let Table { start, board, .. } = table;
    let mut lay = |cell, picture: Picture, tint, above: f32| {
        let place =
            Transform::from_translation(to_world(layout.centre(cell), layer::SOCKET + above));
        commands.spawn((Ground, Art::sprite(picture, layout.tile, tint), place));
    };
    for cell in start.tiles().map(|(cell, _)| cell).chain(start.gates()) {
        lay(cell, Picture::Socket, ui.palette.socket, 0.0);
    }
    start.stones().for_each(|cell| lay(cell, Picture::Stone, Color::WHITE, 0.5));
    board.gates().for_each(|cell| lay(cell, Picture::Gate, Color::WHITE, 0.5));

    let arrow = Vec2::splat((layout.pitch.x * 0.3).round());
    for (cell, to, opacity) in arrows(start, table.shift) {
        let (at, way) = (layout.centre(cell), layout.way(to));
        let place = Transform::from_translation(to_world(at, layer::SOCKET + 0.2))
            .with_rotation(Quat::from_rotation_z(-way.to_angle()));
        let tint = ui.palette.ink.with_alpha(opacity);
        commands.spawn((Ground, Art::sprite(Icon::Next, arrow, tint), place));
    }

    // These have to show in the frame of a tap: Pause hides the faces, and a pair breaks the ice.
    let has_ice = may_freeze || start.ice().next().is_some();
    let at_hand = [
        Some(Art::new(Picture::TileBack, layout.tile)),
        has_ice.then(|| Art::new(Picture::Ice, layout.tile)),
        has_ice.then(|| Art::new(Picture::Shard, PIXELS)),
        start.key().map(|_| Art::new(Icon::Key, PIXELS)),
    ];
    at_hand.into_iter().flatten().for_each(|art| _ = commands.spawn((Ground, art)));
}

/// One at both ends of each lane that slides, and a faint one wherever a tile began.
fn arrows(board: &Board, shift: Shift) -> impl Iterator<Item = (Cell, IVec2, f32)> {
    let (width, height) = (board.width() as i8, board.height() as i8);
    let way = move |Cell { x, y }| {
        // The left or top half has the odd line.
        let inwards =
            IVec2::new(if 2 * x < width { 1 } else { -1 }, if 2 * y < height { 1 } else { -1 });
        match shift {
            Shift::None => IVec2::ZERO,
            Shift::Down => IVec2::Y,
            Shift::Up => -IVec2::Y,
            Shift::Left => -IVec2::X,
            Shift::Right => IVec2::X,
            Shift::InX => inwards * IVec2::X,
            Shift::OutX => -inwards * IVec2::X,
            Shift::InY => inwards * IVec2::Y,
            Shift::OutY => -inwards * IVec2::Y,
            Shift::ShearX => -inwards.y * IVec2::X,
            Shift::ShearY => inwards.x * IVec2::Y,
            Shift::In => inwards,
            Shift::Out => -inwards,
        }
    };
    let rows = (0..height).flat_map(move |y| [-1, width].map(|x| (Cell::new(x, y), IVec2::X)));
    let columns = (0..width).flat_map(move |x| [-1, height].map(|y| (Cell::new(x, y), IVec2::Y)));
    let ends = rows.chain(columns).map(move |(cell, axis)| (cell, way(cell) * axis, 0.85));
    let sockets = board.tiles().map(move |(cell, _)| (cell, way(cell), 0.22));
    ends.chain(sockets).filter(|(_, way, _)| *way != IVec2::ZERO)
}
