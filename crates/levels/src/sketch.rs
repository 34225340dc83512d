//! A shape of at most 8x12 as sets of cells, which are cheap to mirror, combine and test.

use std::iter;

use lianliankan_rules::{Board, Cell, Shape, Shift};

use crate::{card::cell_name, slides::slides};

/// A bit for each cell, with a byte for each row. The top left cell is the lowest bit.
pub(crate) type Cells = u128;

/// The most columns, and the bits from one row to the next.
pub(crate) const STRIDE: u32 = 8;
/// The most rows.
pub(crate) const TALLEST: u32 = 12;

#[inline]
pub(crate) const fn bit(x: u32, y: u32) -> Cells {
    1 << (y * STRIDE + x)
}

/// The first `width` columns of the first `height` rows.
#[inline]
pub(crate) const fn block(width: u32, height: u32) -> Cells {
    const FIRST_COLUMN: Cells = Cells::MAX / 0xff;
    (FIRST_COLUMN & (bit(0, height) - 1)) * ((1 << width) - 1)
}

/// The places of the bits, in reading order.
#[inline]
pub(crate) fn places(mut cells: Cells) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let place = (cells != 0).then(|| cells.trailing_zeros())?;
        cells &= cells - 1;
        Some(place)
    })
}

/// The cells that share a side with any of these.
#[inline]
pub(crate) fn beside(cells: Cells) -> Cells {
    const NOT_LAST: Cells = block(STRIDE - 1, TALLEST);
    (cells & NOT_LAST) << 1 | cells >> 1 & NOT_LAST | cells << STRIDE | cells >> STRIDE
}

pub(crate) fn place_of(cell: Cell) -> u32 {
    cell.y as u32 * STRIDE + cell.x as u32
}

pub(crate) fn cell_at(place: u32) -> Cell {
    Cell::new((place % STRIDE) as i8, (place / STRIDE) as i8)
}

/// Where a board has tiles and obstacles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Sketch {
    pub width: u32,
    pub height: u32,
    /// Frozen or not.
    pub tiles: Cells,
    pub stones: Cells,
    pub ice: Cells,
    pub gates: Cells,
}

impl Sketch {
    /// For a board of at most 8x12.
    pub fn of(board: &Board) -> Self {
        fn set(cells: impl Iterator<Item = Cell>) -> Cells {
            cells.fold(0, |set, cell| set | 1 << place_of(cell))
        }
        Self {
            width: board.width() as u32,
            height: board.height() as u32,
            tiles: set(board.tiles().map(|(cell, _)| cell)),
            stones: set(board.stones()),
            ice: set(board.ice()),
            gates: set(board.gates()),
        }
    }

    #[inline]
    pub fn filled(&self) -> Cells {
        self.tiles | self.stones | self.gates
    }

    pub fn is_at_rest(&self, shift: Shift) -> bool {
        let loose = self.tiles & !self.ice;
        let slides = slides(shift, self.width, self.height);
        slides.iter().all(|slide| slide.free_to_go(loose, self.filled()) == 0)
    }

    /// What the dealer fills. The number of tiles must be even.
    pub fn shape(&self) -> Shape {
        let mut text = String::new();
        if self.ice != 0 {
            let names: Vec<_> = places(self.ice).map(|place| cell_name(cell_at(place))).collect();
            text += &format!("ice: {}\n", names.join(","));
        }
        // The notation wants a key for the gates, though the dealer places its own.
        let mut key = 0;
        if self.gates != 0 {
            text += "key: K\n";
            key = places(self.tiles & !self.ice).take(2).map(|place| 1 << place).sum();
        }
        let symbols = [(key, 'K'), (self.tiles, 'A'), (self.stones, '#'), (self.gates, '=')];
        for y in 0..self.height {
            let symbol = |x| symbols.iter().find(|(cells, _)| cells & bit(x, y) != 0);
            text.extend((0..self.width).map(|x| symbol(x).map_or('.', |&(_, symbol)| symbol)));
            text.push('\n');
        }
        Shape::of(&text.parse().expect("a sketch has an even number of tiles"))
    }
}
