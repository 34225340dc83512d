//! What a tile wears: ice, the key's badge, and the glow of help. They move with it.

use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};

use super::board_sprites::follow_board;
use super::pose::{LIFT, halo};
use super::{Layout, Layouts, TileSprite};
use crate::phase::Phase;
use crate::state::{Facing, GameEvent, GameState};
use crate::ui::{Art, Palette, UiContext, layer};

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
    /// Ice is on its way.
    Frost,
    Key,
    Shown,
    Equal,
    Blamed,
}

fn dress_tiles(
    mut events: MessageReader<GameEvent>,
    mut commands: Commands,
    old: Query<Entity, With<Overlay>>,
    tiles: Query<(Entity, &TileSprite)>,
    state: Res<GameState>,
    layouts: Res<Layouts>,
    ui: Res<UiContext>,
) {
    if events.read().count() == 0 && !layouts.is_changed() && !ui.is_changed() {
        return;
    }
    old.iter().for_each(|overlay| commands.entity(overlay).despawn());
    for table in state.tables().filter(|table| table.facing == Facing::Up) {
        let face = |id| Some(table.board.tile_at(table.board.cell_of(id)?)?.face);
        let lit = table.selected.filter(|_| ui.settings.assists.light_equals).and_then(face);
        for (entity, &TileSprite { id, cell, .. }) in
            tiles.iter().filter(|(_, it)| it.side == table.side)
        {
            let (is_selected, face) = (table.selected == Some(id), face(id));
            let is_shown = table.shown.is_some_and(|pair| pair.contains(&id));
            let worn = [
                table.board.is_frozen(cell).then_some(Overlay::Ice),
                table.threatened.contains(&cell).then_some(Overlay::Frost),
                (face == table.board.key()).then_some(Overlay::Key),
                (is_shown && !is_selected).then_some(Overlay::Shown),
                (face == lit && !is_shown && !is_selected).then_some(Overlay::Equal),
                table.blamed.contains(&cell).then_some(Overlay::Blamed),
            ];
            for overlay in worn.into_iter().flatten() {
                overlay.dress(&mut commands, entity, &layouts[table.side], &ui);
            }
        }
    }
}

impl Overlay {
    fn dress(self, commands: &mut Commands, tile: Entity, layout: &Layout, ui: &UiContext) {
        let glow = |color| {
            let (art, sprite) = halo(layout, ui);
            ((art, Sprite { color, ..sprite }), OVER_TILES)
        };
        let (sprite, height) = match self {
            Self::Ice => (Art::sprite(Picture::Ice, layout.tile, Color::WHITE), ON_TILE),
            Self::Key => {
                // Painted large enough for a lifted tile.
                let (art, sprite) =
                    Art::sprite(Picture::KeyBadge, layout.tile * LIFT, Color::WHITE);
                ((art, Sprite { custom_size: Some(layout.tile), ..sprite }), ON_TILE)
            }
            Self::Shown => glow(ui.palette.link),
            Self::Equal | Self::Frost => glow(EQUAL),
            Self::Blamed => glow(Palette::VERMILION),
        };
        let overlay = commands
            .spawn((self, sprite, Transform::from_xyz(0.0, 0.0, height), ChildOf(tile)))
            .id();
        // A sign says it too, for those who cannot tell the colours apart.
        let (icon, colour) = match self {
            Self::Frost => (Icon::Snowflake, EQUAL),
            Self::Blamed => (Icon::Close, Palette::VERMILION),
            _ => return,
        };
        let corner = Transform::from_translation((layout.tile * 0.34).extend(0.1));
        commands.spawn((sign(icon, colour, layout), corner, ChildOf(overlay)));
    }
}

/// An icon on a small disc.
pub(super) fn sign(icon: Icon, colour: Color, layout: &Layout) -> impl Bundle {
    let side = Vec2::splat((layout.pitch.x * 0.46).round());
    let icon = Art::sprite(icon, side * 0.66, Palette::IVORY);
    (Art::sprite(Picture::Dot, side, colour), children![(icon, Transform::from_xyz(0.0, 0.0, 0.1))])
}
