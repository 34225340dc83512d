//! The moves of a round.

use lianliankan_coach::Attempt;
use lianliankan_levels::classic::MATCH_BONUS;
use lianliankan_rules::{Cleared, Refusal, TileId};

use super::Round;
use crate::Mode;

#[derive(Clone, Debug)]
pub struct Move {
    pub cleared: Cleared,
    /// Quick matches in a row, from 1.
    pub combo: u32,
    pub is_hint: bool,
}

impl Round {
    pub(crate) fn play(&mut self, first: TileId, second: TileId) -> Result<Move, Refusal> {
        let cleared = self.clear(first, second)?;
        self.earn_match();
        if self.source.mode() == Mode::Classic {
            self.clock.give_back(MATCH_BONUS);
        }
        self.earn_time_bonus();
        Ok(Move { cleared, combo: self.score.combo, is_hint: false })
    }

    pub(super) fn clear(&mut self, first: TileId, second: TileId) -> Result<Cleared, Refusal> {
        let cleared = self.game.play(first, second)?;
        self.times.truncate(self.game.moves_made() - 1);
        // A saved clock may be behind the last move, and times out of order would lose the round.
        let last = self.times.last().copied().unwrap_or_default();
        self.times.push(last.max(self.clock.played.into()));
        self.shown = None;
        if self.game.board().is_dead() {
            self.dead_ends = self.dead_ends.saturating_add(1);
            self.last_dead_end = Some(Attempt::of(&self.game));
        }
        Ok(cleared)
    }
}
