//! The nickname is typed into the system's dialog, or on a desktop into a screen of the game's.

use lianliankan_career::Nickname;

use super::{GameEvent, GameState, Request, Screen};
use crate::platform;

impl GameState {
    /// Whether keys are letters, and no shortcuts.
    pub(crate) fn is_typing(&self) -> bool {
        self.top_screen() == Screen::Nickname
    }

    pub(super) fn ask_nickname(&mut self) -> Option<GameEvent> {
        self.draft = self.career.nickname.as_ref().map(Nickname::to_string).unwrap_or_default();
        match platform::CAN_ASK {
            true => self.request(Request::AskNickname),
            false => self.open(Screen::Nickname),
        }
    }

    pub(super) fn edit_nickname(&mut self, edit: impl FnOnce(&mut String)) -> Option<GameEvent> {
        self.is_typing().then(|| edit(&mut self.draft))?;
        self.draft = self.draft.trim_start().chars().take(Nickname::LONGEST).collect();
        self.change(|state| state.career.nickname = Nickname::new(&state.draft))
    }
}
