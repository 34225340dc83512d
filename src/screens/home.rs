use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::{BoardSource, Mode, NewGame};
use lianliankan_levels::journey::chapter_of;

use super::View;
use crate::state::{Intent, Screen};
use crate::text::Phrase;
use crate::ui::{Heading, Tone, Widget, column, row, size};

pub(super) fn draw(view: &View) -> Widget {
    let (ui, progress) = (view.ui, view.career.progress());
    let (words, ink) = (ui.words, ui.palette.ink);
    // The title mark spells the name in Chinese already.
    let name = Some(words.say(Phrase::GameName)).filter(|name| *name != "连连看");
    let name = name.unwrap_or("Lianliankan");
    let name = ui
        .backed(column(0.0).pad(22.0, 8.0), 22.0)
        .with(ui.text(name, size::LARGE, ink).insert(Heading::Page))
        .with(ui.say(Phrase::Tagline, size::SMALL, ui.palette.soft_ink));
    let mark = ui.picture(Picture::Title, Vec2::new(264.0, 132.0), Color::WHITE);
    // In a small window the menu comes first.
    let has_room = !ui.viewport.is_short() || view.is_sideways();
    let title = column(4.0).with_all(has_room.then_some(mark)).with(name);

    let level = progress.next_level();
    let map = Screen::Map { chapter: chapter_of(level) };
    let classic = match progress.runs_at(view.career.pace()).first() {
        Some(best) => words.fill(Phrase::BestScore, &[&best.score]),
        None => words.say(Phrase::ClassicBlurb).into(),
    };
    let done = progress.day_stars(view.today) > 0;
    let daily = words.say(if done { Phrase::DailyDone } else { Phrase::DailyBlurb });
    let pair = |left: Widget, right: Widget| row(10.0).wide().with(left.grow()).with(right.grow());
    let open = |name, icon, words, screen| view.button(name, icon, words, Intent::Open(screen));
    let menu = column(10.0)
        .pad(0.0, if ui.viewport.is_short() { 0.0 } else { 8.0 })
        .with(carry_on(view))
        .with(pair(
            card(view, Mode::Journey, Icon::Journey, words.source(BoardSource::Level(level)), map),
            card(view, Mode::Classic, Icon::Classic, classic, Screen::Classic),
        ))
        .with(pair(
            card(view, Mode::Daily, Icon::Daily, daily.into(), Screen::Daily),
            card(
                view,
                Mode::Free,
                Icon::FreePlay,
                words.say(Phrase::FreeBlurb).into(),
                Screen::Free,
            ),
        ))
        .with(
            pair(
                open("statistics", Icon::Statistics, Phrase::Statistics, Screen::Statistics),
                open("settings", Icon::Settings, Phrase::Settings, Screen::Settings),
            )
            .with(view.help_button()),
        );
    let title = title.style(|node| node.flex_grow = 1.0);
    view.sheet(column(0.0).with(view.scrolling(view.halves(6.0, [title, menu]))))
}

/// The last unfinished game, or else the Journey's next level.
fn carry_on(view: &View) -> Widget {
    let words = view.ui.words;
    let (text, intent) = match view.career.last_open_round().map(|round| round.source()) {
        Some(source) => {
            let name = match source {
                BoardSource::Level(_) => words.source(source),
                _ => words.mode(source.mode()).into(),
            };
            (words.fill(Phrase::ContinueWith, &[&name]), Intent::Resume(source.mode()))
        }
        None => {
            let level = view.career.progress().next_level();
            (words.source(BoardSource::Level(level)), NewGame::Level(level).into())
        }
    };
    view.ui.text_button("continue", Icon::Play, text, intent, Tone::Gold)
}

fn card(view: &View, mode: Mode, icon: Icon, status: String, screen: Screen) -> Widget {
    let (ui, palette) = (view.ui, view.ui.palette);
    let face = column(1.0)
        .pad(6.0, 0.0)
        .with(ui.icon(icon, 30.0, palette.highlight))
        .with(ui.text(ui.words.mode(mode), size::BODY, palette.ink))
        .with(ui.text(status, size::SMALL, palette.soft_ink));
    ui.button(screen.name(), Intent::Open(screen), Tone::Plain, 20.0, face).height(94.0)
}
