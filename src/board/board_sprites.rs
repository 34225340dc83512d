//! Keeps one sprite for each tile on the board, and sends it to the tile's cell.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use lianliankan_art::Picture;
use lianliankan_career::Pictures;
use lianliankan_rules::{Cell, Tile, TileId};

use super::pose::{LIFT, Travel};
use super::{Layout, Pose};
use crate::phase::Phase;
use crate::state::{Facing, GameEvent, GameState};
use crate::ui::{Art, UiContext};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_board.in_set(Phase::Present));
}

/// The time for a deal to cross the board.
const DEAL_SWEEP: f32 = 0.22;

#[derive(Component)]
pub struct TileSprite {
    pub id: TileId,
    pub cell: Cell,
}

pub(super) fn follow_board(
    mut events: MessageReader<GameEvent>,
    mut sprites: Query<(Entity, &mut TileSprite, &mut Pose, &mut Art, &mut Sprite)>,
    mut commands: Commands,
    state: Res<GameState>,
    layout: Res<Layout>,
    ui: Res<UiContext>,
) {
    if events.is_empty() && !layout.is_changed() && !ui.is_changed() {
        return;
    }
    let (mut dealt, mut travel, mut refused) = (false, Travel::Slide, Vec::new());
    for event in events.read() {
        match event {
            GameEvent::Dealt => dealt = true,
            GameEvent::Shuffled => travel = Travel::Swirl,
            GameEvent::Retraced => travel = Travel::Return,
            GameEvent::Refused { cells, .. } => refused.extend(cells),
            GameEvent::Frozen(cell) => refused.push(*cell),
            _ => {}
        }
    }
    let Some((round, facing)) = state.showing() else {
        return sprites.iter().for_each(|(entity, ..)| commands.entity(entity).despawn());
    };
    let board = round.game().board();
    let pictures = Pictures::of(round.game().start()).unwrap_or_default();
    let picture = |tile: Tile| match facing {
        Facing::Up => ui.tile(pictures.get(tile.face)),
        Facing::Down => Picture::TileBack.into(),
    };

    let mut present = HashSet::new();
    for (entity, mut sprite, mut pose, mut art, mut image) in &mut sprites {
        let cell = board.cell_of(sprite.id).filter(|_| !dealt);
        let Some((cell, tile)) = cell.and_then(|cell| Some((cell, board.tile_at(cell)?))) else {
            commands.entity(entity).despawn();
            continue;
        };
        present.insert(tile.id);
        if layout.is_changed() {
            pose.jump(layout.centre(cell));
            image.custom_size = Some(layout.tile);
        } else if cell != sprite.cell {
            pose.go(layout.centre(cell), travel, ui.is_calm());
        }
        sprite.cell = cell;
        pose.lifted = state.selected() == Some(tile.id);
        if refused.contains(&cell) && !ui.is_calm() {
            pose.wobble();
        }
        Art::change(&mut art, picture(tile), layout.tile * if pose.lifted { LIFT } else { 1.0 });
    }

    let diagonal = (board.width() + board.height()) as f32;
    let sweep = if present.is_empty() && !ui.is_calm() { DEAL_SWEEP } else { 0.0 };
    for (cell, tile) in board.tiles().filter(|(_, tile)| !present.contains(&tile.id)) {
        let wait = sweep * f32::from(cell.x + cell.y) / diagonal;
        let mut pose = Pose::enter(layout.centre(cell), wait, tile.face);
        pose.lifted = state.selected() == Some(tile.id);
        // A board that is dead from the start shuffles before it is first drawn.
        let start = round.game().start().cell_of(tile.id);
        if let Some(start) = start.filter(|_| dealt && travel == Travel::Swirl) {
            pose.jump(layout.centre(start));
            pose.go(layout.centre(cell), travel, ui.is_calm());
        }
        let sprite = Art::sprite(picture(tile), layout.tile, Color::WHITE);
        commands.spawn((TileSprite { id: tile.id, cell }, pose, sprite));
    }
}
