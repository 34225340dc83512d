//! Finds the faces that have a move, without looking at any pair.
//!
//! Unless its tiles touch, a path's middle lies in a corridor: a straight run of empty cells. Any
//! two tiles that see one corridor can be joined through it, so a face has a move exactly when some
//! corridor is seen by it twice. A set of faces fits in one word. Gaps fall too irregularly for
//! branches to be predicted, so masks and tables stand in for them.

use super::{COLUMNS, EMPTY, Grid, ROWS, STRIDE, Spot, bits, same_face};
use crate::Face;

/// The largest area that gets a short list of gaps.
const SMALL: usize = 160;

/// What a cell does to a line of sight, by its code.
struct Sights {
    /// The bit of its face, if it has one.
    face: [u64; 256],
    /// All ones if it is empty.
    clear: [u64; 256],
}

static SIGHTS: Sights = {
    let mut sights = Sights { face: [0; _], clear: [0; _] };
    let mut face = 0;
    while face < Face::COUNT {
        sights.face[face] = 1 << face;
        face += 1;
    }
    sights.clear[EMPTY as usize] = u64::MAX;
    sights
};

/// For each byte, the places of its set bits and how many there are.
static SET_BITS: [([u16; 8], u8); 256] = {
    let mut table = [([0; 8], 0); _];
    let mut step = 0;
    while step < 256 * 8 {
        let (byte, place) = (step / 8, step % 8);
        let (places, count) = &mut table[byte];
        places[*count as usize] = place as u16;
        *count += (byte >> place & 1) as u8;
        step += 1;
    }
    table
};

impl Grid {
    /// A bit for each face that has a legal move.
    pub fn playable_faces(&self) -> u64 {
        self.touching_faces() | self.faces_on_ring() | self.faces_on_corridors()
    }

    /// Compares eight cells at a time with their neighbours to the right and below.
    fn touching_faces(&self) -> u64 {
        let mut faces = 0;
        self.for_each_word(|index| {
            let here = self.word(index);
            let [right, below] = [1, STRIDE].map(|step| same_face(here, self.word(index + step)));
            for top in bits(right | below) {
                faces |= 1 << (here >> (top - 7) & 63);
            }
        });
        faces
    }

    fn faces_on_ring(&self) -> u64 {
        let mut twice = 0;
        let mut see = |seen: &mut u64, index: usize| {
            let face = self.face_bit(index);
            twice |= *seen & face;
            *seen |= face;
        };
        let [mut top, mut bottom, mut left, mut right] = [0; 4];
        for x in 1..self.width % STRIDE + 1 {
            let column = self.filled[COLUMNS][x];
            see(&mut top, first(column) * STRIDE + x);
            see(&mut bottom, last(column) * STRIDE + x);
        }
        for y in 1..self.height % STRIDE + 1 {
            let row = self.filled[ROWS][y];
            see(&mut left, y * STRIDE + first(row));
            see(&mut right, y * STRIDE + last(row));
        }
        twice
    }

    fn faces_on_corridors(&self) -> u64 {
        // Blanking a list for the largest board would be a good part of a small board's cost.
        if self.area() <= SMALL {
            self.faces_on_gaps(self.list_gaps(&mut [0; SMALL + 8]))
        } else {
            self.faces_on_gaps(self.list_gaps(&mut [0; Spot::COUNT]))
        }
    }

    /// Visits each empty cell once, and extends both the corridors that cross there.
    fn faces_on_gaps(&self, gaps: &[u16]) -> u64 {
        let mut twice = 0;
        let (mut left, mut seen_across, mut previous) = (0, 0, 0);
        let (mut aboves, mut seen_downs) = ([0; STRIDE], [0; STRIDE]);
        for &gap in gaps {
            let over = usize::from(gap) % Spot::COUNT;
            let (x, y) = (over % STRIDE, (over / STRIDE + 1) % STRIDE);
            // All ones if the corridor goes on from the previous cell, and otherwise zero.
            let runs_across = ((over as i64 - previous - 2) >> 63) as u64;
            let runs_down = SIGHTS.clear[usize::from(self.codes[over])];
            previous = over as i64;

            left = left & runs_across | self.face_bit(over + STRIDE - 1);
            let to_right = ((self.filled[ROWS][y] | 1 << 31) >> x).trailing_zeros() as usize;
            let right = self.face_bit(over + STRIDE + to_right % STRIDE);
            let sideways = left | right;
            let seen_down = seen_downs[x] & runs_down;
            twice |= left & right | seen_down & sideways;
            seen_downs[x] = seen_down | sideways;
            seen_across = seen_across & runs_across | sideways;

            let above = aboves[x] & runs_down | self.face_bit(over);
            aboves[x] = above;
            let below = self.face_bit(first(self.filled[COLUMNS][x] >> y << y) * STRIDE + x);
            twice |= seen_across & above;
            seen_across |= above;
            twice |= seen_across & below;
            seen_across |= below;
        }
        twice
    }

    /// The index of the cell over each empty cell, in reading order, written eight at a time.
    #[inline(always)]
    fn list_gaps<'a>(&self, gaps: &'a mut [u16]) -> &'a [u16] {
        let inside = (1 << self.width) - 1;
        let rows = &self.filled[ROWS][1..=self.height];
        // The ring sees all that an empty row beside it sees.
        let top = rows.iter().position(|&row| row != 0).unwrap_or(0);
        let bottom = rows.iter().rposition(|&row| row != 0).unwrap_or(0);
        let mut count = 0;
        for (y, row) in (top..).zip(&rows[top..=bottom]) {
            let (mut row, mut start) = (!row >> 1 & inside, (y * STRIDE + 1) as u16);
            let mut unread = inside;
            while unread != 0 {
                let (places, found) = SET_BITS[usize::from(row as u8)];
                gaps[count..][..8].copy_from_slice(&places.map(|place| start + place));
                count += usize::from(found);
                (row, unread, start) = (row >> 8, unread >> 8, start + 8);
            }
        }
        &gaps[..count]
    }

    #[inline(always)]
    fn face_bit(&self, index: usize) -> u64 {
        SIGHTS.face[usize::from(self.codes[index])]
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
