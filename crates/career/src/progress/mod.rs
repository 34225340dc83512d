mod book;
mod feats;
mod journey;
mod merge;
mod packed;
mod repair;
mod runs;
mod tally;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use lianliankan_levels::FreePlay;
use lianliankan_levels::classic::Pace;
use serde::{Deserialize, Serialize};

use self::feats::Feats;
pub(crate) use self::packed::{Packed, PackedMore};
pub use self::runs::{BEST_RUNS, Run, RunEnd};
use self::tally::Ledger;
pub use self::tally::Tally;
use crate::BoardSource;
use crate::save::is_default;

/// What a player has won.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The best stars of each level up to the furthest that was cleared, and 0 for one skipped.
    stars: Vec<u8>,
    #[serde(default, skip_serializing_if = "Feats::is_empty")]
    feats: Feats,
    days_seen: BTreeSet<i32>,
    days_won: BTreeMap<i32, u8>,
    /// At the middle pace.
    runs: Vec<Run>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    other_runs: BTreeMap<Pace, Vec<Run>>,
    tallies: BTreeMap<Ledger, Tally>,
    daily_time: Option<Duration>,
    /// By index into [`FreePlay::SIZES`].
    free_times: BTreeMap<usize, Duration>,
    /// Of the runs that were not won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    run_ends: Vec<(Run, RunEnd)>,
    /// How often the statistics were cleared, which tells a merge not to bring them back.
    #[serde(default, skip_serializing_if = "is_default")]
    clears: u32,
}

impl Progress {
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
            BoardSource::Level(level) => self.level_time(level),
            BoardSource::Day(_) => self.daily_time,
            BoardSource::Free { board, .. } => self.free_times.get(&board.size_class()).copied(),
            _ => None,
        }
    }

    /// Whether there is anything to clear.
    pub fn has_statistics(&self) -> bool {
        let has_times = self.daily_time.is_some() || !self.free_times.is_empty();
        has_times || !self.tallies.is_empty() || self.all_runs().next().is_some()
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
