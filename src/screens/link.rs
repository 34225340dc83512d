//! Sharing a board, and what is said of a link that leads to none.

use lianliankan_art::Icon;
use lianliankan_career::Round;

use super::View;
use crate::state::{BadLink, Intent, link_to};
use crate::text::Phrase;
use crate::ui::{Widget, row, size};

pub(super) fn draw(view: &View, why: BadLink) -> Widget {
    let ui = view.ui;
    let (title, reason) = match why {
        BadLink::Unknown => (Phrase::BadLink, Phrase::LinkUnknown),
        BadLink::ClosedDay => (Phrase::DayClosed, Phrase::LinkClosedDay),
    };
    let reason = ui.prose(ui.words.say(reason), size::BODY, ui.palette.soft_ink);
    let home = view.main_button("home", Icon::Home, Phrase::Home, Intent::Home);
    view.dialog(0.0, title, vec![reason], vec![home])
}

impl View<'_> {
    /// With no share sheet the text goes to the clipboard, and the button says so.
    pub(super) fn share_button(&self, intent: Intent) -> Widget {
        let (icon, words) = match self.state.copied() {
            None => (Icon::Copies, Phrase::Share),
            Some(true) => (Icon::Check, Phrase::Copied),
            Some(false) => (Icon::Warning, Phrase::NotCopied),
        };
        self.button("share", icon, words, intent)
    }

    /// Share stands beside Home if the board has a link.
    pub(super) fn home_and_share(&self, round: &Round) -> Widget {
        let home = self.button("home", Icon::Home, Phrase::Home, Intent::Home);
        if link_to(round.source()).is_none() {
            return home;
        }
        let share = self.share_button(Intent::ShareBoard(self.ui.words));
        row(8.0).wide().with(share.grow()).with(home.grow())
    }
}
