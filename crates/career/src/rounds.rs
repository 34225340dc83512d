//! The games under way.

use crate::{BoardSource, Mode, Round};

/// How many days can have a game under way. Another mode has one, or more after an import.
pub const MOST_DAILIES: usize = 31;

/// In the order in which they were last played. Only the last may have ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rounds(pub Vec<Round>);

impl Rounds {
    /// The round that was played last, finished or not.
    pub fn current(&self) -> Option<&Round> {
        self.0.last()
    }

    /// Those with more to play.
    pub fn open(&self) -> impl DoubleEndedIterator<Item = &Round> {
        self.0.iter().filter(|round| round.is_open())
    }

    pub fn on(&self, source: BoardSource) -> Option<&Round> {
        self.open().find(|round| round.source == source)
    }

    pub fn last_of(&self, mode: Mode) -> Option<&Round> {
        self.open().rfind(|round| round.source.mode() == mode)
    }

    /// Those that must make way for a new game of this mode.
    pub fn replaced_by(&self, mode: Mode) -> impl Iterator<Item = &Round> {
        let room = if mode == Mode::Daily { MOST_DAILIES - 1 } else { 0 };
        self.open().rev().filter(move |round| round.source.mode() == mode).skip(room)
    }

    /// Makes the game under way on this board the current one.
    pub fn resume(&mut self, source: BoardSource) -> bool {
        self.take(source).map(|round| self.push(round)).is_some()
    }

    pub(crate) fn take(&mut self, source: BoardSource) -> Option<Round> {
        let index = self.0.iter().position(|round| round.is_open() && round.source == source)?;
        Some(self.0.remove(index))
    }

    pub(crate) fn push(&mut self, round: Round) {
        self.0.retain(Round::is_open);
        self.0.push(round);
    }
}
