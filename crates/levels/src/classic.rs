//! The arcade run: growing boards against a time bar.

use std::time::Duration;

use lianliankan_rules::{Deal, Dice, Recipe, Shift};
use serde::{Deserialize, Serialize};

use crate::{expected_time, opening::inviting_deal};

/// How many stages a run has.
pub const STAGES: usize = 5;
/// What a match gives back, never past a full bar.
pub const MATCH_BONUS: Duration = Duration::from_secs(2);
/// What a hint costs. Hints alone empty the bar, even if their matches earn the bonus.
pub const HINT_COST: Duration = Duration::from_secs(10);
/// Each stage after the first has its share of the shifts that move tiles.
const SHIFTS_PER_STAGE: usize = (Shift::ALL.len() - 1) / (STAGES - 1);
/// The most deals that are tried for one stage.
const CANDIDATES: usize = 12;
const NEAR_PERCENT: u32 = 5;

/// How much time a run allows. The boards, the bonus and the hint's cost are the same at each.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// Longer bars.
    Relaxed,
    /// Bars that the simulated player just beats.
    #[default]
    Steady,
    /// Shorter bars.
    Fast,
}

impl Pace {
    /// From the slowest to the fastest.
    pub const ALL: [Self; 3] = [Self::Relaxed, Self::Steady, Self::Fast];

    /// Each stage's bar, in seconds. They grow, but more slowly than the boards.
    fn bars(self) -> [u64; STAGES] {
        match self {
            Self::Relaxed => [110, 150, 195, 240, 325],
            Self::Steady => [70, 95, 120, 140, 185],
            Self::Fast => [50, 65, 80, 95, 125],
        }
    }
}

struct Plan {
    width: usize,
    height: usize,
    /// The [`expected_time`] that suits the bars, in seconds.
    aim: u64,
}

const PLANS: [Plan; STAGES] = [
    Plan { width: 5, height: 6, aim: 42 },
    Plan { width: 6, height: 7, aim: 70 },
    Plan { width: 7, height: 8, aim: 106 },
    Plan { width: 7, height: 10, aim: 150 },
    Plan { width: 8, height: 12, aim: 238 },
];

/// One board of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    /// The board, its shift and its proof.
    pub deal: Deal,
    /// The length of the bar, which starts full.
    pub time: Duration,
}

/// A stage, from 0, of the run with this seed. Past the last stage, it is the last again.
pub fn stage(pace: Pace, run: u64, index: usize) -> Stage {
    let index = index.min(STAGES - 1);
    let mut dice = Dice::new(run);
    let mut all = Shift::ALL;
    let (still, moving) = all.split_at_mut(1);
    dice.shuffle(moving);
    // No two stages choose from the same shifts, so none has to know what another took.
    let shifts = match index {
        0 => &*still,
        _ => &moving[(index - 1) * SHIFTS_PER_STAGE..][..SHIFTS_PER_STAGE],
    };
    let seeds = [(); STAGES].map(|()| dice.seed());
    let deal = PLANS[index].best_fit(shifts, &mut Dice::new(seeds[index]));
    Stage { deal, time: Duration::from_secs(pace.bars()[index]) }
}

impl Plan {
    /// The first deal that is near enough to the aim, or else the nearest.
    fn best_fit(&self, shifts: &[Shift], dice: &mut Dice) -> Deal {
        let (aim, mut misses) = (Duration::from_secs(self.aim), Vec::new());
        for &shift in shifts.iter().cycle().take(CANDIDATES) {
            let recipe = Recipe { shift, ..Recipe::new(self.width, self.height) };
            let deal = inviting_deal(&recipe, dice).expect("a rectangle can be dealt");
            let miss = expected_time(&deal).abs_diff(aim);
            if miss <= aim * NEAR_PERCENT / 100 {
                return deal;
            }
            misses.push((miss, deal));
        }
        misses.into_iter().min_by_key(|&(miss, _)| miss).expect("there are candidates").1
    }
}
