//! What can be seen of the game.

use std::fs;

use bevy::prelude::*;
use lianliankan::internals::{
    Art, ButtonAction, Facing, FramePacer, GameState, Layout, Notice, Phrase, SaveWriter, Screen,
    Tempo, TileSprite, UiContext, area_of,
};
use lianliankan_career::{Career, Pictures, Round, save};
use lianliankan_rules::{Board, Cell};

use super::Rig;

impl Rig {
    pub fn state(&self) -> &GameState {
        self.get()
    }

    pub fn career(&self) -> &Career {
        self.state().career()
    }

    pub fn screen(&self) -> Screen {
        lianliankan::internals::top_screen(self.app.world())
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
        *self.get()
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
        self.board().cell_of(self.state().selected()?)
    }

    /// The text of the save, once the writer has caught up.
    pub fn saved_text(&self) -> String {
        self.get::<SaveWriter>().flush();
        fs::read_to_string(self.folder.path().join("save.llk")).unwrap()
    }

    pub fn saved(&self) -> Career {
        save::decode(self.saved_text().as_bytes()).unwrap()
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
        let Some((round, facing)) = self.state().showing() else {
            return assert_eq!(sprites.len(), 0);
        };
        let pictures = Pictures::of(round.game.start()).unwrap();
        // In a replay this is the ghost's board, and not the player's.
        let board = round.game.board();
        assert_eq!(sprites.len(), board.tile_count());
        let mut cells = Vec::new();
        for (entity, sprite) in sprites {
            let cell = board.cell_of(sprite.id).unwrap();
            let (place, centre) = (entity.get::<Transform>().unwrap(), self.layout().centre(cell));
            assert_eq!(place.translation.xy(), centre * Vec2::new(1.0, -1.0));
            let size = if self.state().selected() == Some(sprite.id) { 1.2 } else { 1.0 };
            assert_eq!(place.scale.x, size);
            let face = pictures.get(board.tile_at(cell).unwrap().face);
            let picture = match facing {
                Facing::Up => self.get::<UiContext>().tile(face),
                Facing::Down => lianliankan_art::Picture::TileBack.into(),
            };
            assert_eq!(entity.get::<Art>().unwrap().artwork(), picture);
            cells.push(cell);
        }
        cells.sort();
        assert!(cells.windows(2).all(|pair| pair[0] != pair[1]));
    }
}
