use lianliankan_levels::repaint;
use lianliankan_rules::{Board, Deal, Dice, Shift, Verdict, solve};

use crate::{Kind, LAST, Rating, TEACHING, numbers::grade_of, rating_of};

/// A shift and a board on each line: the teaching puzzles, and then a spare for each grade.
const STORED: &str = include_str!("../../../assets/puzzles.txt");
/// How many climbs a number gets before it takes its grade's spare.
const CLIMBS: usize = 60;
/// How many of the pictures are used, from the easiest to tell apart. The next is a snowflake, which
/// cannot be seen under ice.
const PICTURES: usize = 15;

/// A small board on which the obvious move loses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// From 1 to [`LAST`].
    pub number: u32,
    /// The board and the shift are the same in every release. The line may not be.
    pub deal: Deal,
    /// How hard a model of a player finds it.
    pub rating: Rating,
}

/// The puzzle with this number, from 1 to [`LAST`]. It can take longer than a frame.
pub fn puzzle(number: u32) -> Option<Puzzle> {
    let (board, shift) = match number {
        1..=TEACHING => stored(number - 1),
        _ if (1..=LAST).contains(&number) => {
            built(number).or_else(|| stored(TEACHING + grade_of(number)))
        }
        _ => None,
    }?;
    let board = repaint(&board, &[], PICTURES, number.into());
    // A puzzle has so few positions that the search needs no limit.
    let Verdict::Clearable(line) = solve(&board, shift, u64::MAX) else { return None };
    Some(Puzzle { number, deal: Deal { board, shift, line }, rating: rating_of(number) })
}

/// What the climbs make of a number, unless they all fail. Tools count how often they do.
pub fn built(number: u32) -> Option<(Board, Shift)> {
    let mut dice = Dice::new(number.into());
    (0..CLIMBS).find_map(|_| {
        let kind = Kind::random(grade_of(number), &mut dice);
        Some((kind.climb(rating_of(number), &mut dice)?, kind.shift))
    })
}

fn stored(index: u32) -> Option<(Board, Shift)> {
    let (shift, board) = STORED.lines().nth(index as usize)?.split_once(' ')?;
    board.parse().ok().zip(shift.parse().ok())
}

#[cfg(test)]
mod tests {
    use lianliankan_coach::Position;
    use plain::Study;

    use super::{STORED, TEACHING, grade_of, rating_of, stored};
    use crate::GRADES;

    /// No number is known to need one.
    #[test]
    fn each_spare_is_a_puzzle_of_its_grade() {
        assert_eq!(STORED.lines().count() as u32, TEACHING + GRADES);
        for number in (TEACHING + 1..).take(GRADES as usize) {
            let (board, shift) = stored(TEACHING + grade_of(number)).unwrap();
            Study::of_puzzle(&Position { board, shift }.prove().unwrap(), rating_of(number).0);
        }
    }
}
