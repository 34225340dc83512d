use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::{Mode, Origin, Wish};
use lianliankan_levels::journey::chapter_of;

use super::View;
use crate::locale::Phrase;
use crate::table::{Intent, Screen};
use crate::theme::{Tone, Widget, column, row, size};

pub fn draw(view: &View) -> Widget {
    let (look, progress) = (view.look, view.career.progress());
    let (words, ink) = (look.words, look.palette.ink);
    // The title mark spells the name in Chinese already.
    let name = look
        .backed(column(0.0).pad(22.0, 8.0), 22.0)
        .with(look.text("Lianliankan", size::LARGE, ink))
        .with(look.say(Phrase::Tagline, size::SMALL, look.palette.soft_ink));
    let title = column(4.0)
        .grow()
        .with(look.picture(Picture::Title, Vec2::new(264.0, 132.0), Color::WHITE))
        .with(name);

    let level = progress.frontier();
    let map = Screen::Map { chapter: chapter_of(level) };
    let classic = match progress.runs().first() {
        Some(best) => words.fill(Phrase::BestScore, &[&best.score]),
        None => words.say(Phrase::ClassicBlurb).into(),
    };
    let done = progress.day_stars(view.today) > 0;
    let daily = words.say(if done { Phrase::DailyDone } else { Phrase::DailyBlurb });
    let pair = |left: Widget, right: Widget| row(10.0).wide().with(left.grow()).with(right.grow());
    let open = |name, icon, words, screen| view.button(name, icon, words, Intent::Open(screen));
    let menu = column(10.0)
        .wide()
        .pad(0.0, 8.0)
        .with(carry_on(view))
        .with(pair(
            card(view, Mode::Journey, Icon::Journey, words.origin(Origin::Level(level)), map),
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
        .with(pair(
            open("statistics", Icon::Statistics, Phrase::Statistics, Screen::Statistics),
            open("settings", Icon::Settings, Phrase::Settings, Screen::Settings),
        ));
    view.sheet(column(0.0).with(title).with(menu))
}

/// The last unfinished game, or else the Journey's next level.
fn carry_on(view: &View) -> Widget {
    let words = view.look.words;
    let (text, intent) = match view.career.last_open_round().map(|round| round.origin()) {
        Some(origin) => {
            let name = match origin {
                Origin::Level(_) => words.origin(origin),
                _ => words.mode(origin.mode()).into(),
            };
            (words.fill(Phrase::ContinueWith, &[&name]), Intent::Resume(origin.mode()))
        }
        None => {
            let level = view.career.progress().frontier();
            (words.origin(Origin::Level(level)), Wish::Level(level).into())
        }
    };
    view.look.text_button("continue", Icon::Play, text, intent, Tone::Gold)
}

fn card(view: &View, mode: Mode, icon: Icon, status: String, screen: Screen) -> Widget {
    let (look, palette) = (view.look, view.look.palette);
    let face = column(1.0)
        .with(look.icon(icon, 30.0, palette.highlight))
        .with(look.text(look.words.mode(mode), size::BODY, palette.ink))
        .with(look.text(status, size::SMALL, palette.soft_ink));
    look.button(screen.name(), Intent::Open(screen), Tone::Plain, 20.0, face).height(94.0)
}
