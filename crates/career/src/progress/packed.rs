//! Progress in the shape that is exported. Its fields are known by their order alone, so any change
//! to them, or to a type in them, needs a new [`transfer::VERSION`](crate::transfer::VERSION).

use std::collections::BTreeMap;
use std::time::Duration;

use lianliankan_levels::classic::Pace;
use serde::{Deserialize, Serialize};

use super::feats::{Feat, Feats};
use super::{Ledger, Progress, Run, RunEnd, Tally};

/// All of format 1.
#[derive(Serialize, Deserialize)]
pub(crate) struct Packed {
    stars: Vec<u8>,
    /// From each day seen to the next, beginning at day 0. Apart from the stars, they deflate well.
    day_steps: Vec<i32>,
    /// Of each day seen, and 0 if it was not won.
    day_stars: Vec<u8>,
    runs: Vec<(Run, RunEnd)>,
    tallies: Vec<(Ledger, Tally)>,
    daily_time: Option<Duration>,
    free_times: Vec<(usize, Duration)>,
}

/// What format 2 puts after it.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct PackedMore {
    feats: Vec<Feat>,
    other_runs: Vec<(Pace, Run, RunEnd)>,
}

impl Progress {
    pub(crate) fn pack(&self) -> (Packed, PackedMore) {
        let step =
            |last: &mut i32, &day: &i32| Some(day.wrapping_sub(std::mem::replace(last, day)));
        let packed = Packed {
            stars: self.stars.clone(),
            day_steps: self.days_seen.iter().scan(0, step).collect(),
            day_stars: self.days_seen.iter().map(|day| self.day_stars(*day)).collect(),
            runs: self.runs.iter().map(|run| (*run, self.run_end(run))).collect(),
            tallies: self.tallies.clone().into_iter().collect(),
            daily_time: self.daily_time,
            free_times: self.free_times.clone().into_iter().collect(),
        };
        let other_runs = self.all_runs().filter(|(pace, _)| *pace != Pace::Steady);
        let other_runs = other_runs.map(|(pace, run)| (pace, run, self.run_end(&run))).collect();
        (packed, PackedMore { feats: self.feats.0.clone(), other_runs })
    }
}

impl Packed {
    /// `None` if it breaks a rule that a save must keep.
    pub fn unpack(self, more: PackedMore) -> Option<Progress> {
        if self.day_stars.len() != self.day_steps.len() {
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
            feats: Feats(more.feats),
            days_seen: days.keys().copied().collect(),
            days_won: days.into_iter().filter(|(_, stars)| *stars > 0).collect(),
            tallies: self.tallies.into_iter().collect(),
            daily_time: self.daily_time,
            free_times: self.free_times.into_iter().collect(),
            ..Progress::default()
        };
        let runs = self.runs.into_iter().map(|(run, end)| (Pace::Steady, run, end));
        let runs: Vec<_> = runs.chain(more.other_runs).collect();
        runs.iter().for_each(|&(pace, run, end)| _ = progress.rank(pace, run, end));
        let mut mended = progress.clone();
        mended.mend();
        (mended == progress && runs.len() == progress.all_runs().count()).then_some(progress)
    }
}
