//! Points, and the combo that multiplies them.

use std::time::Duration;

use super::Round;

const POINTS_A_MATCH: u32 = 10;
const POINTS_A_SECOND_LEFT: u32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub points: u32,
    /// Quick matches in a row, up to the last one.
    pub combo: u32,
    /// When that was, in play time.
    pub last_match: Duration,
}

impl Score {
    /// A match this soon after the last one builds the combo.
    pub const COMBO_WINDOW: Duration = Duration::from_secs(3);
    /// A longer combo scores no more than this many times the points.
    pub const TOP_MULTIPLIER: u32 = 10;
}

impl Round {
    /// How long the combo has left, unless it is over.
    pub fn combo_left(&self) -> Option<Duration> {
        let since = self.clock.played.saturating_sub(self.score.last_match);
        Score::COMBO_WINDOW.checked_sub(since).filter(|_| self.score.combo > 0)
    }

    /// The combo that a match now would build on.
    pub fn combo(&self) -> u32 {
        self.combo_left().map_or(0, |_| self.score.combo)
    }

    /// The [`combo`](Self::combo), as far as it multiplies the points.
    pub fn multiplier(&self) -> u32 {
        self.combo().min(Score::TOP_MULTIPLIER)
    }

    pub(super) fn earn_match(&mut self) {
        self.score.combo = self.combo().saturating_add(1);
        self.score.last_match = self.clock.played;
        self.earn(POINTS_A_MATCH * self.multiplier());
    }

    pub(super) fn earn_time_bonus(&mut self) {
        if let Some(left) = self.clock.left().filter(|_| self.is_won()) {
            let seconds = u32::try_from(left.as_secs()).unwrap_or(u32::MAX);
            self.earn(seconds.saturating_mul(POINTS_A_SECOND_LEFT));
        }
    }

    fn earn(&mut self, points: u32) {
        self.score.points = self.score.points.saturating_add(points);
    }
}
