//! Sharing a board, and what is said of a link that leads to none.

use lianliankan_art::Icon;
use lianliankan_career::Round;
use lianliankan_career::race::{MAX_BYTES, RaceError};

use super::View;
use crate::state::{BadLink, Intent, link_to};
use crate::text::Phrase;
use crate::ui::{Widget, row, size};

pub(super) fn draw(view: &View, why: BadLink) -> Widget {
    let ui = view.ui;
    let say = |phrase| ui.words.say(phrase).to_owned();
    let (title, reason) = match why {
        BadLink::Unknown => (Phrase::BadLink, say(Phrase::LinkUnknown)),
        BadLink::ClosedDay => (Phrase::DayClosed, say(Phrase::LinkClosedDay)),
        BadLink::NoClipboard => (Phrase::BadRace, say(Phrase::ImportNoClipboard)),
        BadLink::Race(why) => (
            Phrase::BadRace,
            match why {
                RaceError::NotFound => say(Phrase::RaceNotFound),
                RaceError::Illegal => say(Phrase::RaceIllegal),
                RaceError::TooLarge => ui.words.fill(Phrase::RaceTooLarge, &[&(MAX_BYTES >> 10)]),
                RaceError::Newer(_) => say(Phrase::ImportNewer),
                _ => say(Phrase::RaceDamaged),
            },
        ),
    };
    // A link leaves no screen under it, and a paste does.
    let close = match view.state.screens() {
        [_] => view.main_button("home", Icon::Home, Phrase::Home, Intent::Home),
        _ => view.main_button("close", Icon::Check, Phrase::Okay, Intent::Back),
    };
    view.dialog(0.0, title, vec![ui.prose(reason, size::BODY, ui.palette.soft_ink)], vec![close])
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
