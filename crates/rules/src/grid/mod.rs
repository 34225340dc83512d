//! Faces, stones, ice and gates with no tile identities, laid out for speed.

mod drift;
mod moves;
mod obstacles;
mod pack;
mod playable;
mod reach;
mod safe;
mod slide;
mod spot;

pub(crate) use drift::Drift;
pub(crate) use spot::{Spot, cells};

use crate::{Cell, Face};

/// A side of the largest board with its ring, and so the bits in a lane's mask.
const STRIDE: usize = 32;
/// The bits of a cell's code that hold its face.
const FACE: u8 = 63;
/// The top bit marks a cell with no tile to pick. With a face, it is a frozen tile.
const FROZEN: u8 = 0x80;
const EMPTY: u8 = FROZEN | 63;
const STONE: u8 = FROZEN | 62;
const GATE: u8 = STONE | 0x40;
const ROWS: usize = 0;
const COLUMNS: usize = 1;

/// A byte for each cell, and a bit mask for each lane: a row or a column.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Grid {
    /// Padded, so that the compiler can see that reads near any cell are in bounds.
    codes: [u8; Spot::COUNT + 2 * STRIDE],
    /// The cells that are not empty, by row and by column.
    filled: [[u32; STRIDE]; 2],
    /// Those that never slide: stones, gates and frozen tiles.
    fixed: [[u32; STRIDE]; 2],
    width: usize,
    height: usize,
    /// How many tiles are frozen.
    frozen: u16,
    /// Set exactly while there are gates.
    key: Option<Face>,
}

impl Grid {
    pub fn new(width: usize, height: usize) -> Self {
        let masks = [[0; STRIDE]; 2];
        Self { codes: [EMPTY; _], filled: masks, fixed: masks, width, height, frozen: 0, key: None }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn area(&self) -> usize {
        self.width * self.height
    }

    /// The number of steps from `spot` to the ring.
    pub fn depth(&self, spot: Spot) -> usize {
        spot.x().min(self.width + 1 - spot.x()).min(spot.y()).min(self.height + 1 - spot.y())
    }

    /// The spot of a cell inside the ring.
    pub fn spot(&self, cell: Cell) -> Option<Spot> {
        let inside = |at: i8, count: usize| usize::try_from(at).is_ok_and(|at| at < count);
        (inside(cell.x, self.width) && inside(cell.y, self.height)).then(|| Spot::of(cell))
    }

    /// The face of the tile at `spot`, frozen or not.
    pub fn face(&self, spot: Spot) -> Option<Face> {
        let code = self.codes[spot.index()];
        (code < STONE).then_some(Face(code & FACE))
    }

    pub fn is_stone(&self, spot: Spot) -> bool {
        self.codes[spot.index()] == STONE
    }

    pub fn is_empty(&self, spot: Spot) -> bool {
        self.codes[spot.index()] == EMPTY
    }

    pub fn put(&mut self, spot: Spot, face: Face) {
        self.fill(spot, face.0);
    }

    /// Gives the tile at `spot` another face, under its ice if it has any.
    pub fn repaint(&mut self, spot: Spot, face: Face) {
        self.codes[spot.index()] = self.codes[spot.index()] & FROZEN | face.0;
    }

    pub fn put_stone(&mut self, spot: Spot) {
        self.fix(spot, STONE);
    }

    fn fix(&mut self, spot: Spot, code: u8) {
        self.fill(spot, code);
        self.fixed[ROWS][spot.y()] |= 1 << spot.x();
        self.fixed[COLUMNS][spot.x()] |= 1 << spot.y();
    }

    fn fill(&mut self, spot: Spot, code: u8) {
        self.codes[spot.index()] = code;
        self.filled[ROWS][spot.y()] |= 1 << spot.x();
        self.filled[COLUMNS][spot.x()] |= 1 << spot.y();
    }

    /// Takes away the tile at `spot`.
    pub fn remove(&mut self, spot: Spot) {
        self.codes[spot.index()] = EMPTY;
        self.filled[ROWS][spot.y()] &= !(1 << spot.x());
        self.filled[COLUMNS][spot.x()] &= !(1 << spot.y());
    }

    /// Takes away two loose tiles, thaws their neighbours and, if they are the key, opens the gates.
    #[inline(always)]
    pub fn clear(&mut self, pair: [Spot; 2]) {
        if self.has_obstacles() {
            self.release(pair);
        }
        pair.into_iter().for_each(|spot| self.remove(spot));
    }

    /// Every cell inside the ring, in reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let width = self.width;
        (1..=self.height).flat_map(move |y| (1..=width).map(move |x| Spot::new(x, y)))
    }

    /// The tiles in reading order, frozen or not.
    pub fn tiles(&self) -> impl Iterator<Item = (Spot, Face)> {
        (1..self.height + 1)
            .flat_map(|y| {
                let ice = if self.frozen > 0 { self.ice_in_row(y) } else { 0 };
                bits((self.loose_in_row(y) | ice).into()).map(move |x| Spot::new(x, y))
            })
            .map(|spot| (spot, Face(self.codes[spot.index()] & FACE)))
    }

    /// The tiles that are not frozen, in reading order.
    pub fn loose(&self) -> impl Iterator<Item = Spot> {
        (1..self.height + 1)
            .flat_map(|y| bits(self.loose_in_row(y).into()).map(move |x| Spot::new(x, y)))
    }

    fn loose_in_row(&self, y: usize) -> u32 {
        self.filled[ROWS][y] & !self.fixed[ROWS][y]
    }

    /// The same stones and gates, and no tiles.
    pub fn bare(&self) -> Self {
        let mut bare = self.clone();
        if self.frozen > 0 {
            self.ice().for_each(|spot| bare.thaw(spot));
        }
        self.tiles().for_each(|(spot, _)| bare.remove(spot));
        bare
    }

    /// Visits the first index of every eight cells in a row. The remainders spare bounds checks.
    #[inline(always)]
    fn for_each_word(&self, mut visit: impl FnMut(usize)) {
        for word in 0..(self.width % STRIDE).div_ceil(8) {
            for y in 1..self.height % STRIDE + 1 {
                visit(y * STRIDE + 1 + word * 8);
            }
        }
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        let bytes = &self.codes[index..];
        u64::from_le_bytes(*bytes.first_chunk().expect("the codes are padded"))
    }
}

/// Compares eight cells at once: a byte's top bit is set where both have a loose tile with one face.
#[inline(always)]
fn same_face(a: u64, b: u64) -> u64 {
    const TOP_BITS: u64 = u64::from_le_bytes([0x80; 8]);
    !((((a ^ b) | TOP_BITS) - (TOP_BITS >> 7)) | a | b) & TOP_BITS
}

/// The positions of the set bits, lowest first.
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (mask != 0).then(|| {
            let lowest = mask.trailing_zeros() as usize;
            mask &= mask - 1;
            lowest
        })
    })
}
