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
    [&[], &[], &[], &[Stones], &[Ice], &[Gates], &[Stones, Ice], &[Stones, Gates]];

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
        // A chapter deals its shifts as from a pack, in which boards that stand still come thrice.
        let mut shifts = [&Shift::ALL[..], &[Shift::None; 2]].concat();
        Dice::new(!(chapter as u64)).shuffle(&mut shifts);
        let obstacles = match dice.below(2) {
            0 => THEMES[chapter % THEMES.len()],
            _ => OTHERS[dice.below(OTHERS.len())],
        };
        Self { aim: SWELL[chapter % SWELL.len()] + WAVE[place], shift: shifts[place], obstacles }
    }
}
