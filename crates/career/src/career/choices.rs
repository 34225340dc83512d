//! What the player has chosen for the next game.

use lianliankan_levels::FreeBoard;
use lianliankan_levels::classic::Pace;

use crate::released::nearest_plain;
use crate::settings::MoreSettings;
use crate::{Career, Preferences};

impl Career {
    pub fn preferences(&self) -> Preferences {
        self.more_settings.join(self.settings)
    }

    pub fn set_preferences(&mut self, preferences: Preferences) {
        (self.settings, self.more_settings) = (preferences.into(), MoreSettings::of(preferences));
    }

    /// The Free play choices.
    pub fn free_board(&self) -> FreeBoard {
        let long = self.long_board.filter(|board| nearest_plain(*board) == self.free_play);
        long.unwrap_or(self.free_play.into())
    }

    /// Refuses a board with a field out of range.
    pub fn set_free_board(&mut self, board: FreeBoard) -> bool {
        if board.is_valid() {
            self.free_play = nearest_plain(board);
            self.long_board = Some(board).filter(|board| board.plain().is_none());
        }
        board.is_valid()
    }

    /// That of the next Classic run.
    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
    }
}
