use lianliankan_career::{self as career, Pictures};
use lianliankan_puzzles::Rating;
use lianliankan_rules::Deal;
use serde::{Deserialize, Serialize};

use super::Faults;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Puzzles {
    /// With the tries that have moved it, if any has.
    rating: Option<(u16, u32)>,
    /// From each number seen to the next, beginning at 0.
    seen_steps: Vec<u32>,
    /// Each with its day.
    mistakes: Vec<(i32, Deal)>,
}

impl Puzzles {
    pub fn of(all: &career::Puzzles) -> Self {
        let before = [&0].into_iter().chain(&all.seen);
        Self {
            rating: (all.rated > 0).then_some((all.rating.0, all.rated)),
            seen_steps: all.seen.iter().zip(before).map(|(number, last)| number - last).collect(),
            mistakes: all.mistakes.clone(),
        }
    }

    pub fn puzzles(mut self, faults: &mut Faults) -> career::Puzzles {
        let (rating, rated) =
            self.rating.map(|(it, rated)| (Rating(it), rated)).unwrap_or_default();
        let walk = |number: &mut u32, step| {
            *number = number.checked_add(step)?;
            Some(*number)
        };
        self.mistakes.retain(|(_, deal)| faults.check(Pictures::of(&deal.board).is_ok()));
        let seen = self.seen_steps.into_iter().scan(0, walk).collect();
        career::Puzzles { rating, rated, seen, mistakes: self.mistakes }
    }
}
