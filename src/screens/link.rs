//! Sharing a board, and what is said of a link that leads to none.

use lianliankan_art::Icon;
use lianliankan_career::{Mode, Round};
use lianliankan_save::CodeError;
use lianliankan_save::link::Link;

use super::View;
use crate::state::{BadLink, Intent};
use crate::text::{Phrase, message};
use crate::ui::{Tone, Widget, size};

pub(super) fn draw(view: &View, why: BadLink) -> Widget {
    let ui = view.ui;
    let say = |phrase| ui.words.say(phrase).to_owned();
    // A link leaves no screen under it, and a paste does.
    let is_pasted = view.state.screens().len() > 1;
    let reason = match why {
        BadLink::Text(CodeError::NotFound) if is_pasted => say(Phrase::LinkNotFound),
        BadLink::Text(CodeError::NotFound | CodeError::Damaged) => say(Phrase::LinkUnknown),
        BadLink::Text(CodeError::TooLarge(bytes)) => {
            ui.words.fill(message::LinkTooLarge { size: &(bytes >> 10) })
        }
        BadLink::Text(CodeError::Newer(_)) => say(Phrase::ImportNewer),
        BadLink::FutureDay => say(Phrase::LinkFutureDay),
        BadLink::Illegal => say(Phrase::RaceIllegal),
        BadLink::Unproved => say(Phrase::LinkUnproved),
        BadLink::NoClipboard => say(Phrase::ImportNoClipboard),
    };
    let close = match is_pasted {
        true => view.main_button("close", Icon::Check, Phrase::Okay, Intent::Back),
        false => view.main_button("home", Icon::Home, Phrase::Home, Intent::Home),
    };
    view.dialog(
        0.0,
        Phrase::BadLink,
        vec![ui.prose(reason, size::BODY, ui.palette.soft_ink)],
        vec![close],
    )
}

impl View<'_> {
    /// With no share sheet the text goes to the clipboard, and the button says so.
    pub(super) fn sharing(
        &self,
        name: &'static str,
        words: Phrase,
        intent: Intent,
        tone: Tone,
    ) -> Widget {
        let (icon, words) = match self.state.copied_by(&intent) {
            None => (Icon::Share, words),
            Some(true) => (Icon::Check, Phrase::Copied),
            Some(false) => (Icon::Warning, Phrase::NotCopied),
        };
        self.ui.text_button(name, icon, self.ui.words.say(words), intent, tone)
    }

    pub(super) fn share_button(&self, intent: Intent) -> Widget {
        self.sharing("share", Phrase::Share, intent, Tone::Plain)
    }

    pub(super) fn main_share_button(&self, intent: Intent) -> Widget {
        self.sharing("share", Phrase::Share, intent, Tone::Gold)
    }

    /// What shares the board from its start, if anything can.
    pub(super) fn share_of(&self, round: &Round) -> Option<Intent> {
        match Link::to(round.source) {
            Some(_) => Some(Intent::ShareBoard(round.source, self.ui.words)),
            None => (round.source.mode() == Mode::Puzzle)
                .then_some(Intent::SharePosition(self.ui.words)),
        }
    }
}
