mod book;
mod merge;
mod packed;
mod repair;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use lianliankan_levels::{FreePlay, classic, journey};
use serde::{Deserialize, Serialize};

pub(crate) use self::packed::Packed;
use crate::{BoardSource, Mode};

/// The length of the table of best Classic runs.
pub const BEST_RUNS: usize = 5;

/// One mode's counts. A Classic run is one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    /// Unaided wins in a row.
    pub streak: u32,
    pub best_streak: u32,
}

/// A finished, unaided Classic run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub score: u32,
    pub stages_cleared: usize,
    pub time: Duration,
}

/// How a Classic run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RunEnd {
    /// Every stage was cleared.
    Won,
    TimedOut,
    /// A new run took its place.
    GivenUp,
    /// It was not won, and the save does not say why.
    #[serde(other)]
    Unknown,
}

/// What a player has won.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The best stars of each cleared level. Levels open in order.
    stars: Vec<u8>,
    days_seen: BTreeSet<i32>,
    days_won: BTreeMap<i32, u8>,
    runs: Vec<Run>,
    tallies: BTreeMap<Mode, Tally>,
    daily_time: Option<Duration>,
    /// By index into [`FreePlay::SIZES`].
    free_times: BTreeMap<usize, Duration>,
    /// Of the runs that were not won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    run_ends: Vec<(Run, RunEnd)>,
    /// How often the statistics were cleared, which tells a merge not to bring them back.
    #[serde(default, skip_serializing_if = "is_zero")]
    clears: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Progress {
    /// A level's best stars, or 0 if it has not been cleared.
    pub fn stars(&self, level: usize) -> u8 {
        level.checked_sub(1).and_then(|index| self.stars.get(index)).map_or(0, |stars| *stars)
    }

    pub fn total_stars(&self) -> usize {
        self.stars.iter().copied().map(usize::from).sum()
    }

    /// The furthest level that can be played.
    pub fn frontier(&self) -> usize {
        (self.stars.len() + 1).min(journey::LEVELS)
    }

    /// A Daily board's best stars, or 0 if it has not been cleared.
    pub fn day_stars(&self, day: i32) -> u8 {
        self.days_won.get(&day).map_or(0, |stars| *stars)
    }

    /// Daily boards cleared in a row. Today's does not break the streak until the day is over.
    pub fn daily_streak(&self, today: i32) -> usize {
        let last = if self.day_stars(today) > 0 { today } else { today.saturating_sub(1) };
        (i32::MIN..=last).rev().take_while(|day| self.day_stars(*day) > 0).count()
    }

    pub fn best_daily_streak(&self) -> usize {
        let days: Vec<i32> = self.days_won.keys().copied().collect();
        days.chunk_by(|day, next| day + 1 == *next).map(<[i32]>::len).max().unwrap_or(0)
    }

    /// The best Classic runs, best first.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// How one of the [`runs`](Self::runs) ended.
    pub fn run_end(&self, run: &Run) -> RunEnd {
        let noted = self.run_ends.iter().find(|(other, _)| other == run);
        let won = run.stages_cleared == classic::STAGES;
        if won { RunEnd::Won } else { noted.map_or(RunEnd::Unknown, |(_, end)| *end) }
    }

    pub fn tally(&self, mode: Mode) -> Tally {
        self.tallies.get(&mode).copied().unwrap_or_default()
    }

    pub fn daily_time(&self) -> Option<Duration> {
        self.daily_time
    }

    /// The best time on each Free play size, smallest first.
    pub fn free_times(&self) -> impl Iterator<Item = ((usize, usize), Duration)> {
        self.free_times.iter().map(|(size, time)| (FreePlay::SIZES[*size], *time))
    }

    /// The time to beat on a board, in the modes that keep one.
    pub fn best_time(&self, source: BoardSource) -> Option<Duration> {
        match source {
            BoardSource::Day(_) => self.daily_time,
            BoardSource::Free { board, .. } => self.free_times.get(&board.size).copied(),
            _ => None,
        }
    }

    /// Whether there is anything to clear.
    pub fn has_statistics(&self) -> bool {
        let has_times = self.daily_time.is_some() || !self.free_times.is_empty();
        has_times || !self.tallies.is_empty() || !self.runs.is_empty()
    }

    pub(crate) fn has_seen_day(&self, day: i32) -> bool {
        self.days_seen.contains(&day)
    }
}

const NEVER: Duration = Duration::MAX;

fn beat(best: &mut Duration, time: Duration) -> bool {
    let beaten = time < *best;
    *best = time.min(*best);
    beaten
}
