//! The moves of a round, and what they score.

use std::time::Duration;

use lianliankan_levels::classic::MATCH_BONUS;
use lianliankan_rules::{Answer, Objection, Played, TileId};

use super::{Ending, Round};
use crate::Mode;

/// A match this soon after the last one builds the combo.
const COMBO_WINDOW: Duration = Duration::from_secs(3);
const POINTS_A_MATCH: u32 = 10;
/// A longer combo scores no more than this many times the points.
pub const TOP_MULTIPLIER: u32 = 10;
const POINTS_A_SECOND_LEFT: u32 = 5;

/// A pair that was cleared.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Move {
    pub played: Played,
    /// Quick matches in a row, from 1.
    pub combo: u32,
}

impl Move {
    /// What the combo multiplied its points by.
    pub fn multiplier(&self) -> u32 {
        self.combo.min(TOP_MULTIPLIER)
    }
}

impl Round {
    /// The combo that a match now would build on.
    pub fn combo(&self) -> u32 {
        let quick = self.clock.played().saturating_sub(self.last_match) <= COMBO_WINDOW;
        if quick { self.combo } else { 0 }
    }

    /// The [`combo`](Self::combo), as far as it multiplies the points.
    pub fn multiplier(&self) -> u32 {
        self.combo().min(TOP_MULTIPLIER)
    }

    pub fn learn(&mut self, answer: Answer) {
        self.game.learn(answer);
    }

    pub(crate) fn elapse(&mut self, time: Duration) {
        if self.ending().is_none() {
            self.clock.elapse(time);
        }
    }

    pub(crate) fn set_played(&mut self, played: Duration) {
        self.clock.carry_on(played);
    }

    pub(crate) fn play(&mut self, first: TileId, second: TileId) -> Result<Move, Objection> {
        let played = self.clear(first, second)?;
        self.combo = self.combo().saturating_add(1);
        self.last_match = self.clock.played();
        self.note_time();
        self.earn(POINTS_A_MATCH * self.multiplier());
        if self.source.mode() == Mode::Classic {
            self.clock.give_back(MATCH_BONUS);
        }
        self.earn_time_bonus();
        Ok(Move { played, combo: self.combo })
    }

    pub(super) fn clear(&mut self, first: TileId, second: TileId) -> Result<Played, Objection> {
        if self.ending().is_some() {
            return Err(Objection::Gone);
        }
        let played = self.game.try_play(first, second)?;
        (self.begun, self.superseded, self.shown) = (true, false, None);
        Ok(played)
    }

    fn earn(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    pub(super) fn earn_time_bonus(&mut self) {
        if let (Some(Ending::Won), Some(left)) = (self.ending(), self.clock.left()) {
            let seconds = u32::try_from(left.as_secs()).unwrap_or(u32::MAX);
            self.earn(seconds.saturating_mul(POINTS_A_SECOND_LEFT));
        }
    }
}
