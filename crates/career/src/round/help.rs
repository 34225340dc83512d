//! Hints, shuffles and going back, and what each costs.

use lianliankan_levels::classic::HINT_COST;
use lianliankan_rules::{Arrangement, Game, TileId};

use super::{Move, Round};
use crate::{BoardSource, Mode};

/// Why a try is not clean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    /// One of the [`Assists`](crate::Assists) was on while the board was shown.
    Assist,
    /// The player asked for one, which is an assist too.
    Shuffle,
    /// The coach showed a losing move, which is an assist too.
    Coach,
    /// An undo, a redo or a rewind.
    Undo,
    /// Played or shown.
    Hint,
}

impl Round {
    pub fn is_clean(&self) -> bool {
        self.helps.is_empty()
    }

    /// Whether it can enter the tables that compare different boards. In Classic, time has paid for
    /// each hint.
    pub fn is_ranked(&self) -> bool {
        let is_paid_for = |help| help == Help::Hint && self.source.mode() == Mode::Classic;
        self.is_first_try && self.helps.iter().copied().all(is_paid_for)
    }

    /// Whether it moves the puzzle rating.
    pub fn is_rated(&self) -> bool {
        matches!(self.source, BoardSource::Puzzle(_)) && self.is_ranked()
    }

    pub(crate) fn shuffle(&mut self, arrangement: Arrangement) -> bool {
        let is_asked_for = !self.game.board().is_dead();
        if !self.can_shuffle() || !self.game.shuffle_to(arrangement) {
            return false;
        }
        if is_asked_for {
            self.take(Help::Shuffle);
        }
        self.shown = None;
        self.clock.hold();
        true
    }

    pub(crate) fn retrace(&mut self, step: fn(&mut Game) -> bool) -> bool {
        let moved = self.can_retrace() && step(&mut self.game);
        if moved {
            self.take(Help::Undo);
            self.shown = None;
        }
        moved
    }

    pub(crate) fn play_hint(&mut self) -> Option<Move> {
        let ([first, second], is_paid_for) = (self.game.hint()?, self.shown.is_some());
        // The pair goes first, so that a hint whose cost empties the bar can still be the last.
        let cleared = self.clear(first, second).ok()?;
        self.pay_for_hint(is_paid_for);
        self.earn_time_bonus();
        Some(Move { cleared, combo: 1, is_hint: true })
    }

    pub(crate) fn show_hint(&mut self) -> Option<[TileId; 2]> {
        let pair = self.game.hint()?;
        self.pay_for_hint(self.shown.is_some());
        self.shown = Some(pair);
        self.shown
    }

    fn pay_for_hint(&mut self, is_paid_for: bool) {
        self.take(Help::Hint);
        if !is_paid_for {
            self.hints = self.hints.saturating_add(1);
            self.clock.spend(HINT_COST);
        }
    }

    pub(crate) fn take(&mut self, help: Help) {
        self.helps.insert(help);
        self.score.combo = 0;
    }
}
