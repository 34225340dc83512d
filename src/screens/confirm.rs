//! Asked before anything is thrown away.

use lianliankan_art::Icon;

use super::View;
use crate::state::{Action, Intent};
use crate::text::{Phrase, message};
use crate::ui::{Widget, size};

pub(super) fn draw(view: &View, action: Action) -> Widget {
    let (ui, words) = (view.ui, view.ui.words);
    let (question, answer) = match action {
        Action::Restart => (Phrase::AskRestart, Phrase::Restart),
        Action::Start(_) | Action::StartMatch(..) => (Phrase::AskDiscard, Phrase::NewGame),
        Action::ClearStatistics => (Phrase::AskClear, Phrase::Clear),
    };
    let names = view.state.at_stake(action).into_iter().map(|round| words.source(round.source));
    let warning = match action {
        Action::ClearStatistics => words.say(Phrase::WillBeCleared).into(),
        Action::StartMatch(..) => {
            words.fill(message::WillBeLost { games: &words.say(Phrase::Versus) })
        }
        _ => words.fill(message::WillBeLost { games: &words.list(names) }),
    };
    // The gold button loses nothing, and a tick always means yes.
    let buttons = vec![
        view.main_button("keep", Icon::Back, Phrase::KeepPlaying, Intent::Back),
        view.button("confirm", Icon::Check, answer, Intent::Confirm(action)),
    ];
    let mut parts = vec![ui.prose(warning, size::BODY, ui.palette.soft_ink)];
    let is_rated = view.state.at_stake(action).iter().any(|round| round.is_rated());
    parts.extend(is_rated.then(|| view.note(Phrase::RatingLoss)));
    view.dialog(0.0, question, parts, buttons)
}
