use lianliankan_rules::{Board, Cell, Game};
use serde::{Deserialize, Serialize};

use crate::Position;

/// A run of moves with no shuffle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The position before the first move.
    pub start: Position,
    /// Each names its cells as they stand at that moment.
    pub moves: Vec<[Cell; 2]>,
}

impl Attempt {
    /// The game's moves since its last shuffle, or else since its start. It does not search.
    pub fn of(game: &Game) -> Self {
        let shift = game.shift();
        let (mut start, mut moves) = (None, Vec::new());
        let later = game.history().skip(1).map(|(board, _)| board).chain([game.board()]);
        for ((before, tiles), next) in game.history().zip(later) {
            let mut after = before.clone();
            // Only a shuffle can leave another board than the move did.
            if let [Some(a), Some(b)] = tiles.map(|tile| before.cell_of(tile))
                && after.play([a, b], shift).is_ok()
                && after == *next
            {
                start.get_or_insert(before);
                moves.push([a, b]);
            } else {
                start = None;
                moves.clear();
            }
        }
        let board = Board::clone(start.unwrap_or(game.board()));
        Self { start: Position { board, shift }, moves }
    }

    /// The position before each move and after the last, unless a move is not legal.
    pub(crate) fn positions(&self) -> Option<Vec<Position>> {
        let mut positions = vec![self.start.clone()];
        for (index, &pair) in self.moves.iter().enumerate() {
            positions.push(positions[index].after(pair)?);
        }
        Some(positions)
    }
}
