use lianliankan_art::Icon;
use lianliankan_career::Round;

use super::View;
use crate::state::{Discard, Intent, Screen};
use crate::text::{Phrase, minutes};
use crate::ui::{Widget, row};

pub(super) fn draw(view: &View, round: &Round) -> Widget {
    let source = round.source();
    let figures = row(0.0)
        .wide()
        .with(view.figure(Icon::Clock, view.number(minutes(round.clock().played())), Phrase::Time))
        .with_all(view.best(source))
        .with(view.count(Icon::Tiles, round.game().board().tile_count(), Phrase::TilesLeft));
    let mut parts = vec![view.board_name(source), figures];
    parts.extend(round.aid().filter(|_| source.mode().keeps_records()).map(|it| view.aid_note(it)));

    let restart = Intent::Start(Discard::Restart);
    let restart = (round.can_retrace() && round.is_begun())
        .then(|| view.button("restart", Icon::Restart, Phrase::Restart, restart).grow());
    let shuffle = view.button("shuffle", Icon::Shuffle, Phrase::ShuffleTiles, Intent::Shuffle);
    let settings = Intent::Open(Screen::Settings);
    let settings = view.button("settings", Icon::Settings, Phrase::Settings, settings);
    let buttons = vec![
        view.main_button("continue", Icon::Play, Phrase::Continue, Intent::Pause),
        row(8.0).wide().with_all(restart).with(shuffle.grow()),
        row(8.0).wide().with(settings.grow()).with(view.help_button()),
        view.home_and_share(round),
    ];
    view.dialog(0.0, Phrase::Paused, parts, buttons)
}
