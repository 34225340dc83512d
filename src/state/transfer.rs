//! Export and Import. What was pasted is shown first, and changes nothing until it is confirmed.

use lianliankan_career::Export;
use lianliankan_save::{CodeError, export};

use super::{GameEvent, GameState, Request, Screen};
use crate::platform::Attachment;
use crate::text::{Phrase, Words};

/// Why a paste holds nothing to import.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadPaste {
    NoClipboard,
    Text(CodeError),
}

impl GameState {
    /// What the import screen shows.
    pub(crate) fn found(&self) -> &Export {
        &self.found
    }

    pub(super) fn export(&mut self, words: Words) -> Option<GameEvent> {
        let code = export::encode(&self.career);
        if code.len() > export::CHAT_MESSAGE && self.top_screen() != Screen::Export {
            return self.open(Screen::Export);
        }
        self.request(Request::Share(format!("{}\n{code}", words.say(Phrase::ExportMessage)).into()))
    }

    pub(super) fn export_file(&mut self, words: Words) -> Option<GameEvent> {
        let text =
            format!("{}\n{}\n", words.say(Phrase::ExportMessage), export::encode(&self.career));
        let (name, media_type) = ("lianliankan-progress.txt", "text/plain");
        self.request(Request::ShareFile(Attachment { name, media_type, bytes: text.into() }))
    }

    pub(super) fn show_import(&mut self, text: Option<String>) -> Option<GameEvent> {
        self.screens.pop_if(|top| matches!(top, Screen::NotImported(_)));
        let screen = match text.as_deref().map(export::decode) {
            None => Screen::NotImported(BadPaste::NoClipboard),
            Some(Err(why)) => Screen::NotImported(BadPaste::Text(why)),
            Some(Ok(found)) => {
                self.found = found;
                Screen::Import
            }
        };
        self.open(screen)
    }

    /// Leads home, where the new progress shows. The paused board may be gone.
    pub(super) fn import(&mut self) -> Option<GameEvent> {
        self.screens.pop_if(|top| *top == Screen::Import)?;
        self.career.import(std::mem::take(&mut self.found));
        self.go_home();
        Some(GameEvent::Imported)
    }
}
