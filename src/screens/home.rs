use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::{BoardSource, NewGame};
use lianliankan_levels::journey::chapter_of;

use super::{View, album};
use crate::state::{Intent, Screen};
use crate::text::{Phrase, message};
use crate::ui::{Heading, Tone, Widget, column, row, size};

pub(super) fn draw(view: &View) -> Widget {
    let (ui, progress) = (view.ui, &view.career.progress);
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
    let classic = match progress.best_run() {
        Some((pace, run)) => format!("{} · {}", run.score, words.pace(pace)),
        None => words.say(Phrase::ClassicBlurb).into(),
    };
    let daily = if progress.day_stars(view.today).count > 0 {
        Phrase::DailyDone
    } else {
        Phrase::DailyBlurb
    };
    let puzzles = match progress.puzzles.rated {
        0 => words.say(Phrase::PuzzlesBlurb).into(),
        _ => words.fill(message::RatingIs { rating: &progress.puzzles.rating }),
    };
    let say = |phrase| words.say(phrase).to_owned();
    let modes = [
        [
            (
                Icon::Journey,
                Phrase::Journey,
                words.source(BoardSource::Level(level)),
                Screen::Map { chapter: chapter_of(level) },
            ),
            (Icon::Daily, Phrase::Daily, say(daily), Screen::Daily { months_ago: 0 }),
        ],
        [
            (Icon::Classic, Phrase::Classic, classic, Screen::Classic),
            (Icon::Puzzle, Phrase::Puzzles, puzzles, Screen::Puzzles),
        ],
        [
            (Icon::Versus, Phrase::Versus, say(Phrase::VersusBlurb), Screen::Versus),
            (Icon::FreePlay, Phrase::FreePlay, say(Phrase::FreeBlurb), Screen::Free),
        ],
    ];
    let open = |icon, screen: Screen| {
        ui.icon_button(screen.name(), icon, Some(Intent::Open(screen))).grow()
    };
    let album = Screen::Album { page: album::page_of(chapter_of(level)) };
    let others = [
        open(Icon::Album, album),
        open(Icon::Statistics, Screen::Statistics),
        open(Icon::Settings, Screen::Settings),
        view.help_button().grow(),
    ];
    let menu = column(6.0)
        .pad(0.0, if ui.viewport.is_short() { 0.0 } else { 8.0 })
        .with(carry_on(view))
        .with_all(modes.map(|pair| view.abreast(pair.map(|mode| card(view, mode)))))
        .with(view.abreast(others));
    let title = title.style(|node| node.flex_grow = 1.0);
    view.sheet(column(0.0).with(view.scrolling(view.halves(6.0, [title, menu]))))
}

/// The last unfinished game, or else the Journey's next level.
fn carry_on(view: &View) -> Widget {
    let (words, career) = (view.ui.words, view.career);
    let with = |game: &str| words.fill(message::ContinueWith { game: &game });
    let (text, intent) = match career.rounds.open().next_back().map(|round| round.source) {
        _ if career.is_versus_last && career.open_match().is_some() => {
            (with(words.say(Phrase::Versus)), Intent::ResumeMatch)
        }
        Some(source @ BoardSource::Level(_)) => {
            (with(&words.source(source)), Intent::Resume(source))
        }
        Some(source) => (with(words.mode(source.mode())), Intent::Resume(source)),
        None => {
            let level = career.progress.next_level();
            (words.source(BoardSource::Level(level)), NewGame::Level(level).into())
        }
    };
    view.ui.text_button("continue", Icon::Play, text, intent, Tone::Gold)
}

fn card(view: &View, (icon, name, status, screen): (Icon, Phrase, String, Screen)) -> Widget {
    let (ui, palette) = (view.ui, view.ui.palette);
    let name = row(5.0).with(ui.icon(icon, 22.0, palette.highlight)).with(ui.say(
        name,
        size::BODY,
        palette.ink,
    ));
    let face =
        column(1.0).pad(6.0, 4.0).with(name).with(ui.prose(status, size::SMALL, palette.soft_ink));
    let height = (ui.viewport.room().y / 10.0).clamp(56.0, 80.0).floor();
    ui.button(screen.name(), Intent::Open(screen), Tone::Plain, 18.0, face)
        .grow()
        .min_height(height)
}
