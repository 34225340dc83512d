use lianliankan_art::Icon;
use lianliankan_career::{Mode, Round};

use super::View;
use crate::state::{Discard, Intent, Screen};
use crate::text::{Phrase, minutes};
use crate::ui::{Widget, row, size};

pub(super) fn draw(view: &View, round: &Round) -> Widget {
    let (ui, source) = (view.ui, round.source());
    let name = format!("{} · {}", ui.words.mode(source.mode()), ui.words.source(source));
    let restart = Intent::Start(Discard::Restart);
    let settings = Intent::Open(Screen::Settings);
    let settings = view.button("settings", Icon::Settings, Phrase::Settings, settings);
    let parts = [
        Some(ui.prose(name, size::BODY, ui.palette.soft_ink).pad(0.0, 2.0)),
        Some(figures(view, round)),
        round.aid().filter(|_| source.mode().keeps_records()).map(|aid| view.aid_note(aid)),
    ];
    let buttons = [
        Some(view.main_button("continue", Icon::Play, Phrase::Continue, Intent::Pause)),
        (round.can_retrace() && round.is_begun())
            .then(|| view.button("restart", Icon::Restart, Phrase::Restart, restart)),
        Some(row(8.0).wide().with(settings.grow()).with(view.help_button())),
        Some(view.home_and_share(round)),
    ];
    let (parts, buttons) = (parts.into_iter().flatten(), buttons.into_iter().flatten());
    view.dialog(0.0, Phrase::Paused, parts.collect(), buttons.collect())
}

fn figures(view: &View, round: &Round) -> Widget {
    let (progress, source) = (view.career.progress(), round.source());
    let best = match source.mode() {
        Mode::Classic => progress.runs().first().map(|run| run.score.to_string()),
        _ => progress.best_time(source).map(minutes),
    };
    let best = source.mode().keeps_records().then(|| {
        view.figure(Icon::Trophy, view.number(best.as_deref().unwrap_or("–")), Phrase::Best)
    });
    let tiles = round.game().board().tile_count();
    row(0.0)
        .wide()
        .with(view.figure(Icon::Clock, view.number(minutes(round.clock().played())), Phrase::Time))
        .with_all(best)
        .with(view.count(Icon::Tiles, tiles, Phrase::TilesLeft))
}
