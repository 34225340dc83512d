use lianliankan_rules::Deal;
use serde::{Deserialize, Serialize};

use crate::{SIZES, Side};

/// The pairs that each step takes away, for each of the [`SIZES`]. They even out a simulated player
/// who is about 1.4, 2 and 3 times slower. A large board's first pairs are its slowest by far.
const HEAD_STARTS: [[usize; Handicap::MOST as usize]; SIZES.len()] =
    [[4, 8, 12], [4, 8, 12], [4, 7, 11], [3, 7, 10], [3, 6, 9], [3, 6, 8], [2, 5, 7]];
/// A loser who leaves these percentages of the pairs is one, two and three steps behind.
/// Between equals, the loser leaves about a third.
const LOPSIDED: [usize; Handicap::MOST as usize] = [40, 55, 66];

/// A head start, in steps: above 0 it helps side One, and below 0 side Two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap(pub i8);

impl Handicap {
    /// The most steps either way.
    pub const MOST: i8 = 3;

    /// The side that starts with less to clear.
    pub fn helped(self) -> Option<Side> {
        (self.0 != 0).then_some(if self.0 > 0 { Side::One } else { Side::Two })
    }

    /// This side's part of a deal in `SIZES[size]`. Whole faces go first, so it has fewer of those.
    ///
    /// With no shift, taking pairs out of a line only opens paths for the rest.
    pub(crate) fn share(self, side: Side, deal: &Deal, size: usize) -> Deal {
        if self.helped() != Some(side) {
            return deal.clone();
        }
        let mut gone = deal.line.clone();
        gone.sort_by_key(|&[cell, _]| deal.board.tile_at(cell).map(|tile| tile.face));
        gone.truncate(HEAD_STARTS[size][usize::from(self.0.unsigned_abs()) - 1]);
        let line = deal.line.iter().copied().filter(|pair| !gone.contains(pair)).collect();
        let board = deal.board.without(&gone).expect("a line is made of pairs");
        Deal { board, line, shift: deal.shift }
    }

    /// A fairer handicap, if there is one, for a `loser` who left this percentage of the pairs.
    pub(crate) fn fairer(self, loser: Side, left: usize) -> Option<Self> {
        let steps = LOPSIDED.iter().filter(|&&least| left >= least).count() as i8;
        let moved = if loser == Side::One { self.0 + steps } else { self.0 - steps };
        Some(Self(moved.clamp(-Self::MOST, Self::MOST))).filter(|&fairer| fairer != self)
    }
}
