//! Changes to a board that are not moves.

use crate::{
    Board, Cell, Deal, Dice, Shift,
    shuffle::{Search, shuffle},
};

impl Board {
    /// Freezes the tile in `cell`, and says whether there was a loose one. The key never freezes.
    ///
    /// ```
    /// # use lianliankan_rules::{Board, Cell};
    /// let (mut board, cell): (Board, _) = ("AA.".parse()?, Cell::new(1, 0));
    /// assert!(board.freeze(cell) && !board.freeze(cell) && !board.freeze(Cell::new(2, 0)));
    /// assert!(board.is_dead());
    /// assert!(board.thaw(cell) && !board.thaw(cell) && !board.is_dead());
    /// # Ok::<(), lianliankan_rules::NotationError>(())
    /// ```
    pub fn freeze(&mut self, cell: Cell) -> bool {
        let grid = &mut self.grid;
        let may_freeze = |&spot: &_| grid.is_loose(spot) && grid.face(spot) != grid.key();
        grid.spot(cell).filter(may_freeze).map(|spot| grid.freeze(spot)).is_some()
    }

    /// Thaws the tile in `cell`, and says whether there was a frozen one.
    pub fn thaw(&mut self, cell: Cell) -> bool {
        let grid = &mut self.grid;
        grid.spot(cell).filter(|&spot| grid.is_frozen(spot)).map(|spot| grid.thaw(spot)).is_some()
    }

    /// A new board, numbered afresh, that lacks these pairs whether or not a path joins them.
    /// `None` unless each is two equal, loose tiles.
    ///
    /// ```
    /// # use lianliankan_rules::{Board, Cell};
    /// let (board, corner): (Board, _) = ("AB/BA".parse()?, Cell::new(0, 0));
    /// assert_eq!(board.without(&[[corner, Cell::new(1, 1)]]), Some(".B/B.".parse()?));
    /// assert_eq!(board.without(&[[corner, Cell::new(1, 0)]]), None);
    /// # Ok::<(), lianliankan_rules::NotationError>(())
    /// ```
    pub fn without(&self, pairs: &[[Cell; 2]]) -> Option<Self> {
        let mut board = self.clone();
        for &pair in pairs {
            board.clear(board.equal_tiles(pair).ok()?, Shift::None);
        }
        Some(Self::new(*board.grid))
    }

    /// The same tiles arranged so that they can be cleared, as a repeatable game would have them.
    /// `None` if stones wall them off.
    ///
    /// ```
    /// # use lianliankan_rules::{Board, Dice, Shift};
    /// let deal = "AB/BA".parse::<Board>()?.shuffled(Shift::None, &mut Dice::new(0)).unwrap();
    /// assert!(deal.board.is_cleared_by(&deal.line, Shift::None));
    /// # Ok::<(), lianliankan_rules::NotationError>(())
    /// ```
    pub fn shuffled(&self, shift: Shift, dice: &mut Dice) -> Option<Deal> {
        shuffle(self, shift, Search::Never, dice)
    }
}
