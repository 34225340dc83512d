use std::time::Duration;

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::Mode;

use super::View;
use super::classic::symbol_of;
use crate::state::{Discard, Intent};
use crate::text::{Phrase, minutes};
use crate::ui::{Tone, Widget, column, row, size};

pub(super) fn draw(view: &View) -> Widget {
    let (ui, progress) = (view.ui, view.career.progress());
    let best_score = progress.runs_at(view.career.pace()).first().map_or(0, |run| run.score);
    let totals = row(0.0)
        .wide()
        .with(view.count(Icon::Star, progress.total_stars(), Phrase::Stars))
        .with(view.figure(symbol_of(view.career.pace()), view.number(best_score), Phrase::Classic))
        .with(view.figure(
            Icon::Flame,
            view.number(progress.best_daily_streak()),
            Phrase::BestDayStreak,
        ));
    let counts = column(8.0).with(ui.panel(0.0).pad(8.0, 14.0).with(totals)).with(tallies(view));
    let body = view.halves(8.0, [counts, times(view)]);
    let clear = progress.has_statistics().then(|| {
        let face = row(0.0).pad(4.0, 0.0).with(ui.say(Phrase::Clear, size::BODY, ui.palette.ink));
        ui.button("clear", Intent::Start(Discard::Statistics), Tone::Plain, 15.0, face)
            .size(72.0, 48.0)
    });
    view.page(ui.words.say(Phrase::Statistics), clear, body)
}

fn tallies(view: &View) -> Widget {
    let (ui, palette) = (view.ui, view.ui.palette);
    let line = |name: &str, cells: [Widget; 3]| {
        let name =
            row(0.0).flush_left().size(88.0, 26.0).with(ui.text(name, size::BODY, palette.ink));
        row(4.0)
            .wide()
            .read_as_one()
            .with(name)
            .with_all(cells.map(|cell| row(0.0).grow().with(cell)))
    };
    let headings = [Phrase::Games, Phrase::Wins, Phrase::Streak];
    let modes = [Mode::Journey, Mode::Classic, Mode::Daily, Mode::Free].map(|mode| {
        let tally = view.career.progress().tally(mode);
        let counts = [tally.games, tally.wins, tally.best_streak];
        let cell = |index: usize| {
            let count = ui.text(counts[index].to_string(), size::BODY, palette.ink);
            count.captioned(ui.words.say(headings[index]))
        };
        line(ui.words.mode(mode), [0, 1, 2].map(cell))
    });
    ui.panel(3.0)
        .with(line("", headings.map(|heading| view.note(heading))).spoken(""))
        .with_all(modes)
}

fn times(view: &View) -> Widget {
    let (ui, progress) = (view.ui, view.career.progress());
    let entry = |name: String, time: Option<Duration>| {
        column(0.0)
            .style(|node| node.width = px(70))
            .pad(3.0, 4.0)
            .read_as_one()
            .fill(ui.palette.raised, 12.0)
            .with(ui.text(time.map_or("–".into(), minutes), size::BODY, ui.palette.ink))
            .with(ui.text(name, size::SMALL, ui.palette.soft_ink))
    };
    let free = progress.free_times().map(|((w, h), time)| entry(format!("{w} × {h}"), Some(time)));
    let none_yet = progress.free_times().next().is_none();
    let entries = row(5.0)
        .wide()
        .style(|node| node.flex_wrap = FlexWrap::Wrap)
        .with(entry(ui.words.mode(Mode::Daily).into(), progress.daily_time()))
        .with_all(none_yet.then(|| entry(ui.words.mode(Mode::Free).into(), None)))
        .with_all(free);
    ui.panel(6.0)
        .with(view.heading(Icon::Clock, Phrase::BestTimes))
        .with(entries)
        .with(view.note(Phrase::NoRecord))
}
