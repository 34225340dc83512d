//! How a round relates to others, which replacing and merging rounds depend on.

use super::Round;
use crate::BoardSource;

impl Round {
    /// Whether both are the same board, or stages of the same run, however far each has got.
    pub(crate) fn is_same_game(&self, other: &Self) -> bool {
        match (self.source, other.source) {
            (
                BoardSource::Stage { run, pace, .. },
                BoardSource::Stage { run: its_run, pace: its_pace, .. },
            ) => (run, pace) == (its_run, its_pace),
            (source, other) => source == other,
        }
    }

    /// Whether beginning one of them would replace the other.
    pub(crate) fn is_rival_of(&self, other: &Self) -> bool {
        self.source.is_rival_of(other.source)
    }

    /// Whether both are the same game at the same move. Their clocks may differ.
    pub(crate) fn stands_as(&self, other: &Self) -> bool {
        (self.source, self.begun, self.hints) == (other.source, other.begun, other.hints)
            && self.game.board() == other.game.board()
    }

    /// Whether it belongs in the save.
    pub(crate) fn is_kept(&self) -> bool {
        self.is_open() && !self.superseded
    }

    pub(crate) fn is_superseded(&self) -> bool {
        self.superseded
    }

    pub(crate) fn supersede(&mut self) {
        self.superseded = true;
    }
}
