//! What a player has won.

mod add;
mod days;
mod journey;
mod puzzles;
mod record;
mod tables;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use lianliankan_duel::Rival;
use lianliankan_levels::Topic;
use lianliankan_levels::classic::Pace;
pub use puzzles::Puzzles;
pub use record::Gains;
pub use tables::{BEST_RACES, BEST_RUNS, Outline, Run, Tally};

use crate::race::{Race, Winner};
use crate::{BoardSource, Mode, Nickname, Stars, Strip};

/// How many boards `Progress::boards_seen` holds.
pub const BOARDS_REMEMBERED: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Of each level up to the furthest that was cleared. One that was skipped has none.
    pub levels: Vec<Stars>,
    /// The best of the clean tries, in whole seconds.
    pub level_times: BTreeMap<usize, Duration>,
    /// Of each day whose board has been dealt.
    pub days: BTreeMap<i32, Stars>,
    /// Of the Dailies that were cleared last, with their days.
    pub strips: Vec<(i32, Strip)>,
    /// The boards seen last that nothing else here tells of, oldest first, each as its `mark`.
    pub boards_seen: Vec<u64>,
    /// The best clean win on each of the boards won last, oldest first.
    pub races: Vec<Race>,
    /// Who won against each friend, by the board's race number.
    pub friends: BTreeMap<Nickname, BTreeMap<u64, Winner>>,
    pub learnt: BTreeSet<Topic>,
    pub puzzles: Puzzles,
    pub rivals_beaten: BTreeSet<Rival>,

    /// Best first.
    pub runs: BTreeMap<Pace, Vec<Run>>,
    pub daily_time: Option<Duration>,
    pub free_times: BTreeMap<Outline, Duration>,
    pub tallies: BTreeMap<Mode, Tally>,
    /// Of the clean first tries, oldest first, in per cent of the simulated player's.
    pub speeds: Vec<u16>,
}

/// Today's, and enough for midnight and for a friend's tomorrow.
const MOST_STRIPS: usize = 3;

impl Progress {
    /// Of the Journey and the Dailies.
    pub fn total_stars(&self) -> usize {
        self.levels.iter().chain(self.days.values()).map(|stars| usize::from(stars.count)).sum()
    }

    pub fn strip(&self, source: BoardSource) -> Option<Strip> {
        self.strips.iter().find(|(day, _)| source == BoardSource::Day(*day)).map(|it| it.1)
    }

    /// The latest day's stays, however many earlier days are made up.
    fn add_strip(&mut self, day: i32, strip: Strip) {
        self.strips.retain(|it| it.0 != day);
        self.strips.push((day, strip));
        let latest = self.strips.iter().map(|it| it.0).max();
        if self.strips.len() > MOST_STRIPS {
            self.strips.remove(usize::from(Some(self.strips[0].0) == latest));
        }
    }

    /// Whether a game on this board would be a second try.
    pub fn has_seen(&self, source: BoardSource) -> bool {
        match source {
            BoardSource::Level(level) if self.level_stars(level).count > 0 => true,
            BoardSource::Day(day) => self.days.contains_key(&day),
            BoardSource::Puzzle(number) => self.puzzles.seen.contains(&number),
            _ => mark(source).is_some_and(|mark| self.boards_seen.contains(&mark)),
        }
    }

    pub fn see(&mut self, source: BoardSource) {
        match source {
            BoardSource::Day(day) => _ = self.days.entry(day).or_default(),
            BoardSource::Puzzle(number) => _ = self.puzzles.seen.insert(number),
            BoardSource::Mistake(_) => self.puzzles.forget(source),
            // Passing through a level on the map is no try, so one is marked when it is given up.
            BoardSource::Level(_) => {}
            _ => self.keep_mark(source),
        }
    }

    fn keep_mark(&mut self, source: BoardSource) {
        let Some(mark) = mark(source) else { return };
        self.boards_seen.retain(|other| *other != mark);
        self.boards_seen.push(mark);
        keep_last(&mut self.boards_seen, BOARDS_REMEMBERED);
    }

    /// Whether there is anything to clear.
    pub fn has_statistics(&self) -> bool {
        let has_times = self.daily_time.is_some() || !self.free_times.is_empty();
        has_times || !self.tallies.is_empty() || !self.runs.is_empty()
    }

    /// Empties the tables that compare different boards. What belongs to one board stays.
    pub fn clear_statistics(&mut self) {
        (self.runs, self.daily_time, self.free_times, self.tallies, self.speeds) =
            Default::default();
    }
}

/// Saves hold these. A high bit sets a level or a position apart from any Free play number.
fn mark(source: BoardSource) -> Option<u64> {
    match source {
        BoardSource::Free(board) => Some(board.number()),
        BoardSource::Stage { run, .. } => Some(run),
        BoardSource::Level(level) => Some(1 << 48 | level as u64),
        BoardSource::Position(fingerprint) => Some(1 << 49 | u64::from(fingerprint)),
        _ => None,
    }
}

fn keep_last<T>(list: &mut Vec<T>, most: usize) {
    list.drain(..list.len().saturating_sub(most));
}
