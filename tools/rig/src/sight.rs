//! What can be seen of the game.

use std::collections::HashSet;
use std::fs;
use std::time::Duration;

use bevy::prelude::*;
use lianliankan::board::{Layout, TileSprite};
use lianliankan::board::{Layouts, Overlay};
use lianliankan::hud::Notice;
use lianliankan::pacing::{FramePacer, Tempo};
use lianliankan::saving::Saver;
use lianliankan::state::Side;
use lianliankan::state::{Facing, GameState, Screen};
use lianliankan::text::Phrase;
use lianliankan::ui::{Art, ButtonAction, UiContext, area_of};
use lianliankan_art::Picture;
use lianliankan_career::{Career, Round};
use lianliankan_rules::{Board, Cell, TileId};
use lianliankan_save::file;

use super::Rig;

impl Rig {
    pub fn state(&self) -> &GameState {
        self.get()
    }

    pub fn career(&self) -> &Career {
        self.state().career()
    }

    pub fn screen(&self) -> Screen {
        self.state().top_screen()
    }

    pub fn round(&self) -> &Round {
        self.career().round().unwrap()
    }

    pub fn board(&self) -> &Board {
        self.round().game.board()
    }

    pub fn rows(&self) -> String {
        self.board().rows().join("/")
    }

    pub fn layout(&self) -> Layout {
        self.layout_of(Side::One)
    }

    pub fn layout_of(&self, side: Side) -> Layout {
        self.get::<Layouts>()[side]
    }

    pub fn centre(&self, x: i8, y: i8) -> Vec2 {
        self.layout().centre(Cell::new(x, y))
    }

    pub fn all<C: Component>(&self) -> Vec<(EntityRef<'_>, &C)> {
        let world = self.app.world();
        let Some(mut query) = world.try_query::<(Entity, &C)>() else { return Vec::new() };
        query.iter(world).map(|(entity, component)| (world.entity(entity), component)).collect()
    }

    pub fn entity_count(&self) -> u32 {
        self.app.world().entities().count_spawned()
    }

    pub fn area(entity: EntityRef) -> Rect {
        area_of(entity.get().unwrap(), entity.get().unwrap())
    }

    /// What can be seen of the part of the screen that it scrolls in.
    pub fn clip(entity: EntityRef) -> Option<Rect> {
        entity.get::<CalculatedClip>().map(|it| it.clip)
    }

    pub fn buttons(&self) -> Vec<(String, Rect)> {
        let named = |(entity, action): (EntityRef, &ButtonAction)| {
            (action.name.to_string(), Self::area(entity))
        };
        self.all::<ButtonAction>().into_iter().map(named).collect()
    }

    pub fn button(&self, name: &str) -> Option<Rect> {
        self.buttons().into_iter().find(|button| button.0 == name).map(|button| button.1)
    }

    pub fn shows(&self, words: &str) -> bool {
        self.all::<Text>().iter().any(|(_, text)| text.0 == words)
    }

    pub fn tempo(&self) -> Tempo {
        self.get::<FramePacer>().tempo()
    }

    pub fn selected(&self) -> Option<Cell> {
        self.state().table(Side::One)?.board.cell_of(self.selected_tile()?)
    }

    pub fn selected_tile(&self) -> Option<TileId> {
        self.state().table(Side::One)?.selected
    }

    pub fn alarm(&self) -> Option<Duration> {
        self.get::<FramePacer>().alarm()
    }

    pub fn mentions(&self, words: &str) -> bool {
        self.all::<Text>().iter().any(|(_, text)| text.contains(words))
    }

    pub fn pictures(&self) -> Vec<Picture> {
        self.all::<Art>().into_iter().map(|(_, art)| art.picture()).collect()
    }

    /// The cells whose tiles wear it, in order.
    pub fn wearing(&self, kind: Overlay) -> Vec<Cell> {
        let overlays = self.all::<Overlay>().into_iter().filter(|(_, overlay)| **overlay == kind);
        let tiles = overlays.map(|(it, _)| it.get::<ChildOf>().unwrap().parent());
        let mut cells: Vec<_> =
            tiles.map(|it| self.app.world().get::<TileSprite>(it).unwrap().cell).collect();
        cells.sort();
        cells
    }

    /// The text of the save, once the writer has caught up.
    pub fn saved_text(&self) -> String {
        self.get::<Saver>().flush();
        fs::read_to_string(self.folder.path().join("save.llk")).unwrap()
    }

    pub fn saved(&self) -> Career {
        let save = file::decode(self.saved_text().as_bytes()).unwrap();
        assert!(save.fault.is_none(), "{:?}", save.fault);
        save.career
    }

    pub fn notice(&self) -> Option<Phrase> {
        self.all::<Notice>().first().map(|(_, notice)| notice.phrase)
    }

    pub fn sprite(&self, x: i8, y: i8) -> Transform {
        let tiles = self.all::<TileSprite>();
        *tiles.iter().find(|(_, tile)| tile.cell == Cell::new(x, y)).unwrap().0.get().unwrap()
    }

    /// At rest, each tile has one sprite, on its cell, with its face or face down.
    pub fn assert_sprites_match_board(&self) {
        let sprites = self.all::<TileSprite>();
        assert_eq!(
            sprites.len(),
            self.state().tables().map(|table| table.board.tile_count()).sum::<usize>()
        );
        let mut cells = HashSet::new();
        for (entity, sprite) in sprites {
            let table = self.state().table(sprite.side).unwrap();
            let cell = table.board.cell_of(sprite.id).unwrap();
            let (place, centre) =
                (entity.get::<Transform>().unwrap(), self.layout_of(sprite.side).centre(cell));
            assert_eq!(place.translation.xy(), centre * Vec2::new(1.0, -1.0));
            assert_eq!(place.scale.x, if table.selected == Some(sprite.id) { 1.2 } else { 1.0 });
            let face = table.pictures().get(table.board.tile_at(cell).unwrap().face);
            let picture = match table.facing {
                Facing::Up => self.get::<UiContext>().tile(face),
                Facing::Down => Picture::TileBack,
            };
            assert_eq!(entity.get::<Art>().unwrap().picture(), picture);
            assert!(cells.insert((sprite.side, cell)));
        }
    }
}
