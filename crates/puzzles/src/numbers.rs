//! What a puzzle's number says of it, and which number comes next. Nothing here builds a board.

use std::collections::BTreeSet;

use crate::Rating;

/// The last puzzle's number. The first is 1.
pub const LAST: u32 = 999_999_999;
/// How many puzzles, from the first on, teach one [`Idea`] each.
pub const TEACHING: u32 = 60;
/// How many ratings puzzles have. After the teaching ones, the numbers take them in turn.
pub const GRADES: u32 = 14;

pub(crate) const EASIEST: Rating = Rating(800);
/// The points from one grade to the next.
pub(crate) const STEP: u16 = 100;
const HARDEST: Rating = rating_of_grade(GRADES - 1);
const TEACHING_PER_GRADE: u32 = 10;

/// How far below and above the player's rating the next puzzle may be.
const BELOW: u16 = 149;
const ABOVE: u16 = 50;
/// Wider for the first puzzle of each idea, so that no winning streak skips one.
const FIRST_BELOW: u16 = 300;

/// What a teaching puzzle teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Idea {
    /// Four equal tiles can be paired in several ways, and the obvious way strands the other two.
    FourOfAKind,
    /// A pair's only way is through a gap, and the obvious move slides a tile away from it.
    Corridor,
    /// The obvious move would win if nothing slid, but its slide buries tiles.
    Slide,
    /// The obvious move would win with no ice, but leaves tiles frozen.
    Ice,
    /// The obvious move opens the gates too soon, or leaves them shut when the key could go.
    Gates,
}

impl Idea {
    /// All five, as the first five puzzles teach them.
    pub const ALL: [Self; 5] =
        [Self::FourOfAKind, Self::Slide, Self::Ice, Self::Gates, Self::Corridor];
}

/// From 0, the easiest.
pub(crate) fn grade_of(number: u32) -> u32 {
    match number.checked_sub(TEACHING + 1) {
        Some(index) => index % GRADES,
        None => number.saturating_sub(1) / TEACHING_PER_GRADE,
    }
}

const fn rating_of_grade(grade: u32) -> Rating {
    Rating(EASIEST.0 + STEP * grade as u16)
}

/// The rating of the puzzle with this number.
pub fn rating_of(number: u32) -> Rating {
    rating_of_grade(grade_of(number))
}

/// What the puzzle with this number teaches, if it is one of the first [`TEACHING`].
pub fn idea_of(number: u32) -> Option<Idea> {
    // Each grade starts with another idea, as a strong player sees only its first few.
    let turn = || (number - 1 + 2 * grade_of(number)) as usize;
    (1..=TEACHING).contains(&number).then(|| Idea::ALL[turn() % Idea::ALL.len()])
}

/// The lowest number that the player has not seen, among the puzzles near their rating.
pub fn next(player: Rating, seen: &BTreeSet<u32>) -> u32 {
    let player = player.clamp(EASIEST, HARDEST).0;
    let suits = |number: &u32| {
        let below = if *number <= Idea::ALL.len() as u32 { FIRST_BELOW } else { BELOW };
        (player - below..=player + ABOVE).contains(&rating_of(*number).0) && !seen.contains(number)
    };
    (1..=LAST).find(suits).unwrap_or(LAST)
}
