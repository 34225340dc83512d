//! After a race, and the races that can be run again.

use lianliankan_art::Icon;
use lianliankan_career::race::{Race, RaceResult, Winner};
use lianliankan_career::{BoardSource, Round};

use super::View;
use crate::state::{Action, Intent};
use crate::text::{Phrase, message, minutes};
use crate::ui::{Widget, column, size};

pub(super) fn title(round: &Round, result: &RaceResult) -> Phrase {
    match result.winner {
        Winner::Player => Phrase::RaceWon,
        Winner::Ghost if round.ghost.as_ref().is_some_and(|it| it.from.is_some()) => {
            Phrase::FriendWon
        }
        Winner::Ghost => Phrase::RaceLost,
        Winner::Tie => Phrase::RaceTied,
    }
}

/// By how much, and against whom.
pub(super) fn outcome(view: &View, ghost: &Race, result: &RaceResult) -> Widget {
    let ui = view.ui;
    let margin = result.margin.filter(|margin| !margin.is_zero()).map(|margin| {
        let words = ui.words.fill(message::RaceMargin {
            seconds: &margin.as_secs(),
            tenths: &(margin.subsec_millis() / 100),
        });
        ui.text(words, size::LARGE, ui.palette.highlight)
    });
    let time = view.figure(Icon::Ghost, minutes(ghost.time()), Phrase::TimeToBeat);
    column(4.0)
        .wide()
        .with_all(margin)
        .with(view.figures(view.friend(ghost).into_iter().chain([time])))
}

pub(super) fn others(view: &View) -> [Widget; 2] {
    [
        view.button("again", Icon::Flag, Phrase::Rematch, Intent::Try(Action::Restart)),
        view.button("watch", Icon::Ghost, Phrase::Watch, Intent::Watch),
    ]
}

impl View<'_> {
    /// Who sent a race, and the score between the two.
    pub(super) fn friend(&self, race: &Race) -> Option<Widget> {
        let (ui, friend) = (self.ui, race.from.as_ref()?);
        let [won, lost] = self.career.progress.score_against(friend);
        let score = ui.prose(
            ui.words.fill(message::FriendScore { won: &won, lost: &lost }),
            size::SMALL,
            ui.palette.soft_ink,
        );
        let name = ui.nickname(friend, size::LARGE, ui.palette.highlight);
        Some(
            column(0.0).grow().read_as_one().with(name).with_all((won + lost > 0).then_some(score)),
        )
    }

    pub(super) fn race_best_button(&self, source: BoardSource) -> Option<Widget> {
        let race = self.career.progress.best_race(source)?.clone();
        Some(self.button("race-best", Icon::Ghost, Phrase::RaceBest, Intent::Invite(race)))
    }

    /// The last clean win in Free play can still be sent.
    pub(super) fn last_free_race(&self) -> Option<Widget> {
        let ui = self.ui;
        let race = self
            .career
            .progress
            .races
            .iter()
            .rfind(|it| matches!(it.source(), BoardSource::Free(_)))?;
        let name = format!("{} · {}", ui.words.source(race.source()), minutes(race.time()));
        let share = self.share_button(Intent::ShareBoard(race.source(), ui.words));
        let buttons = self.pair([share].into_iter().chain(self.race_best_button(race.source())));
        Some(
            ui.panel(6.0)
                .pad(8.0, 8.0)
                .with(ui.prose(name, size::SMALL, ui.palette.soft_ink))
                .with(buttons),
        )
    }
}
