//! Endless levels made ahead of time, since one can take longer to make than a frame lasts.

use lianliankan_levels::journey::{self, DRAWN_LEVELS, LAST_LEVEL};
use lianliankan_rules::{Cell, Deal, Game, Shift};
use serde::{Deserialize, Serialize};

use crate::{BoardSource, Career, Round};

/// A level that has been made. It is plain data, so it can come from another thread or process.
///
/// ```
/// # use lianliankan_career::{Career, ReadyLevel};
/// # let mut career = Career::new(1);
/// while let Some(level) = career.level_to_make().and_then(ReadyLevel::make) {
///     career.keep_ready(level);
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadyLevel {
    number: usize,
    board: String,
    shift: Shift,
    line: Vec<[Cell; 2]>,
}

impl ReadyLevel {
    /// The slow part of starting a level. `None` if there is no such level.
    pub fn make(number: usize) -> Option<Self> {
        let Deal { board, shift, line } = journey::any_level(number)?.deal;
        Some(Self { number, board: board.to_string(), shift, line })
    }

    fn deal(&self) -> Option<Deal> {
        Some(Deal { board: self.board.parse().ok()?, shift: self.shift, line: self.line.clone() })
    }
}

impl Career {
    /// An endless level that the player may start soon, and that is not yet ready.
    pub fn level_to_make(&self) -> Option<usize> {
        self.likely_levels().find(|number| self.ready_level(*number).is_none())
    }

    /// Holds a level, unsaved, so that starting it is quick. Any other is made when it is started.
    pub fn keep_ready(&mut self, level: ReadyLevel) {
        let likely: Vec<_> = self.likely_levels().collect();
        self.ready.retain(|old| old.number != level.number && likely.contains(&old.number));
        self.ready.push(level);
    }

    /// The same round whether its level is ready or not.
    pub(super) fn fresh_round(&mut self, source: BoardSource) -> Option<Round> {
        let seed = self.draw();
        match level_of(source).and_then(|number| self.ready_level(number)?.deal()) {
            Some(deal) => Some(Round::new(source, Game::from_deal(deal, seed), None)),
            None => Round::deal(source, seed),
        }
    }

    fn ready_level(&self, number: usize) -> Option<&ReadyLevel> {
        self.ready.iter().find(|level| level.number == number)
    }

    /// Where Continue, Next, Restart and skipping ahead lead.
    fn likely_levels(&self) -> impl Iterator<Item = usize> {
        let played = self.rounds.iter().rev().find_map(|round| level_of(round.source()));
        let (next, skip) = (self.progress.next_level(), self.progress.skip_level());
        let levels = [Some(next), played.map(|level| level + 1), played, skip].into_iter();
        levels.flatten().filter(|level| (DRAWN_LEVELS + 1..=LAST_LEVEL).contains(level))
    }
}

fn level_of(source: BoardSource) -> Option<usize> {
    match source {
        BoardSource::Level(number) => Some(number),
        _ => None,
    }
}
