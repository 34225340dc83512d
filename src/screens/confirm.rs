//! Asked before anything is thrown away.

use lianliankan_art::Icon;

use super::View;
use crate::state::{Discard, Intent};
use crate::text::Phrase;
use crate::ui::{Widget, size};

pub(super) fn draw(view: &View, discard: Discard) -> Widget {
    let ui = view.ui;
    let (question, answer) = match discard {
        Discard::Restart => (Phrase::AskRestart, Phrase::Restart),
        Discard::For(_) => (Phrase::AskDiscard, Phrase::NewGame),
        Discard::Statistics => (Phrase::AskClear, Phrase::Clear),
    };
    let names = view.state.at_stake(discard).into_iter().map(|it| ui.words.source(it.source()));
    let warning = match discard {
        Discard::Statistics => ui.words.say(Phrase::WillBeCleared).into(),
        _ => ui.words.fill(Phrase::WillBeLost, &[&ui.words.list(names)]),
    };
    let buttons = vec![
        view.main_button("keep", Icon::Check, Phrase::KeepPlaying, Intent::Back),
        view.button("confirm", Icon::Restart, answer, Intent::Confirm),
    ];
    view.dialog(0.0, question, vec![ui.prose(warning, size::BODY, ui.palette.soft_ink)], buttons)
}
