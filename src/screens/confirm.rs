//! Asked before a game in progress is thrown away.

use lianliankan_art::Icon;

use super::View;
use crate::locale::Phrase;
use crate::table::{Discard, Intent};
use crate::theme::{Widget, size};

pub fn draw(view: &View, discard: Discard) -> Widget {
    let look = view.look;
    let (question, answer) = match discard {
        Discard::Restart => (Phrase::AskRestart, Phrase::Restart),
        Discard::For(_) => (Phrase::AskDiscard, Phrase::NewGame),
    };
    let at_stake = view.table.mode_of(discard).and_then(|mode| view.career.open_round(mode));
    let name = at_stake.map(|round| look.words.origin(round.origin())).unwrap_or_default();
    let warning = look.words.fill(Phrase::WillBeLost, &[&name]);
    let parts = vec![
        look.prose(warning, size::BODY, look.palette.soft_ink),
        view.main_button("keep", Icon::Check, Phrase::KeepPlaying, Intent::Back),
        view.button("confirm", Icon::Restart, answer, Intent::Confirm),
    ];
    view.dialog(0.0, question, parts)
}
