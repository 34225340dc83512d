//! The tables of bests and counts.

use std::time::Duration;

use lianliankan_levels::FreeBoard;
use lianliankan_levels::classic::Pace;

use super::{Progress, keep_last};
use crate::race::Race;
use crate::{BoardSource, Mode};

/// The length of each pace's table of Classic runs.
pub const BEST_RUNS: usize = 5;
/// How many of the boards won last keep their best race.
pub const BEST_RACES: usize = 20;

/// A Classic run that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub score: u32,
    pub stages_cleared: usize,
    pub time: Duration,
    /// A new run took its place.
    pub was_given_up: bool,
}

/// One mode's counts. A Classic run is one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    /// First tries won in a row, up to the last one.
    pub streak: u32,
    pub best_streak: u32,
}

/// What a Free play board's time is filed under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outline {
    /// A drawn shape has fewer tiles than its rectangle.
    pub is_shape: bool,
    pub width: usize,
    pub height: usize,
}

impl From<FreeBoard> for Outline {
    fn from(board: FreeBoard) -> Self {
        let (width, height) = board.dimensions();
        Self { is_shape: board.shape.is_some(), width, height }
    }
}

impl Progress {
    pub fn runs_at(&self, pace: Pace) -> &[Run] {
        self.runs.get(&pace).map_or(&[], Vec::as_slice)
    }

    /// Of any pace.
    pub fn best_run(&self) -> Option<(Pace, &Run)> {
        let firsts = self.runs.iter().filter_map(|(pace, runs)| Some((*pace, runs.first()?)));
        firsts.max_by_key(|(_, run)| run.score)
    }

    pub fn tally(&self, mode: Mode) -> Tally {
        self.tallies.get(&mode).copied().unwrap_or_default()
    }

    /// The time to beat on a board, in the modes that keep one.
    pub fn best_time(&self, source: BoardSource) -> Option<Duration> {
        match source {
            BoardSource::Level(level) => self.level_times.get(&level).copied(),
            BoardSource::Day(_) => self.daily_time,
            BoardSource::Free(board) => self.free_times.get(&board.into()).copied(),
            _ => None,
        }
    }

    pub fn best_race(&self, source: BoardSource) -> Option<&Race> {
        self.races.iter().find(|race| race.source() == source)
    }

    /// Says whether it is the best at its pace.
    pub(super) fn add_run(&mut self, pace: Pace, run: Run) -> bool {
        let table = self.runs.entry(pace).or_default();
        let place = table.partition_point(|other| other.score >= run.score);
        table.insert(place, run);
        table.truncate(BEST_RUNS);
        place == 0
    }

    pub(super) fn add_race(&mut self, race: Race) {
        let best = self.best_race(race.source()).filter(|old| old.time() <= race.time());
        let best = best.cloned().unwrap_or(race);
        self.races.retain(|old| old.source() != best.source());
        self.races.push(best);
        keep_last(&mut self.races, BEST_RACES);
    }

    pub(super) fn add_daily_time(&mut self, time: Duration) -> bool {
        beat(self.daily_time.get_or_insert(Duration::MAX), time)
    }

    pub(super) fn add_free_time(&mut self, outline: Outline, time: Duration) -> bool {
        beat(self.free_times.entry(outline).or_insert(Duration::MAX), time)
    }
}

/// Keeps the shorter, and says whether that is `time`.
pub(super) fn beat(best: &mut Duration, time: Duration) -> bool {
    let is_beaten = time < *best;
    *best = time.min(*best);
    is_beaten
}
