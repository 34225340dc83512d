use super::STRIDE;
use crate::{Cell, Line};

/// A cell as an index into the grid. The ring is row and column 0, and the order is reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot(u16);

impl Spot {
    pub const COUNT: usize = STRIDE * STRIDE;
    /// Always empty, as it is on the ring.
    pub const CORNER: Self = Self(0);

    pub fn new(x: usize, y: usize) -> Self {
        Self((y * STRIDE + x) as u16)
    }

    /// For a cell known to be on the board or its ring.
    pub fn of(cell: Cell) -> Self {
        Self::new((cell.x + 1) as usize, (cell.y + 1) as usize)
    }

    pub fn cell(self) -> Cell {
        Cell::new(self.x() as i8 - 1, self.y() as i8 - 1)
    }

    /// The remainder changes nothing, but lets the compiler drop bounds checks.
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub fn x(self) -> usize {
        self.index() % STRIDE
    }

    pub fn y(self) -> usize {
        self.index() / STRIDE
    }

    /// For a spot inside the ring, the four that share a side with it.
    pub fn neighbours(self) -> [Self; 4] {
        let row = STRIDE as u16;
        [self.0.wrapping_sub(row), self.0.wrapping_sub(1), self.0 + 1, self.0 + row].map(Self)
    }

    pub fn touches(self, other: Self) -> bool {
        self.cell().distance(other.cell()) == 1
    }
}

pub(crate) fn cells(line: &[[Spot; 2]]) -> Line {
    line.iter().map(|pair| pair.map(Spot::cell)).collect()
}
