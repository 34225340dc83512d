//! What each endless level sets out to be: its difficulty, its shift and its obstacles.

use lianliankan_rules::{Dice, Shift};

use super::ornament::Obstacle::{self, Gates, Ice, Stones};
use crate::journey::{DRAWN_CHAPTERS, LEVELS_PER_CHAPTER, chapter_of};

/// The difficulty at which each chapter starts, in turn.
const SWELL: [u32; 6] = [28, 32, 37, 42, 37, 32];
/// What each level of a chapter adds to that: two climbs, with a breather between them.
const WAVE: [u32; LEVELS_PER_CHAPTER] = [0, 4, 7, 10, 13, 16, 0, 8, 12, 15, 18, 22];
/// What each chapter has most of, in turn. Five themes meet six swells in every combination.
const THEMES: [&[Obstacle]; 5] = [&[Stones], &[Ice], &[Gates], &[], &[Gates, Ice]];
/// What the other levels have.
const OTHERS: [&[Obstacle]; 8] =
    [&[], &[], &[], &[Stones], &[Ice], &[Gates], &[Stones, Ice], &[Gates, Ice]];

/// The shifts that a chapter draws from, with those that make the easiest boards first.
const PACK: [Shift; 15] = [
    Shift::Out,
    Shift::OutX,
    Shift::None,
    Shift::OutY,
    Shift::ShearX,
    Shift::None,
    Shift::ShearY,
    Shift::None,
    Shift::InX,
    Shift::Left,
    Shift::Right,
    Shift::InY,
    Shift::Down,
    Shift::Up,
    Shift::In,
];
/// How many places a shift may stray from its order in the pack.
const STRAY: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Course {
    pub aim: u32,
    pub shift: Shift,
    pub obstacles: &'static [Obstacle],
}

impl Course {
    /// For a level past the drawn ones.
    pub fn of(number: usize, dice: &mut Dice) -> Self {
        let chapter = chapter_of(number) - DRAWN_CHAPTERS;
        let place = (number - 1) % LEVELS_PER_CHAPTER;
        let obstacles = match dice.below(2) {
            0 => THEMES[chapter % THEMES.len()],
            _ => OTHERS[dice.below(OTHERS.len())],
        };
        let aim = SWELL[chapter % SWELL.len()] + WAVE[place];
        Self { aim, shift: shift_of(chapter, place), obstacles }
    }

    /// The same course with obstacles drawn afresh.
    pub fn varied(self, dice: &mut Dice) -> Self {
        Self { obstacles: OTHERS[dice.below(OTHERS.len())], ..self }
    }
}

/// Each level of a chapter takes another shift from the pack, and the easier ones tend to take the
/// easier shifts.
fn shift_of(chapter: usize, place: usize) -> Shift {
    // No level has this seed.
    let mut dice = Dice::new(!(chapter as u64));
    let mut hand: Vec<_> = (0..PACK.len()).map(|card| (card + dice.below(STRAY), card)).collect();
    dice.shuffle(&mut hand);
    hand[..LEVELS_PER_CHAPTER].sort_unstable();
    let easier = (0..LEVELS_PER_CHAPTER).filter(|&it| (WAVE[it], it) < (WAVE[place], place));
    PACK[hand[easier.count()].1]
}
