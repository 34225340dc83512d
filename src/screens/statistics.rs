use std::time::Duration;

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::Mode;

use super::View;
use crate::state::{Discard, Intent};
use crate::text::{Phrase, minutes};
use crate::ui::{Tone, Widget, column, row, size};

pub(super) fn draw(view: &View) -> Widget {
    let (ui, progress) = (view.ui, view.career.progress());
    let best_score = progress.runs().first().map_or(0, |run| run.score);
    let totals = row(0.0)
        .wide()
        .with(view.count(Icon::Star, progress.total_stars(), Phrase::Stars))
        .with(view.figure(Icon::Trophy, view.number(best_score), Phrase::Classic))
        .with(view.figure(
            Icon::Flame,
            view.number(progress.best_daily_streak()),
            Phrase::BestDayStreak,
        ));
    let body = column(8.0).with(ui.panel(0.0).with(totals)).with(tallies(view)).with(times(view));
    let clear = progress.has_statistics().then(|| {
        let face = row(0.0).with(ui.say(Phrase::Clear, size::BODY, ui.palette.ink));
        ui.button("clear", Intent::Start(Discard::Statistics), Tone::Plain, 15.0, face)
            .size(68.0, 48.0)
    });
    view.page(ui.words.say(Phrase::Statistics), clear, body)
}

fn tallies(view: &View) -> Widget {
    let (ui, palette) = (view.ui, view.ui.palette);
    let line = |name: &str, cells: [Widget; 3]| {
        let name =
            row(0.0).flush_left().size(76.0, 24.0).with(ui.text(name, size::BODY, palette.ink));
        row(0.0).wide().with(name).with_all(cells.map(|cell| row(0.0).grow().with(cell)))
    };
    let headings = [Phrase::Games, Phrase::Wins, Phrase::Streak];
    let modes = [Mode::Journey, Mode::Classic, Mode::Daily, Mode::Free].map(|mode| {
        let tally = view.career.progress().tally(mode);
        let counts = [tally.games, tally.wins, tally.best_streak];
        line(ui.words.mode(mode), counts.map(|it| ui.text(it.to_string(), size::BODY, palette.ink)))
    });
    ui.panel(3.0)
        .with(line("", headings.map(|heading| ui.say(heading, size::SMALL, palette.soft_ink))))
        .with_all(modes)
}

fn times(view: &View) -> Widget {
    let (ui, progress) = (view.ui, view.career.progress());
    let entry = |name: String, time: Option<Duration>| {
        column(0.0)
            .size(70.0, 42.0)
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
