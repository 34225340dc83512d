use std::fmt;

use serde::{Deserialize, Serialize};

/// A place on the board, counted from 0 at the top left.
///
/// The empty ring round the board lies at -1 and at the width or height. Written as `[x,y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[i8; 2]", into = "[i8; 2]")]
pub struct Cell {
    /// The column.
    pub x: i8,
    /// The row.
    pub y: i8,
}

/// Moves in order. Each names its cells as they stand at that moment, after earlier shifts.
pub type Line = Vec<[Cell; 2]>;

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }

    /// The number of steps to `other` along rows and columns.
    ///
    /// ```
    /// # use lianliankan_rules::Cell;
    /// assert_eq!(Cell::new(-1, 0).distance(Cell::new(2, 1)), 4);
    /// ```
    pub fn distance(self, other: Self) -> usize {
        usize::from(self.x.abs_diff(other.x)) + usize::from(self.y.abs_diff(other.y))
    }
}

impl From<[i8; 2]> for Cell {
    fn from([x, y]: [i8; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [i8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{},{}]", self.x, self.y)
    }
}
