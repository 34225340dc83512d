//! The player's rating, and which puzzle comes next.

use std::collections::BTreeSet;

use lianliankan_puzzles::{Rating, next, rating_of};
use lianliankan_rules::Deal;

use super::add::add_before;
use super::keep_last;
use crate::{BoardSource, Dealt, fingerprint};

/// By then the answer has been forgotten, and the idea has not.
const DAYS_UNTIL_RETURN: i32 = 3;
const MOST_MISTAKES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Puzzles {
    pub rating: Rating,
    /// How many tries have moved it.
    pub rated: u32,
    pub seen: BTreeSet<u32>,
    /// Positions that the player lost, oldest first, each with its day.
    pub mistakes: Vec<(i32, Deal)>,
}

impl Puzzles {
    /// A mistake that is due to come back, or else a new puzzle near the rating.
    pub fn next(&self, today: i32) -> BoardSource {
        let is_due = |(day, _): &&(i32, Deal)| today.saturating_sub(*day) >= DAYS_UNTIL_RETURN;
        let due = self.mistakes.iter().find(is_due).map(|(_, deal)| source_of(deal));
        due.unwrap_or_else(|| BoardSource::Puzzle(next(self.rating, &self.seen)))
    }

    /// What follows this puzzle if it is won, lost or not rated.
    pub fn after(&self, number: u32) -> [BoardSource; 3] {
        let [won, lost] =
            [true, false].map(|it| self.rating.after(rating_of(number), it, self.rated));
        [won, lost, self.rating].map(|rating| BoardSource::Puzzle(next(rating, &self.seen)))
    }

    pub fn keep_mistake(&mut self, day: i32, deal: Deal) {
        if self.mistake(source_of(&deal)).is_none() {
            self.mistakes.push((day, deal));
            keep_last(&mut self.mistakes, MOST_MISTAKES);
        }
    }

    pub fn mistake(&self, source: BoardSource) -> Option<Dealt> {
        let (_, deal) = self.mistakes.iter().find(|(_, deal)| source_of(deal) == source)?;
        Some(Dealt { source, deal: deal.clone(), limit: None })
    }

    pub(super) fn forget(&mut self, source: BoardSource) {
        self.mistakes.retain(|(_, deal)| source_of(deal) != source);
    }

    /// Gives the change.
    pub(crate) fn rate(&mut self, number: u32, is_won: bool) -> i32 {
        let before = self.rating;
        self.rating = before.after(rating_of(number), is_won, self.rated);
        self.rated = self.rated.saturating_add(1);
        i32::from(self.rating.0) - i32::from(before.0)
    }

    /// The rating that rests on more tries is the better known.
    pub(super) fn add(&mut self, other: &Self) {
        if other.rated > self.rated {
            (self.rating, self.rated) = (other.rating, other.rated);
        }
        self.seen.extend(&other.seen);
        add_before(&mut self.mistakes, &other.mistakes, MOST_MISTAKES, |(_, deal)| source_of(deal));
    }
}

fn source_of(deal: &Deal) -> BoardSource {
    BoardSource::Mistake(fingerprint(&deal.board, deal.shift))
}
