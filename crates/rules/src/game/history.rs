use std::sync::Arc;

use super::{Game, Position};
use crate::{Board, TileId, tile::Pair};

impl Game {
    /// How many moves lead to the board as it stands. A requested shuffle is not one.
    pub fn moves_made(&self) -> usize {
        self.moves_before(self.made).count()
    }

    /// The pairs that were cleared on the way to the board as it stands, in order.
    pub fn moves(&self) -> impl Iterator<Item = [TileId; 2]> {
        self.moves_before(self.made)
    }

    /// The same [`moves`](Self::moves), each with the board just before it.
    pub fn history(&self) -> impl Iterator<Item = (&Board, [TileId; 2])> {
        let steps = self.positions.iter().zip(&self.steps[..self.made]);
        steps.filter_map(|(before, &step)| Some((&*before.board, step?)))
    }

    /// Whether a move or a requested shuffle has been made.
    pub fn can_undo(&self) -> bool {
        self.made > 0
    }

    /// Whether one has been undone, and none made since.
    pub fn can_redo(&self) -> bool {
        self.made < self.steps.len()
    }

    /// Takes back a move with all that it caused, or a requested shuffle. Says whether there was one.
    pub fn undo(&mut self) -> bool {
        let possible = self.can_undo();
        self.made -= usize::from(possible);
        possible
    }

    /// Restores an undone step with the same shuffle, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let possible = self.can_redo();
        self.made += usize::from(possible);
        possible
    }

    /// Forgets every step. The shuffle of a board that was dead from the start stays.
    pub fn restart(&mut self) {
        self.made = 0;
        self.forget_undone();
    }

    /// Where the run of moves with no shuffle that leads to position `at` began.
    pub(super) fn leg_start(&self, at: usize) -> usize {
        self.positions[..=at].iter().rposition(|position| position.shuffled).unwrap_or(0)
    }

    pub(super) fn moves_before(&self, at: usize) -> impl Iterator<Item = Pair> {
        self.steps[..at].iter().flatten().copied()
    }

    pub(super) fn advance(&mut self, pair: Pair, board: Board) {
        self.push(Some(pair), Position::new(Arc::new(board)));
    }

    pub(super) fn push(&mut self, step: Option<Pair>, position: Position) {
        self.forget_undone();
        self.steps.push(step);
        self.positions.push(position);
        self.made += 1;
    }

    pub(super) fn forget_undone(&mut self) {
        self.steps.truncate(self.made);
        self.positions.truncate(self.made + 1);
    }
}
