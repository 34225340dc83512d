use lianliankan_art::Icon;
use lianliankan_career::Round;

use super::View;
use crate::locale::Phrase;
use crate::table::{Discard, Intent, Screen};
use crate::theme::{Widget, size};

pub fn draw(view: &View, round: &Round) -> Widget {
    let (look, origin) = (view.look, round.origin());
    let name = format!("{} · {}", look.words.mode(origin.mode()), look.words.origin(origin));
    let restart = Intent::Start(Discard::Restart);
    let parts = [
        Some(look.prose(name, size::BODY, look.palette.soft_ink).pad(0.0, 2.0)),
        Some(view.main_button("continue", Icon::Play, Phrase::Continue, Intent::Pause)),
        (round.can_retrace() && round.is_begun())
            .then(|| view.button("restart", Icon::Restart, Phrase::Restart, restart)),
        Some(view.button(
            "settings",
            Icon::Settings,
            Phrase::Settings,
            Intent::Open(Screen::Settings),
        )),
        Some(view.button("home", Icon::Home, Phrase::Home, Intent::Home)),
    ];
    view.dialog(0.0, Phrase::Paused, parts.into_iter().flatten().collect())
}
