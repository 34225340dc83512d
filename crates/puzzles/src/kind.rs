use lianliankan_rules::{Dice, Shift};

use crate::GRADES;

/// Sizes, each with how many of its cells hold no tile. They have from 10 to 24 tiles.
const FRAMES: [((usize, usize), usize); 8] = [
    ((3, 4), 2),
    ((4, 4), 4),
    ((4, 4), 2),
    ((4, 5), 4),
    ((4, 5), 2),
    ((5, 5), 5),
    ((5, 5), 3),
    ((5, 6), 6),
];
const FRAMES_PER_GRADE: usize = 3;
const SHIFTS: [Shift; 8] = {
    use Shift::{Down, Left, None, Right, Up};
    [None, None, Down, Down, Down, Up, Left, Right]
};
/// Gaps, ice and gates.
const EXTRAS: [(usize, usize, usize); 8] =
    [(0, 0, 0), (0, 0, 0), (0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 2, 0), (0, 0, 1), (0, 1, 1)];

/// What a puzzle's board is made of. An even number of tiles fills the cells that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// Columns and rows, up to six of each.
    pub size: (usize, usize),
    /// None, or one of the four plain directions.
    pub shift: Shift,
    /// How many faces have four tiles. The others have two.
    pub fours: usize,
    /// How many cells are stones.
    pub stones: usize,
    /// How many are empty.
    pub gaps: usize,
    /// How many tiles are frozen.
    pub ice: usize,
    /// How many cells are gates.
    pub gates: usize,
}

impl Kind {
    /// Higher grades get larger boards.
    pub(crate) fn random(grade: u32, dice: &mut Dice) -> Self {
        let last_start = FRAMES.len() - FRAMES_PER_GRADE;
        let start = grade as usize * last_start / (GRADES as usize - 2);
        let (size, fixed) = FRAMES[start.min(last_start) + dice.below(FRAMES_PER_GRADE)];
        let shift = SHIFTS[dice.below(SHIFTS.len())];
        let (gaps, ice, gates) = EXTRAS[dice.below(EXTRAS.len())];
        let tiles = size.0 * size.1 - fixed;
        // With no slide, only a wrong choice of partners can lose.
        let fours = if shift == Shift::None { (tiles - 2) / 4 } else { tiles / 6 };
        Self { size, shift, fours, stones: fixed - gaps - gates, gaps, ice, gates }
    }
}
