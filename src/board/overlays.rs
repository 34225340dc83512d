//! What a tile wears: ice, the key's badge, and the glow of help. They move with it.

use bevy::prelude::*;
use lianliankan_art::Piece;

use super::board_sprites::follow_board;
use super::pose::{LIFT, halo};
use super::{Layout, TileSprite};
use crate::phase::Phase;
use crate::state::{Facing, GameEvent, GameState};
use crate::ui::{Art, UiContext, layer};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dress_tiles.in_set(Phase::Present).after(follow_board));
}

/// Apart from the gold of a selected or shown tile.
const EQUAL: Color = Color::srgb_u8(0x2f, 0xa8, 0xff);
/// Just over its own tile, and over every tile at rest.
const ON_TILE: f32 = 0.45;
const OVER_TILES: f32 = layer::HALO - layer::TILE;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    Ice,
    Key,
    Shown,
    Equal,
}

fn dress_tiles(
    mut events: MessageReader<GameEvent>,
    mut commands: Commands,
    old: Query<Entity, With<Overlay>>,
    tiles: Query<(Entity, &TileSprite)>,
    state: Res<GameState>,
    layout: Res<Layout>,
    ui: Res<UiContext>,
) {
    if events.read().count() == 0 && !layout.is_changed() && !ui.is_changed() {
        return;
    }
    old.iter().for_each(|overlay| commands.entity(overlay).despawn());
    let Some((round, Facing::Up)) = state.showing() else { return };
    let board = round.game().board();
    let face = |id| Some(board.tile_at(board.cell_of(id)?)?.face);
    let lit = state.selected().filter(|_| ui.settings.light_equal).and_then(face);
    for (entity, &TileSprite { id, cell }) in &tiles {
        let (is_selected, face) = (state.selected() == Some(id), face(id));
        let is_shown = round.shown_pair().is_some_and(|pair| pair.contains(&id));
        let worn = [
            board.is_frozen(cell).then_some(Overlay::Ice),
            (face == board.key()).then_some(Overlay::Key),
            (is_shown && !is_selected).then_some(Overlay::Shown),
            (face == lit && !is_shown && !is_selected).then_some(Overlay::Equal),
        ];
        for overlay in worn.into_iter().flatten() {
            let ((art, mut sprite), height) = match overlay {
                Overlay::Ice => (Art::sprite(Piece::Ice, layout.tile, Color::WHITE), ON_TILE),
                // Painted large enough for a lifted tile.
                Overlay::Key => {
                    (Art::sprite(Piece::Key, layout.tile * LIFT, Color::WHITE), ON_TILE)
                }
                Overlay::Shown | Overlay::Equal => (halo(&layout, &ui), OVER_TILES),
            };
            match overlay {
                Overlay::Key => sprite.custom_size = Some(layout.tile),
                Overlay::Equal => sprite.color = EQUAL,
                Overlay::Ice | Overlay::Shown => {}
            }
            let place = Transform::from_xyz(0.0, 0.0, height);
            commands.spawn((overlay, art, sprite, place, ChildOf(entity)));
        }
    }
}
