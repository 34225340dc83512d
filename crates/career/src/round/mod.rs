mod help;
mod pace;
mod play;
mod score;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::time::Duration;

pub use help::Help;
use lianliankan_coach::Attempt;
use lianliankan_levels::journey::TEACHING_LEVELS;
use lianliankan_rules::{Game, TileId};
pub use pace::{Stretch, Strip};
pub use play::Move;
pub use score::Score;

use crate::race::{Race, Tenths};
use crate::{BoardSource, Clock, Gains, Mode, Stars};

/// One try at one board, with its clock, its score and the help that it has had.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub source: BoardSource,
    pub game: Game,
    pub clock: Clock,
    pub score: Score,
    pub is_first_try: bool,
    pub helps: BTreeSet<Help>,
    /// Played or shown.
    pub hints: u32,
    /// The pair that was shown for the board as it stands.
    pub shown: Option<[TileId; 2]>,
    /// When each pair was cleared.
    pub times: Vec<Tenths>,
    pub ghost: Option<Race>,
    pub carried: Carried,
    pub dead_ends: u32,
    /// The moves that led to the last of them.
    pub last_dead_end: Option<Attempt>,
    /// What its end added to the progress.
    pub gains: Gains,
}

/// What the earlier stages of a Classic run came to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Carried {
    pub points: u32,
    pub hints: u32,
    pub played: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    TimedOut,
    /// A puzzle met a dead end.
    Stuck,
}

impl Round {
    pub fn new(source: BoardSource, game: Game, limit: Option<Duration>) -> Self {
        Self {
            source,
            game,
            clock: Clock::new(limit),
            score: Score::default(),
            is_first_try: true,
            helps: BTreeSet::new(),
            hints: 0,
            shown: None,
            times: Vec::new(),
            ghost: None,
            carried: Carried::default(),
            dead_ends: 0,
            last_dead_end: None,
            gains: Gains::default(),
        }
    }

    /// Makes this the stage that follows `last`.
    pub(crate) fn carry_on_from(&mut self, last: Self) {
        let (points, hints, played) = (last.score.points, last.hints, last.clock.played);
        self.carry(Carried { points, hints, played });
        (self.helps, self.is_first_try) = (last.helps, last.is_first_try);
        (self.dead_ends, self.last_dead_end) = (last.dead_ends, last.last_dead_end);
    }

    /// A new try at the same board.
    pub(crate) fn tried_again(&self) -> Self {
        let mut fresh = Self::new(self.source, self.game.clone(), self.clock.limit);
        fresh.game.restart();
        fresh.carry(self.carried);
        Self { is_first_try: false, ghost: self.ghost.clone(), ..fresh }
    }

    fn carry(&mut self, carried: Carried) {
        self.carried = carried;
        (self.score.points, self.hints) = (carried.points, carried.hints);
        self.clock.played = carried.played;
        self.helps.extend((carried.hints > 0).then_some(Help::Hint));
    }

    /// Whether there is something to lose.
    pub fn is_begun(&self) -> bool {
        let is_later_stage = matches!(self.source, BoardSource::Stage { stage: 1.., .. });
        self.game.can_undo() || self.game.can_redo() || is_later_stage
    }

    /// Greater for the game that has come further, of two on one board or in one Classic run.
    pub fn headway(&self) -> impl Ord + use<> {
        let stage = if let BoardSource::Stage { stage, .. } = self.source { stage } else { 0 };
        (stage, Reverse(self.game.board().tile_count()))
    }

    pub fn is_timed(&self) -> bool {
        self.clock.limit.is_some()
    }

    /// Whether it is one of the levels that teach, which always give every star.
    pub fn is_teaching(&self) -> bool {
        matches!(self.source, BoardSource::Level(..=TEACHING_LEVELS))
    }

    /// Whether each star is in reach: those for clearing, for no hint, and for no shuffle.
    pub fn each_star(&self) -> [bool; Stars::MOST as usize] {
        [true, self.hints == 0, !self.game.has_shuffled()].map(|it| it || self.is_teaching())
    }

    /// What clearing the board from here would earn.
    pub fn stars(&self) -> Stars {
        let count = self.each_star().into_iter().map(u8::from).sum();
        Stars { count, crown: count == Stars::MOST && self.is_clean() }
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.game.board().is_cleared() {
            Some(Ending::Won)
        } else if !self.can_shuffle() && self.game.board().is_dead() {
            Some(Ending::Stuck)
        } else {
            self.clock.has_run_out().then_some(Ending::TimedOut)
        }
    }

    pub fn is_won(&self) -> bool {
        self.ending() == Some(Ending::Won)
    }

    /// The stage that follows, once this one is cleared.
    pub fn next_stage(&self) -> Option<BoardSource> {
        self.source.next_stage().filter(|_| self.is_won())
    }

    /// Whether there is more to play.
    pub fn is_open(&self) -> bool {
        self.ending().is_none() || self.next_stage().is_some()
    }

    pub fn can_shuffle(&self) -> bool {
        self.source.mode() != Mode::Puzzle
    }

    pub fn has_stars(&self) -> bool {
        !matches!(self.source.mode(), Mode::Classic | Mode::Puzzle)
    }

    /// Undo, redo and rewind. In Classic they would win the same points and seconds again.
    pub fn can_retrace(&self) -> bool {
        self.source.mode() != Mode::Classic && self.ending().is_none()
    }
}
