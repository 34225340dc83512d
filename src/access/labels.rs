//! What things are called.

use bevy::prelude::*;
use lianliankan_career::{Pictures, TileSet};
use lianliankan_rules::{Cell, Face};

use super::items::Sight;
use crate::text::{Phrase, message};
use crate::ui::UiContext;

pub(super) struct Names<'a> {
    pub ui: &'a UiContext,
    pictures: Pictures,
}

impl<'a> Names<'a> {
    pub(super) fn new(ui: &'a UiContext, sight: &Sight) -> Self {
        Self { ui, pictures: sight.table().map(|table| table.pictures()).unwrap_or_default() }
    }

    pub(super) fn face(&self, face: Face) -> String {
        let words = self.ui.words;
        let list = match self.ui.settings.tiles {
            TileSet::Pictures => Phrase::SpokenPictures,
            TileSet::Characters => Phrase::SpokenCharacters,
            TileSet::Mahjong => Phrase::SpokenMahjong,
        };
        words.item(list, self.pictures.get(face).into()).into()
    }

    pub(super) fn cell(&self, cell: Cell, sight: &Sight) -> String {
        let (words, [row, column]) = (self.ui.words, sight.row_and_column(cell));
        let content = match sight.board().and_then(|board| Some((board, board.tile_at(cell)?))) {
            Some((board, tile)) if board.is_frozen(cell) => {
                words.fill(message::SpokenFrozen { face: &self.face(tile.face) })
            }
            Some((board, tile)) if board.key() == Some(tile.face) => {
                words.fill(message::SpokenKey { face: &self.face(tile.face) })
            }
            Some((_, tile)) => self.face(tile.face),
            None => words.say(sight.fixture(cell).unwrap_or(Phrase::SpokenEmpty)).into(),
        };
        words.fill(message::SpokenCell { content: &content, row: &row, column: &column })
    }
}

/// All that a widget says, in one breath.
pub(super) fn words_of(widget: Option<Entity>, sight: &Sight) -> String {
    let Some(part) = sight.part(widget) else { return String::new() };
    let mut words = Vec::from_iter(part.spoken.map(|spoken| spoken.words.clone()));
    if part.spoken.is_none_or(|spoken| spoken.with_text) {
        words.extend(part.text.map(|text| text.0.clone()));
        words.extend(part.children.into_iter().flatten().map(|it| words_of(Some(*it), sight)));
    }
    words.retain(|it| !it.is_empty());
    words.join(", ")
}
