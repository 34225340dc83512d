//! Keeps one sprite for each tile on the board, and sends it to the tile's cell.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use lianliankan_art::Picture;
use lianliankan_rules::{Cell, Tile, TileId};

use super::pose::{LIFT, Travel};
use super::{Layouts, Pose};
use crate::phase::Phase;
use crate::state::{Facing, GameEvent, GameState, Side};
use crate::ui::{Art, UiContext};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_board.in_set(Phase::Present));
}

/// The time for a deal to cross the board.
const DEAL_SWEEP: f32 = 0.22;

#[derive(Component)]
pub struct TileSprite {
    pub side: Side,
    pub id: TileId,
    pub cell: Cell,
}

/// What has happened to one board in this frame.
struct Changes {
    is_dealt: bool,
    travel: Travel,
    refused: Vec<Cell>,
}

impl Changes {
    fn of(side: Side, events: &[&GameEvent]) -> Self {
        let is_dealt = events.iter().any(|event| matches!(event, GameEvent::Dealt));
        let mut changes = Self { is_dealt, travel: Travel::Slide, refused: Vec::new() };
        for event in events.iter().filter(|event| event.side() == side) {
            match event {
                GameEvent::Shuffled(_) => changes.travel = Travel::Swirl,
                GameEvent::Retraced => changes.travel = Travel::Return,
                GameEvent::Refused { cells, .. } => changes.refused.extend(cells),
                GameEvent::Frozen(_, cell) => changes.refused.push(*cell),
                _ => {}
            }
        }
        changes
    }
}

pub(super) fn follow_board(
    mut events: MessageReader<GameEvent>,
    mut sprites: Query<(Entity, &mut TileSprite, &mut Pose, &mut Art, &mut Sprite)>,
    mut commands: Commands,
    state: Res<GameState>,
    layouts: Res<Layouts>,
    ui: Res<UiContext>,
) {
    if events.is_empty() && !layouts.is_changed() && !ui.is_changed() {
        return;
    }
    let events: Vec<_> = events.read().collect();
    for side in Side::ALL {
        let sprites = sprites.iter_mut().filter(|(_, sprite, ..)| sprite.side == side);
        let Some(table) = state.table(side) else {
            sprites.for_each(|(entity, ..)| commands.entity(entity).despawn());
            continue;
        };
        let Changes { is_dealt, travel, refused } = Changes::of(side, &events);
        let (layout, board, pictures) = (&layouts[side], table.board, table.pictures());
        let picture = |tile: Tile| match table.facing {
            Facing::Up => ui.tile(pictures.get(tile.face)),
            Facing::Down => Picture::TileBack,
        };

        let mut present = HashSet::new();
        for (entity, mut sprite, mut pose, mut art, mut image) in sprites {
            let cell = board.cell_of(sprite.id).filter(|_| !is_dealt);
            let Some((cell, tile)) = cell.and_then(|cell| Some((cell, board.tile_at(cell)?)))
            else {
                commands.entity(entity).despawn();
                continue;
            };
            present.insert(tile.id);
            if layouts.is_changed() {
                pose.jump(layout.centre(cell));
                (image.custom_size, pose.angle) = (Some(layout.tile), layout.angle());
            } else if cell != sprite.cell {
                pose.go(layout.centre(cell), travel, ui.is_calm());
            }
            sprite.cell = cell;
            pose.lifted = table.selected == Some(tile.id);
            if refused.contains(&cell) && !ui.is_calm() {
                pose.wobble();
            }
            Art::change(
                &mut art,
                picture(tile),
                layout.tile * if pose.lifted { LIFT } else { 1.0 },
            );
        }

        let diagonal = (board.width() + board.height()) as f32;
        let sweep = if present.is_empty() && !ui.is_calm() { DEAL_SWEEP } else { 0.0 };
        for (cell, tile) in board.tiles().filter(|(_, tile)| !present.contains(&tile.id)) {
            let wait = sweep * f32::from(cell.x + cell.y) / diagonal;
            let mut pose = Pose::enter(layout.centre(cell), wait, tile.face);
            (pose.lifted, pose.angle) = (table.selected == Some(tile.id), layout.angle());
            // A board that is dead from the start shuffles before it is first drawn.
            let start = table.start.cell_of(tile.id);
            if let Some(start) = start.filter(|_| is_dealt && travel == Travel::Swirl) {
                pose.jump(layout.centre(start));
                pose.go(layout.centre(cell), travel, ui.is_calm());
            }
            let sprite = Art::sprite(picture(tile), layout.tile, Color::WHITE);
            commands.spawn((TileSprite { side, id: tile.id, cell }, pose, sprite));
        }
    }
}
