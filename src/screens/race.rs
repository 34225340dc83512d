//! Before a race, and after it.

use lianliankan_art::{Icon, Symbol};
use lianliankan_career::race::{RaceResult, Winner};
use lianliankan_career::{BoardSource, NewGame, Round};

use super::View;
use crate::state::Intent;
use crate::text::{Phrase, minutes};
use crate::ui::{Widget, row, size};

pub(super) fn draw_invitation(view: &View, game: NewGame) -> Option<Widget> {
    let race = view.career.invitation()?;
    let time = view.figure(Symbol::Ghost, view.number(minutes(race.time())), Phrase::TimeToBeat);
    let parts = vec![
        view.board_name(race.source()),
        row(0.0).wide().with(time),
        view.note(Phrase::RaceRules),
    ];
    let buttons = vec![
        view.main_button("start", Symbol::Flag, Phrase::StartRace, game.into()),
        view.button("cancel", Icon::Close, Phrase::Cancel, Intent::Back),
    ];
    Some(view.dialog(0.0, Phrase::Race, parts, buttons))
}

pub(super) fn title(result: &RaceResult) -> Phrase {
    match result.winner {
        Winner::Player => Phrase::RaceWon,
        Winner::Ghost => Phrase::RaceLost,
        _ => Phrase::RaceTied,
    }
}

/// By how much, and whether it was fair.
pub(super) fn remarks(view: &View, result: &RaceResult) -> impl Iterator<Item = Widget> {
    let ui = view.ui;
    let margin = result.margin.filter(|margin| !margin.is_zero()).map(|margin| {
        let values = [margin.as_secs(), u64::from(margin.subsec_millis() / 100)];
        let words = ui.words.fill(Phrase::RaceMargin, &[&values[0], &values[1]]);
        ui.text(words, size::LARGE, ui.palette.highlight)
    });
    margin.into_iter().chain(result.aid.map(|_| view.note(Phrase::RaceAided)))
}

pub(super) fn buttons(view: &View, round: &Round) -> Vec<Widget> {
    let rematch = NewGame::Race(round.source()).into();
    vec![
        view.main_button("again", Symbol::Flag, Phrase::Rematch, rematch),
        view.button("watch", Symbol::Ghost, Phrase::Watch, Intent::Watch),
        view.home_and_share(round),
    ]
}

impl View<'_> {
    pub(super) fn race_best_button(&self, source: BoardSource) -> Option<Widget> {
        let race = NewGame::RaceBest(source).into();
        let button = |_| self.button("race-best", Symbol::Ghost, Phrase::RaceBest, race);
        self.career.best_race(source).map(button)
    }
}
