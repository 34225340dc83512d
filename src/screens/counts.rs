//! The tables behind Statistics.

use std::time::Duration;

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::{Mode, Outline};

use super::View;
use crate::state::{Action, Intent};
use crate::text::{Phrase, message, minutes};
use crate::ui::{Tone, Widget, column, row, size};

pub(super) fn draw(view: &View) -> Widget {
    let ui = view.ui;
    let body =
        view.halves(8.0, [tallies(view), column(8.0).with(times(view)).with_all(friends(view))]);
    let clear = view.career.progress.has_statistics().then(|| {
        let face = row(0.0).pad(4.0, 0.0).with(ui.say(Phrase::Clear, size::BODY, ui.palette.ink));
        ui.button("clear", Intent::Try(Action::ClearStatistics), Tone::Plain, 15.0, face)
            .size(72.0, 48.0)
    });
    view.page(ui.words.say(Phrase::Counts), clear, body)
}

fn friends(view: &View) -> Option<Widget> {
    let (ui, progress) = (view.ui, &view.career.progress);
    let line = |friend| {
        let [won, lost] = progress.score_against(friend);
        let score = ui.text(
            ui.words.fill(message::FriendScore { won: &won, lost: &lost }),
            size::SMALL,
            ui.palette.soft_ink,
        );
        row(8.0)
            .wide()
            .spread()
            .read_as_one()
            .with(ui.nickname(friend, size::BODY, ui.palette.ink))
            .with(score)
    };
    let panel = ui.panel(4.0).with(view.heading(Icon::Players, Phrase::Friends));
    (!progress.friends.is_empty()).then(|| panel.with_all(progress.friends.keys().map(line)))
}

fn tallies(view: &View) -> Widget {
    let (ui, palette) = (view.ui, view.ui.palette);
    let line = |name: &str, cells: [Widget; 3]| {
        let name =
            row(0.0).flush_left().size(80.0, 26.0).with(ui.text(name, size::BODY, palette.ink));
        row(4.0)
            .wide()
            .read_as_one()
            .with(name)
            .with_all(cells.map(|cell| row(0.0).grow().with(cell)))
    };
    let headings = [Phrase::Games, Phrase::Wins, Phrase::BestStreak];
    let modes = [Mode::Journey, Mode::Classic, Mode::Daily, Mode::Puzzle, Mode::Free].map(|mode| {
        let tally = view.career.progress.tally(mode);
        let counts = [tally.games, tally.wins, tally.best_streak];
        let cell = |index: usize| {
            let count = ui.text(counts[index].to_string(), size::BODY, palette.ink);
            count.captioned(ui.words.say(headings[index]))
        };
        line(ui.words.mode(mode), [0, 1, 2].map(cell))
    });
    ui.panel(3.0)
        .pad(10.0, 12.0)
        .with(
            line("", headings.map(|it| ui.label(ui.words.say(it), size::SMALL, palette.soft_ink)))
                .spoken(""),
        )
        .with_all(modes)
}

fn times(view: &View) -> Widget {
    let (ui, progress) = (view.ui, &view.career.progress);
    let entry = |name: String, time: Option<Duration>| {
        column(0.0)
            .style(|node| node.min_width = px(70))
            .pad(8.0, 4.0)
            .read_as_one()
            .fill(ui.palette.raised, 12.0)
            .with(ui.text(time.map_or("–".into(), minutes), size::BODY, ui.palette.ink))
            .with(ui.text(name, size::SMALL, ui.palette.soft_ink))
    };
    let free = progress.free_times.iter().map(|(&Outline { is_shape, width, height }, time)| {
        let size = format!("{width} × {height}");
        entry(
            if is_shape { format!("{} {size}", ui.words.say(Phrase::Shape)) } else { size },
            Some(*time),
        )
    });
    let none_yet = progress.free_times.is_empty();
    let entries = row(5.0)
        .wide()
        .style(|node| node.flex_wrap = FlexWrap::Wrap)
        .with(entry(ui.words.mode(Mode::Daily).into(), progress.daily_time))
        .with_all(none_yet.then(|| entry(ui.words.mode(Mode::Free).into(), None)))
        .with_all(free);
    ui.panel(6.0)
        .with(view.heading(Icon::Clock, Phrase::BestTimes))
        .with(entries)
        .with(view.note(Phrase::TablesRule))
}
