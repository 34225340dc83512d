//! Progress in the shape that is exported. Its fields are known by their order alone, so any change
//! to them, or to a type in them, needs a new [`transfer::VERSION`](crate::transfer::VERSION).

use std::collections::BTreeMap;
use std::time::Duration;

use lianliankan_levels::{FreePlay, classic, journey};
use serde::{Deserialize, Serialize};

use super::{BEST_RUNS, Progress, Run, RunEnd, Tally};
use crate::Mode;

#[derive(Serialize, Deserialize)]
pub(crate) struct Packed {
    stars: Vec<u8>,
    /// From each day seen to the next, beginning at day 0. Apart from the stars, they deflate well.
    day_steps: Vec<i32>,
    /// Of each day seen, and 0 if it was not won.
    day_stars: Vec<u8>,
    runs: Vec<(Run, RunEnd)>,
    tallies: Vec<(Mode, Tally)>,
    daily_time: Option<Duration>,
    free_times: Vec<(usize, Duration)>,
}

impl Progress {
    pub(crate) fn pack(&self) -> Packed {
        let step =
            |last: &mut i32, &day: &i32| Some(day.wrapping_sub(std::mem::replace(last, day)));
        Packed {
            stars: self.stars.clone(),
            day_steps: self.days_seen.iter().scan(0, step).collect(),
            day_stars: self.days_seen.iter().map(|day| self.day_stars(*day)).collect(),
            runs: self.runs.iter().map(|run| (*run, self.run_end(run))).collect(),
            tallies: self.tallies.clone().into_iter().collect(),
            daily_time: self.daily_time,
            free_times: self.free_times.clone().into_iter().collect(),
        }
    }
}

impl Packed {
    /// `None` if it breaks a rule that a save must keep.
    pub fn unpack(self) -> Option<Progress> {
        if !self.is_sound() {
            return None;
        }
        let walk = |day: &mut i32, step: &i32| {
            *day = day.wrapping_add(*step);
            Some(*day)
        };
        let days: BTreeMap<_, _> =
            self.day_steps.iter().scan(0, walk).zip(self.day_stars).collect();
        let mut progress = Progress {
            stars: self.stars,
            days_seen: days.keys().copied().collect(),
            days_won: days.into_iter().filter(|(_, stars)| *stars > 0).collect(),
            tallies: self.tallies.into_iter().collect(),
            daily_time: self.daily_time,
            free_times: self.free_times.into_iter().collect(),
            ..Progress::default()
        };
        self.runs.into_iter().for_each(|(run, end)| _ = progress.rank(run, end));
        Some(progress)
    }

    fn is_sound(&self) -> bool {
        self.stars.len() <= journey::LEVELS
            && self.stars.iter().all(|stars| (1..=3).contains(stars))
            && self.day_stars.len() == self.day_steps.len()
            && self.day_stars.iter().all(|stars| *stars <= 3)
            && self.runs.len() <= BEST_RUNS
            && self.runs.iter().all(|(run, _)| run.stages_cleared <= classic::STAGES)
            && self.free_times.iter().all(|(size, _)| *size < FreePlay::SIZES.len())
    }
}
