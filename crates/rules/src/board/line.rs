use crate::{Board, Cell, Line, Shift, tile::Pair};

impl Board {
    /// Whether every move of `line` is legal and the last leaves no tile.
    pub fn is_cleared_by(&self, line: &[[Cell; 2]], shift: Shift) -> bool {
        self.pairs_of(line, shift).is_some()
    }

    /// A line that clears the board, named by its tiles.
    pub(crate) fn pairs_of(&self, line: &[[Cell; 2]], shift: Shift) -> Option<Vec<Pair>> {
        let mut board = self.clone();
        let pairs = line.iter().map(|&[a, b]| {
            let pair = [board.tile_at(a)?.id, board.tile_at(b)?.id];
            board.take(pair, shift).map(|_| pair)
        });
        pairs.collect::<Option<_>>().filter(|_| board.is_cleared())
    }

    /// A line that clears the board, named by its cells.
    pub(crate) fn line_of(&self, pairs: &[Pair], shift: Shift) -> Option<Line> {
        let mut board = self.clone();
        let line = pairs.iter().map(|&pair| board.take(pair, shift));
        line.collect::<Option<_>>().filter(|_| board.is_cleared())
    }

    /// Plays a pair if it is legal, and says where it lay.
    pub(crate) fn take(&mut self, [a, b]: Pair, shift: Shift) -> Option<[Cell; 2]> {
        let cells = [self.cell_of(a)?, self.cell_of(b)?];
        let spots = self.equal_tiles(cells).ok().filter(|&[a, b]| self.grid.joins(a, b))?;
        self.clear(spots, shift);
        Some(cells)
    }
}
