//! Questions and answers as plain data, which is checked as it is read.

use std::{collections::BTreeSet, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Answer, Question};
use crate::{Board, BoardError, MAX_SIDE, Outlook, Shift, TileId, tile::Pair};

const MOST_TILES: usize = MAX_SIDE * MAX_SIDE;

#[derive(Serialize, Deserialize)]
pub(super) struct Asked {
    steps_made: usize,
    board: String,
    /// In reading order.
    tiles: Vec<TileId>,
    shift: Shift,
    guide: Option<Vec<Pair>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Answered {
    question: Question,
    outlook: Outlook,
    line: Vec<Pair>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Unsound {
    #[error("the board is not valid: {0}")]
    Board(#[from] BoardError),
    #[error("each tile needs a number of its own below {MOST_TILES}")]
    Tiles,
    #[error("the guide is longer than any game")]
    Guide,
    #[error("the line does not bear out the outlook")]
    Line,
}

impl From<Question> for Asked {
    fn from(Question { steps_made, board, shift, guide }: Question) -> Self {
        let tiles = board.tiles().map(|(_, tile)| tile.id).collect();
        let guide = guide.as_deref().map(<[_]>::to_vec);
        Self { steps_made, board: board.one_line(), tiles, shift, guide }
    }
}

impl TryFrom<Asked> for Question {
    type Error = Unsound;

    fn try_from(Asked { steps_made, board, tiles, shift, guide }: Asked) -> Result<Self, Unsound> {
        let board = Board::read(&board)?;
        let mut seen = BTreeSet::new();
        let is_new = |id: &TileId| id.index() < MOST_TILES && seen.insert(*id);
        if tiles.len() != board.tile_count() || !tiles.iter().all(is_new) {
            return Err(Unsound::Tiles);
        }
        // Its pairs need no check: the repair plays only those that are legal.
        if guide.as_ref().is_some_and(|guide| guide.len() > MOST_TILES / 2) {
            return Err(Unsound::Guide);
        }
        let grid = board.grid();
        let tiles = grid.tiles().map(|(spot, _)| spot).zip(tiles);
        let board = Arc::new(Board::numbered(grid.clone(), tiles));
        Ok(Self { steps_made, board, shift, guide: guide.map(Arc::from) })
    }
}

impl From<Answer> for Answered {
    fn from(Answer { question, outlook, line }: Answer) -> Self {
        Self { question, outlook, line: line.to_vec() }
    }
}

impl TryFrom<Answered> for Answer {
    type Error = Unsound;

    fn try_from(Answered { question, outlook, line }: Answered) -> Result<Self, Unsound> {
        let sound = match outlook {
            Outlook::Clearable => question.board.line_of(&line, question.shift).is_some(),
            Outlook::Lost | Outlook::Unknown => line.is_empty(),
        };
        sound.then(|| Self { question, outlook, line: line.into() }).ok_or(Unsound::Line)
    }
}
