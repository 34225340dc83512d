//! Offers the reason for the last crash, for a bug report.

use lianliankan_art::Icon;

use super::View;
use crate::state::Intent;
use crate::text::Phrase;
use crate::ui::{Heading, Widget, column, size};

/// As much as fits. All of it is shared.
const SHOWN_LINES: usize = 6;
const SHOWN_LETTERS: usize = 300;

pub(super) fn draw(view: &View, report: &str) -> Widget {
    let (ui, ink) = (view.ui, view.ui.palette.ink);
    let lines = report.lines().take(SHOWN_LINES).collect::<Vec<_>>().join("\n");
    // The fonts hold little more than the game's own words.
    let drawable = |letter: char| if letter.is_ascii() { letter } else { '?' };
    let mut shown: String = lines.chars().take(SHOWN_LETTERS).map(drawable).collect();
    if shown.len() < report.trim_end().chars().count() {
        shown += "...";
    }
    let text = ui.paragraph(shown, size::SMALL, ink);
    let panel = ui
        .panel(10.0)
        .with(view.heading(Icon::Warning, Phrase::Report).insert(Heading::Dialog).read_as_one())
        .with(ui.prose(ui.words.say(Phrase::ReportIntro), size::BODY, ink))
        .with(column(0.0).wide().pad(10.0, 8.0).fill(ui.palette.raised, 12.0).with(text));
    let share = view.share_button(Intent::ShareReport);
    let close = view.main_button("close", Icon::Play, Phrase::Continue, Intent::Back);
    let body = view.halves(8.0, [panel, column(8.0).with(share).with(close)]);
    view.sheet(column(0.0).with(view.scrolling(body)))
}
