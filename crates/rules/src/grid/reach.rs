use super::{COLUMNS, Grid, ROWS, STRIDE, Spot, bits};
use crate::Face;

const FACES: u64 = (1 << Face::COUNT) - 1;
const TOP_BITS: u64 = u64::from_le_bytes([0x80; 8]);

impl Grid {
    /// Whether a path of at most two turns joins two different spots, whatever they hold.
    pub fn joins(&self, a: Spot, b: Spot) -> bool {
        self.bridges(ROWS, [a.y(), b.y()], [a.x(), b.x()])
            || self.bridges(COLUMNS, [a.x(), b.x()], [a.y(), b.y()])
    }

    /// Whether both ends can run along their own lanes to a crossing lane that is clear between.
    #[inline(always)]
    fn bridges(&self, axis: usize, lanes: [usize; 2], places: [usize; 2]) -> bool {
        let run = |end: usize| {
            let (filled, at) = (self.filled[axis][lanes[end]], 1u32 << places[end]);
            let after = filled & !(at | (at - 1));
            let before = (u64::from(filled & (at - 1)) << 1 | 1).ilog2();
            after.wrapping_sub(1) & !after & u32::MAX << before
        };
        let ring = [self.width, self.height][axis] + 1;
        let shared = run(0) & run(1) & u32::MAX >> (STRIDE - 1 - ring);
        let (low, high) = (lanes[0].min(lanes[1]), lanes[0].max(lanes[1]));
        let between = ((1u32 << high) - 1) & u32::MAX << 1 << low;
        bits(shared.into()).any(|cross| self.filled[1 - axis][cross % STRIDE] & between == 0)
    }

    /// A bit for each face that has a legal move, found without looking at any pair.
    ///
    /// Unless its tiles touch, a path's middle lies in a corridor: a straight run of empty cells.
    /// Any two tiles that see one corridor can be joined through it, so a face has a move exactly
    /// when some corridor is seen by it twice. A set of faces fits in one word.
    pub fn playable_faces(&self) -> u64 {
        (self.touching_faces() | self.faces_on_ring() | self.faces_on_corridors()) & FACES
    }

    /// Compares eight cells at a time with their neighbours to the right and below.
    fn touching_faces(&self) -> u64 {
        let mut faces = 0;
        self.for_each_word(|index| {
            let here = self.word(index);
            let differs = |other: u64| ((here ^ other) | TOP_BITS) - (TOP_BITS >> 7) | other;
            let alone = differs(self.word(index + 1)) & differs(self.word(index + STRIDE));
            for top in bits(!(alone | here) & TOP_BITS) {
                faces |= 1 << (here >> (top - 7) & 63);
            }
        });
        faces
    }

    fn faces_on_ring(&self) -> u64 {
        let mut twice = 0;
        let mut see = |seen: &mut u64, face: u64| {
            twice |= *seen & face;
            *seen |= face;
        };
        let [mut top, mut bottom, mut left, mut right] = [0; 4];
        for x in 1..self.width + 1 {
            let column = self.filled[COLUMNS][x % STRIDE];
            see(&mut top, self.face_bit(x, first(column)));
            see(&mut bottom, self.face_bit(x, last(column)));
        }
        for y in 1..self.height + 1 {
            let row = self.filled[ROWS][y % STRIDE];
            see(&mut left, self.face_bit(first(row), y));
            see(&mut right, self.face_bit(last(row), y));
        }
        twice
    }

    /// Visits each empty cell once, and extends both the corridors that cross there.
    fn faces_on_corridors(&self) -> u64 {
        let inside = (2u32 << self.width) - 2;
        let mut twice = 0;
        let mut seen_down = [0; STRIDE];
        let mut gaps_above = 0;
        for y in 1..self.height + 1 {
            let row = self.filled[ROWS][y % STRIDE];
            let gaps = !row & inside;
            let mut rest = gaps;
            while rest != 0 {
                let start = first(rest);
                let end = first(!rest & u32::MAX << start);
                rest &= u32::MAX << end;
                let (left, right) = (self.face_bit(start - 1, y), self.face_bit(end, y));
                twice |= left & right;
                let beside = left | right;
                let mut seen_across = beside;
                for x in start..end {
                    let column = self.filled[COLUMNS][x];
                    let above = self.face_bit(x, last(column & !(u32::MAX << y)));
                    let below = self.face_bit(x, first(column & u32::MAX << y));
                    let continues = u64::from(gaps_above >> x & 1).wrapping_neg();
                    let seen = seen_down[x] & continues | above | below;
                    twice |= above & below | seen_across & (above | below) | seen & beside;
                    seen_across |= above | below;
                    seen_down[x] = seen | beside;
                }
            }
            gaps_above = gaps;
        }
        twice
    }

    /// Stones and empty cells give bits outside [`FACES`].
    #[inline(always)]
    fn face_bit(&self, x: usize, y: usize) -> u64 {
        1 << (self.codes[Spot::new(x, y).index()] & 63)
    }
}

/// The lowest set bit, or else the last place in a lane, which is always empty.
#[inline(always)]
fn first(mask: u32) -> usize {
    (mask | 1 << 31).trailing_zeros() as usize
}

/// The highest set bit, or else the ring.
#[inline(always)]
fn last(mask: u32) -> usize {
    (mask | 1).ilog2() as usize
}
