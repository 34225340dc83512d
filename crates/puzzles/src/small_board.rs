//! The rules on sets of cells, for boards of up to 6x6 that slide one way or not at all.
//!
//! Building a puzzle plays some hundred thousand moves, which is too slow on a `Board`.

use std::iter;

use lianliankan_rules::Shift;

/// A bit for each cell of an 8x8 square, in reading order. The ring is row and column 0.
pub(crate) type Cells = u64;

pub(crate) const STRIDE: u32 = 8;
const FIRST_COLUMN: Cells = 0x0101_0101_0101_0101;
/// The face that opens the gates. Faces count from 1.
pub(crate) const KEY: u8 = 1;

/// All that a move can change.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct SmallBoard {
    /// For each bit of a face's number, the tiles that have it.
    planes: [Cells; 4],
    pub ice: Cells,
    pub gates: Cells,
}

/// All that no move changes.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    /// The board's cells that are not stones.
    pub floor: Cells,
    pub stones: Cells,
    pub shift: Shift,
}

impl SmallBoard {
    pub fn put(&mut self, cell: Cells, face: u8) {
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            *plane |= cell * Cells::from(face >> bit & 1);
        }
    }

    pub fn tiles(&self) -> Cells {
        self.planes.iter().fold(0, |tiles, plane| tiles | plane)
    }

    /// Adds each legal move to `moves`, as the set of its two cells.
    pub fn list_moves(&self, frame: &Frame, moves: &mut Vec<Cells>) {
        let empty = !(self.tiles() | self.gates | frame.stones);
        let mut rest = self.tiles() & !self.ice;
        for tile in each(rest) {
            rest ^= tile;
            let partners = rest & self.like(tile);
            if partners != 0 {
                let along_row = |from| run::<1>(from, empty);
                let along_column = |from| run::<STRIDE>(from, empty);
                // Where the last of three straight stretches can run, and so what it can meet.
                let level = along_row(along_column(along_row(tile)));
                let upright = along_column(along_row(along_column(tile)));
                let joined = partners & (beside::<1>(level) | beside::<STRIDE>(upright));
                moves.extend(each(joined).map(|partner| tile | partner));
            }
        }
    }

    /// Clears a pair, thaws, opens the gates, then slides.
    pub fn after(mut self, pair: Cells, frame: &Frame) -> Self {
        if (self.planes[1] | self.planes[2] | self.planes[3]) & pair == 0 {
            self.gates = 0;
        }
        self.planes = self.planes.map(|plane| plane & !pair);
        self.ice &= !(beside::<1>(pair) | beside::<STRIDE>(pair));
        while self.nudge(frame) {}
        self
    }

    /// Slides each tile that has room by one cell, and says whether any had.
    pub fn nudge(&mut self, frame: &Frame) -> bool {
        let step = match frame.shift {
            Shift::Down => STRIDE,
            Shift::Up => Cells::BITS - STRIDE,
            Shift::Right => 1,
            Shift::Left => Cells::BITS - 1,
            _ => return false,
        };
        let gaps = frame.floor & !(self.tiles() | self.gates);
        let moving = self.tiles() & !self.ice & gaps.rotate_right(step);
        self.planes = self.planes.map(|plane| plane & !moving | (plane & moving).rotate_left(step));
        moving != 0
    }

    /// The tiles with the face of `tile`.
    fn like(&self, tile: Cells) -> Cells {
        self.planes
            .iter()
            .fold(!0, |like, plane| like & if plane & tile == 0 { !plane } else { *plane })
    }
}

/// The steps along rows and columns between the two cells of a pair.
pub(crate) fn distance(pair: Cells) -> u32 {
    let (first, last) = (pair.trailing_zeros(), pair.ilog2());
    (first % STRIDE).abs_diff(last % STRIDE) + last / STRIDE - first / STRIDE
}

fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    iter::from_fn(move || {
        let first = cells & cells.wrapping_neg();
        cells ^= first;
        (first != 0).then_some(first)
    })
}

/// The cells one step either way. A step of 1 can wrap, but only from ring to ring.
fn beside<const STEP: u32>(cells: Cells) -> Cells {
    cells << STEP | cells >> STEP
}

/// `from`, and the empty cells in a straight line from any of them.
fn run<const STEP: u32>(from: Cells, empty: Cells) -> Cells {
    let edge = if STEP == 1 { FIRST_COLUMN } else { 0 };
    let (mut on, mut open_on) = (from, empty & !edge);
    let (mut back, mut open_back) = (from, empty & !(edge << (STRIDE - 1)));
    for leap in [STEP, 2 * STEP, 4 * STEP] {
        on |= open_on & on << leap;
        open_on &= open_on << leap;
        back |= open_back & back >> leap;
        open_back &= open_back >> leap;
    }
    on | back
}
