//! Faces and stones with no tile identities, laid out for speed.

mod moves;
mod playable;
mod reach;
mod slide;
mod spot;

pub(crate) use spot::{Spot, cells};

use crate::{Cell, Face};

/// A side of the largest board with its ring, and so the bits in a lane's mask.
const STRIDE: usize = 32;
/// The top bit marks a cell with no tile. The low six bits differ from every face's.
const EMPTY: u8 = 0x80 | 63;
const STONE: u8 = 0x80 | 62;
const ROWS: usize = 0;
const COLUMNS: usize = 1;

/// A byte for each cell, and a bit mask for each lane: a row or a column.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Grid {
    /// Padded, so that the compiler can see that reads near any cell are in bounds.
    codes: [u8; Spot::COUNT + 2 * STRIDE],
    /// The cells that hold a tile or a stone, by row and by column.
    filled: [[u32; STRIDE]; 2],
    stones: [[u32; STRIDE]; 2],
    width: usize,
    height: usize,
}

impl Grid {
    pub fn new(width: usize, height: usize) -> Self {
        let masks = [[0; STRIDE]; 2];
        Self { codes: [EMPTY; _], filled: masks, stones: masks, width, height }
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

    pub fn face(&self, spot: Spot) -> Option<Face> {
        let code = self.codes[spot.index()];
        (code < STONE).then_some(Face(code))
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

    pub fn put_stone(&mut self, spot: Spot) {
        self.fill(spot, STONE);
        self.stones[ROWS][spot.y()] |= 1 << spot.x();
        self.stones[COLUMNS][spot.x()] |= 1 << spot.y();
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

    /// Every cell inside the ring, in reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let width = self.width;
        (1..=self.height).flat_map(move |y| (1..=width).map(move |x| Spot::new(x, y)))
    }

    /// The tiles in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Spot, Face)> {
        (1..self.height + 1)
            .flat_map(|y| {
                let tiles = self.filled[ROWS][y] & !self.stones[ROWS][y];
                bits(tiles.into()).map(move |x| Spot::new(x, y))
            })
            .map(|spot| (spot, Face(self.codes[spot.index()])))
    }

    /// The same stones and no tiles.
    pub fn bare(&self) -> Self {
        let mut bare = self.clone();
        self.tiles().for_each(|(spot, _)| bare.remove(spot));
        bare
    }

    /// Appends a byte for each cell.
    pub fn pack(&self, bytes: &mut Vec<u8>) {
        for y in 1..=self.height {
            bytes.extend_from_slice(&self.codes[y * STRIDE + 1..][..self.width]);
        }
    }

    /// Restores what [`pack`](Self::pack) wrote for a grid with the same size and stones.
    pub fn unpack(&mut self, bytes: &[u8]) {
        self.filled = [[0; STRIDE]; 2];
        for (y, row) in (1..STRIDE).zip(bytes.chunks_exact(self.width)) {
            self.codes[y * STRIDE + 1..][..row.len()].copy_from_slice(row);
            for (x, &code) in (1..STRIDE).zip(row) {
                let filled = u32::from(code != EMPTY);
                self.filled[ROWS][y] |= filled << x;
                self.filled[COLUMNS][x] |= filled << y;
            }
        }
    }

    /// A hash wide enough to stand for the position itself.
    pub fn fingerprint(&self) -> u128 {
        // Odd, so that each step is a bijection and no earlier word can be forgotten.
        const MULTIPLIER: u128 = 0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645;
        let mix = |hash: u128| (hash ^ hash >> 64).wrapping_mul(MULTIPLIER);
        let mut hash = 0;
        self.for_each_word(|index| hash = mix(hash ^ u128::from(self.word(index))));
        mix(hash).rotate_left(64)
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

/// Compares eight cells at once: a byte's top bit is set where both have a tile with one face.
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
