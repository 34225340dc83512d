use std::sync::Arc;

use crate::{Board, DEFAULT_NODES, Face, Outlook, Shift, Verdict, solve, tile::Pair};

/// Whether, and how, a position of a [`Game`](crate::Game) can be cleared.
///
/// It owns all that it needs, so another thread can answer it while the game goes on.
#[derive(Clone, Debug)]
pub struct Question {
    pub(crate) moves_made: usize,
    pub(crate) board: Arc<Board>,
    pub(crate) shift: Shift,
    /// The kept line that the player has left.
    pub(crate) guide: Option<Arc<[Pair]>>,
}

/// The result of a [`Question`], for [`Game::learn`](crate::Game::learn).
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) question: Question,
    pub(crate) outlook: Outlook,
    /// Empty unless the position is clearable.
    pub(crate) line: Arc<[Pair]>,
}

impl Question {
    /// Repairs the kept line or, failing that, searches with [`DEFAULT_NODES`]. This can be slow.
    pub fn answer(&self) -> Answer {
        let (outlook, line) = match self.repair() {
            Some(line) => (Outlook::Clearable, Some(line)),
            None => match solve(&self.board, self.shift, DEFAULT_NODES) {
                Verdict::Clearable(line) => {
                    (Outlook::Clearable, self.board.pairs_of(&line, self.shift))
                }
                Verdict::Lost => (Outlook::Lost, None),
                Verdict::Unknown => (Outlook::Unknown, None),
            },
        };
        Answer { question: self.clone(), outlook, line: line.unwrap_or_default().into() }
    }

    /// Pairs up the tiles whose partners have gone, then keeps playing the first pair that is legal.
    fn repair(&self) -> Option<Vec<Pair>> {
        let tile = |id| self.board.tile_at(self.board.cell_of(id)?);
        let mut widowed = [None; Face::COUNT];
        let mut waiting = Vec::new();
        for &pair in self.guide.as_deref()? {
            match pair.map(tile) {
                [Some(_), Some(_)] => waiting.push(pair),
                [Some(tile), None] | [None, Some(tile)] => {
                    let widow = &mut widowed[usize::from(tile.face.0)];
                    match widow.take() {
                        Some(other) => waiting.push([other, tile.id]),
                        None => *widow = Some(tile.id),
                    }
                }
                [None, None] => {}
            }
        }
        let mut board = Board::clone(&self.board);
        let mut line = Vec::with_capacity(waiting.len());
        while !board.is_cleared() {
            let next = waiting.iter().position(|&pair| board.take(pair, self.shift).is_some())?;
            line.push(waiting.remove(next));
        }
        Some(line)
    }
}

/// Equal questions have the same answer.
impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        (self.moves_made, self.shift, &self.guide) == (other.moves_made, other.shift, &other.guide)
            && self.board.is_identical(&other.board)
    }
}
