//! The arcade run: growing boards against a time bar.

use std::time::Duration;

use lianliankan_rules::{Deal, Dice, Recipe, Shift};
use serde::{Deserialize, Serialize};

pub use crate::vetted::{VETTED_RUNS, vetted_run};
use crate::{
    expected_time,
    opening::inviting_deal,
    pace::{NOTCH, round_up},
};

/// How many stages a run has.
pub const STAGES: usize = 5;
/// What a match gives back, never past a full bar.
pub const MATCH_BONUS: Duration = Duration::from_secs(2);
/// What a hint costs. Hints alone empty the bar, even if their matches earn the bonus.
pub const HINT_COST: Duration = Duration::from_secs(10);
/// Any steady bar outlasts one unlucky search.
const SHORTEST: Duration = Duration::from_secs(40);

/// How much time a run allows. The boards, the bonus and the hint's cost are the same at each.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pace {
    /// Longer bars.
    Relaxed,
    /// The bars of [`stage`].
    #[default]
    Steady,
    /// Shorter bars.
    Fast,
}

impl Pace {
    /// From the slowest to the fastest.
    pub const ALL: [Self; 3] = [Self::Relaxed, Self::Steady, Self::Fast];

    /// Each stage's bar, in percent of the steady one.
    fn percents(self) -> [u32; STAGES] {
        match self {
            Self::Relaxed => [150, 155, 165, 178, 188],
            Self::Steady => [100; STAGES],
            Self::Fast => [65; STAGES],
        }
    }
}

struct Plan {
    width: usize,
    height: usize,
    /// The bar and all the bonuses together, in percent of the expected time.
    slack: u32,
}

const PLANS: [Plan; STAGES] = [
    Plan { width: 5, height: 6, slack: 220 },
    Plan { width: 6, height: 7, slack: 180 },
    Plan { width: 7, height: 8, slack: 155 },
    Plan { width: 7, height: 10, slack: 135 },
    Plan { width: 8, height: 12, slack: 115 },
];

/// One board of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    /// The board, its shift and its proof.
    pub deal: Deal,
    /// The length of the bar, which starts full.
    pub time: Duration,
}

/// A stage of the run with this seed, from 0. Past the last stage, it is the last again.
pub fn stage(run: u64, stage: usize) -> Stage {
    stage_at(Pace::Steady, run, stage)
}

/// A [`stage`] with the bar of this pace.
pub fn stage_at(pace: Pace, run: u64, stage: usize) -> Stage {
    let stage = stage.min(STAGES - 1);
    let Plan { width, height, slack } = PLANS[stage];
    let mut dice = Dice::new(run);
    let mut shifts = Shift::ALL;
    dice.shuffle(&mut shifts[1..]);
    let seeds = [(); STAGES].map(|()| dice.seed());
    let recipe = Recipe { shift: shifts[stage], ..Recipe::new(width, height) };
    let deal = inviting_deal(&recipe, &mut Dice::new(seeds[stage]));

    // The last match earns nothing: it ends the stage.
    let matches = deal.line.len() as u32 - 1;
    let needed = (expected_time(&deal) * slack / 100).saturating_sub(MATCH_BONUS * matches);
    let emptied_by_hints = (HINT_COST - MATCH_BONUS) * matches - NOTCH;
    let steady = round_up(needed.clamp(SHORTEST, emptied_by_hints));
    let paced = steady * pace.percents()[stage] / 100;
    Stage { time: round_up(paced.min(emptied_by_hints)), deal }
}
