use super::Game;
use crate::{Board, Cell, Path, Refusal, Shift, Tile, TileId};

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cleared {
    /// The tiles that went, in the order that they were named.
    pub tiles: [Tile; 2],
    /// From the first to the second, as they stood before the shift.
    pub path: Path,
    /// Whether any other tile slid.
    pub shifted: bool,
    /// The tiles that thawed, in reading order, each with its cell before the shift.
    pub thawed: Vec<(Cell, Tile)>,
    /// The gates that opened, in reading order: all of them or none.
    pub opened: Vec<Cell>,
}

impl Board {
    /// The board that clearing two tiles would leave, and all that the move would do.
    pub fn after(&self, [a, b]: [TileId; 2], shift: Shift) -> Result<(Self, Cleared), Refusal> {
        let find = |id| self.cell_of(id).and_then(|cell| Some((cell, self.tile_at(cell)?)));
        let ((from, first), (to, second)) = find(a).zip(find(b)).ok_or(Refusal::Gone)?;
        let mut board = self.clone();
        let path = board.play([from, to], shift)?;
        let shifted = board.has_slid_since(self);
        let (mut thawed, mut opened) = (Vec::new(), Vec::new());
        if self.has_obstacles() {
            let cells = self.ice().filter(|&cell| !board.is_frozen(cell));
            thawed.extend(cells.filter_map(|cell| Some((cell, self.tile_at(cell)?))));
            opened.extend(self.gates().filter(|_| board.key().is_none()));
        }
        Ok((board, Cleared { tiles: [first, second], path, shifted, thawed, opened }))
    }
}

impl Game {
    /// Makes a move, forgetting any undone ones. It never searches or shuffles.
    pub fn play(&mut self, a: TileId, b: TileId) -> Result<Cleared, Refusal> {
        let (board, cleared) = self.board().after([a, b], self.shift)?;
        self.advance([a, b], board);
        Ok(cleared)
    }
}
