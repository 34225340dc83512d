use super::Game;
use crate::{Cell, Path, Refusal, Tile, TileId};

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

impl Game {
    /// Makes a move, forgetting any undone ones. It never searches or shuffles.
    pub fn play(&mut self, a: TileId, b: TileId) -> Result<Cleared, Refusal> {
        let before = self.board();
        let find = |id| before.cell_of(id).and_then(|cell| Some((cell, before.tile_at(cell)?)));
        let ((from, first), (to, second)) = find(a).zip(find(b)).ok_or(Refusal::Gone)?;
        let mut board = before.clone();
        let path = board.play([from, to], self.shift)?;
        let shifted = board.has_slid_since(before);
        let (mut thawed, mut opened) = (Vec::new(), Vec::new());
        if before.has_obstacles() {
            let cells = before.ice().filter(|&cell| !board.is_frozen(cell));
            thawed.extend(cells.filter_map(|cell| Some((cell, before.tile_at(cell)?))));
            opened.extend(before.gates().filter(|_| board.key().is_none()));
        }
        self.advance([a, b], board);
        Ok(Cleared { tiles: [first, second], path, shifted, thawed, opened })
    }
}
