use crate::{Board, Cell, Face, grid::Spot};

impl Board {
    /// Whether any tile is frozen or any gate is shut.
    pub fn has_obstacles(&self) -> bool {
        self.grid.has_obstacles()
    }

    /// Whether `cell`, which may lie anywhere, has a frozen tile.
    pub fn is_frozen(&self, cell: Cell) -> bool {
        self.grid.spot(cell).is_some_and(|spot| self.grid.is_frozen(spot))
    }

    /// The cells of the frozen tiles, in reading order.
    ///
    /// ```
    /// # use lianliankan_rules::{Board, Cell, Shift};
    /// let mut board: Board = "ice:b2/key:A/AA=B/CCB.".parse()?;
    /// assert!(board.ice().eq([Cell::new(1, 1)]) && board.gates().eq([Cell::new(2, 0)]));
    /// board.play([Cell::new(0, 0), Cell::new(1, 0)], Shift::None)?;
    /// assert_eq!(board.one_line(), "...B/CCB.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ice(&self) -> impl Iterator<Item = Cell> {
        self.grid.ice().map(Spot::cell)
    }

    /// The gates in reading order. An opened gate is an empty cell.
    pub fn gates(&self) -> impl Iterator<Item = Cell> {
        self.grid.gates().map(Spot::cell)
    }

    /// The face whose only pair opens the gates, for as long as there are any.
    pub fn key(&self) -> Option<Face> {
        self.grid.key()
    }

    /// The same tiles with no ice and no gates.
    pub(crate) fn melted(&self) -> Self {
        let mut melted = self.clone();
        melted.grid.melt();
        melted
    }
}
