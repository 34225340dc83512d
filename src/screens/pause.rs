use lianliankan_art::Icon;
use lianliankan_career::Round;

use super::View;
use crate::state::{Action, Intent, Screen};
use crate::text::{Phrase, message, minutes, why_not_clean};
use crate::ui::{Tone, Widget};

pub(super) fn draw(view: &View, round: &Round) -> Widget {
    let (words, tiles) = (view.ui.words, round.game.board().tile_count());
    let left = view.labelled(
        Icon::Tiles,
        view.number(tiles),
        words.fill(message::TilesLeft { count: &tiles }),
    );
    let time = view.figure(Icon::Clock, minutes(round.clock.played), Phrase::Time);
    let figures = view.figures([time].into_iter().chain(view.best(round.source)).chain([left]));
    let mut parts = vec![view.board_name(round.source), figures];
    parts.extend(
        why_not_clean(round)
            .or((!round.is_first_try).then_some(Phrase::SecondTry))
            .map(|it| view.note(it)),
    );

    let can_restart = round.can_retrace() && (round.is_begun() || !round.is_clean());
    let restart = can_restart.then(|| {
        view.button("restart", Icon::Restart, Phrase::Restart, Intent::Try(Action::Restart))
    });
    let can_shuffle = round.can_shuffle() && round.ending().is_none();
    let shuffle = can_shuffle
        .then(|| view.button("shuffle", Icon::Shuffle, Phrase::ShuffleTiles, Intent::Shuffle));
    let share = view.share_of(round).map(|intent| view.share_button(intent));
    let position = view.state.position_to_share().filter(|_| can_shuffle);
    let challenge = position.map(|_| {
        view.sharing("challenge", Phrase::Challenge, Intent::SharePosition(words), Tone::Plain)
    });
    let mut buttons =
        vec![view.main_button("continue", Icon::Play, Phrase::Continue, Intent::Pause)];
    for pair in [[restart, shuffle], [share, challenge]]
        .into_iter()
        .filter(|it| it.iter().any(Option::is_some))
    {
        buttons.push(view.pair(pair.into_iter().flatten()));
    }
    buttons.push(view.ways_out());
    view.dialog(0.0, Phrase::Paused, parts, buttons)
}

impl View<'_> {
    pub(super) fn ways_out(&self) -> Widget {
        let settings =
            self.ui.icon_button("settings", Icon::Settings, Some(Intent::Open(Screen::Settings)));
        self.abreast([self.home_button(), settings, self.help_button()].map(Widget::grow))
    }
}
