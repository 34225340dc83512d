//! Hints, shuffles on request and going back, and what each costs.

use lianliankan_levels::classic::HINT_COST;
use lianliankan_rules::{Game, TileId};

use super::{GRACE, Move, Round};
use crate::Aid;

impl Round {
    /// The pair that was shown for the board as it stands.
    pub fn shown_pair(&self) -> Option<[TileId; 2]> {
        self.shown
    }

    /// Shuffles as part of the latest move. It is aid unless the board is dead.
    pub fn shuffle(&mut self) {
        self.shuffle_by(Game::shuffle);
    }

    pub(crate) fn request_shuffle(&mut self) {
        self.shuffle_by(|game| _ = game.request_shuffle());
    }

    fn shuffle_by(&mut self, shuffle: fn(&mut Game)) {
        if self.ending().is_none() && !self.game.board().is_dead() {
            self.take_aid(Aid::Shuffle);
            self.combo = 0;
        }
        shuffle(&mut self.game);
        self.shown = None;
        self.clock.hold(GRACE);
    }

    pub fn undo(&mut self) -> bool {
        self.retrace(Game::undo)
    }

    pub fn redo(&mut self) -> bool {
        self.retrace(Game::redo)
    }

    pub fn rewind(&mut self) -> bool {
        self.retrace(Game::rewind)
    }

    fn retrace(&mut self, step: fn(&mut Game) -> bool) -> bool {
        let moved = self.can_retrace() && step(&mut self.game);
        if moved {
            self.take_aid(Aid::Undo);
            (self.combo, self.shown) = (0, None);
        }
        moved
    }

    pub(crate) fn hint(&mut self) -> Option<Move> {
        let ([first, second], position) = (self.game.hint()?, self.position());
        let played = self.clear(first, second).ok()?;
        self.pay_for_hint(position, Aid::Hint);
        self.earn_time_bonus();
        Some(Move { played, combo: 1 })
    }

    pub(crate) fn show_hint(&mut self) -> Option<[TileId; 2]> {
        let (pair, position) = (self.game.hint()?, self.position());
        self.pay_for_hint(position, Aid::ShownPair);
        self.paid.add(position);
        self.shown = Some(pair);
        self.shown
    }

    fn pay_for_hint(&mut self, position: u32, aid: Aid) {
        if !self.hints_are_free() {
            self.take_aid(aid);
        }
        self.combo = 0;
        if !self.paid.contains(position) {
            self.hints = self.hints.saturating_add(1);
            self.clock.spend(HINT_COST);
        }
    }

    /// Names the board as it stands, by whichever moves it was reached.
    fn position(&self) -> u32 {
        crc32fast::hash(self.game.board().one_line().as_bytes())
    }

    /// Whether any shuffle leads to the board as it stands.
    pub(super) fn has_shuffled(&self) -> bool {
        let mut game = self.game.clone();
        while !game.is_just_shuffled() && game.undo() {}
        game.is_just_shuffled()
    }

    pub(super) fn help_is_sound(&self) -> bool {
        let is_there = |id: &TileId| self.game.board().cell_of(*id).is_some();
        self.shown.iter().flatten().all(is_there) && (self.aided || self.later_aid.is_none())
    }
}
