use bevy::prelude::*;
use lianliankan_art::Icon;

use super::View;
use super::classic::icon_of;
use crate::state::{Intent, Screen};
use crate::text::{Phrase, message};
use crate::ui::{Appear, Widget, column, row, size};

const PLOT_HEIGHT: f32 = 120.0;
/// With fewer wins than this, a change of speed is luck.
const ENOUGH: usize = 6;

pub(super) fn draw(view: &View) -> Widget {
    let (ui, words, progress) = (view.ui, view.ui.words, &view.career.progress);
    let stars = progress.total_stars();
    let classic = match progress.best_run() {
        Some((pace, run)) => view.labelled(
            icon_of(pace),
            view.number(run.score),
            format!("{} · {}", words.say(Phrase::Classic), words.pace(pace)),
        ),
        None => view.figure(Icon::Classic, "–", Phrase::Classic),
    };
    let totals = ui
        .panel(10.0)
        .with(view.figures([
            view.labelled(
                Icon::Star,
                view.number(stars),
                words.fill(message::Stars { count: &stars }),
            ),
            classic,
        ]))
        .with(view.figures([
            view.figure(Icon::Flame, progress.best_daily_streak(), Phrase::BestDayStreak),
            view.figure(Icon::Puzzle, progress.puzzles.rating, Phrase::PuzzleRating),
        ]));
    let counts = view.button("counts", Icon::Table, Phrase::Counts, Intent::Open(Screen::Counts));
    let body = view
        .halves(8.0, [improvement(view, &progress.speeds), column(8.0).with(totals).with(counts)]);
    view.page(words.say(Phrase::Statistics), None, body)
}

fn improvement(view: &View, speeds: &[u16]) -> Widget {
    let ui = view.ui;
    let panel = ui.panel(8.0).with(view.heading(Icon::Statistics, Phrase::YourSpeed));
    let Some(top) = speeds.iter().max().map(|top| f32::from(*top).max(1.0)) else {
        return panel.with(view.note(Phrase::SpeedNoneYet));
    };
    let bar = |(index, speed): (usize, &u16)| {
        let colour = if index + 1 == speeds.len() {
            ui.palette.link
        } else {
            ui.palette.highlight.with_alpha(0.6)
        };
        let bar = Widget::default()
            .grow()
            .height((PLOT_HEIGHT * f32::from(*speed) / top).max(3.0))
            .fill(colour, 3.0);
        bar.style(|node| node.max_width = px(24))
            .appear(Appear::pop(0.3 * index as f32 / speeds.len() as f32, 0.5))
    };
    let plot = row(2.0).wide().height(PLOT_HEIGHT).style(|node| node.align_items = AlignItems::End);
    let verdict = gain(speeds).map(|percent| {
        ui.prose(
            ui.words.fill(message::SpeedGain { percent: &percent }),
            size::BODY,
            ui.palette.highlight,
        )
    });
    panel
        .with(plot.with_all(speeds.iter().enumerate().map(bar)))
        .with_all(verdict)
        .with(view.note(Phrase::SpeedRule))
}

/// By how many per cent the last third beats the first, if it does.
fn gain(speeds: &[u16]) -> Option<u32> {
    let third = Some(speeds.len()).filter(|count| *count >= ENOUGH)? / 3;
    let sum = |part: &[u16]| part.iter().copied().map(u32::from).sum::<u32>();
    let (first, last) = (sum(&speeds[..third]), sum(&speeds[speeds.len() - third..]));
    (100 * last.checked_sub(first)?).checked_div(first).filter(|percent| *percent > 0)
}
