use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::{Language, Settings, Theme, Tiles};

use super::View;
use crate::locale::Phrase;
use crate::platform::HAS_HAPTICS;
use crate::table::{Intent, Screen};
use crate::theme::{Palette, Tone, Widget, column, row, size};

pub fn draw(view: &View) -> Widget {
    let (look, now) = (view.look, view.career.settings);
    let switch = |name, icon, words, field: fn(&mut Settings) -> &mut bool| {
        let mut next = now;
        let on = *field(&mut next);
        *field(&mut next) = !on;
        let value = if on { Phrase::On } else { Phrase::Off };
        cell(view, name, icon, [words, value], on, next)
    };
    let (theme, theme_name) = match now.theme {
        Theme::Dark => (Theme::Light, Phrase::Dark),
        Theme::Light => (Theme::Dark, Phrase::Light),
    };
    let (tiles, tiles_name) = match now.tiles {
        Tiles::Pictures => (Tiles::Characters, Phrase::Pictures),
        Tiles::Characters => (Tiles::Pictures, Phrase::Characters),
    };
    let language = Some(match look.words.0 {
        Language::English => Language::Chinese,
        Language::Chinese => Language::English,
    });
    let choice = |name, icon, words, next| cell(view, name, icon, words, true, next);
    let grid = row(8.0)
        .wide()
        .style(|node| node.flex_wrap = FlexWrap::Wrap)
        .with(switch("effects", Icon::Effects, Phrase::Effects, |it| &mut it.effects))
        .with(switch("music", Icon::Music, Phrase::Music, |it| &mut it.music))
        .with(choice("theme", Icon::Theme, [Phrase::Theme, theme_name], Settings { theme, ..now }))
        .with(choice("tiles", Icon::Tiles, [Phrase::Tiles, tiles_name], Settings { tiles, ..now }))
        .with(switch("count-pairs", Icon::Pairs, Phrase::CountPairs, |it| &mut it.count_pairs))
        .with(switch("warn", Icon::Warning, Phrase::WarnWhenLost, |it| &mut it.warn_when_lost))
        .with(switch("motion", Icon::Motion, Phrase::ReduceMotion, |it| &mut it.reduce_motion))
        .with(switch("hand", Icon::Hand, Phrase::LeftHanded, |it| &mut it.left_handed))
        .with(choice(
            "language",
            Icon::Language,
            [Phrase::Language, Phrase::LanguageName],
            Settings { language, ..now },
        ))
        .with_all(
            HAS_HAPTICS
                .then(|| switch("haptics", Icon::Haptics, Phrase::Haptics, |it| &mut it.haptics)),
        );
    let credits = Intent::Open(Screen::Credits { page: 0 });
    let body = column(8.0).with(grid).with(view.button(
        "credits",
        Icon::Credits,
        Phrase::Credits,
        credits,
    ));
    view.page(look.words.say(Phrase::Settings), None, body)
}

/// A tap steps a setting to its other value.
fn cell(
    view: &View,
    name: &'static str,
    icon: Icon,
    [words, value]: [Phrase; 2],
    lit: bool,
    next: Settings,
) -> Widget {
    let (look, palette) = (view.look, view.look.palette);
    let (disc, ink) =
        if lit { (Palette::GOLD, Palette::UMBER) } else { (palette.panel, palette.soft_ink) };
    let label = column(0.0)
        .flush_left()
        .with(look.say(words, size::SMALL, palette.soft_ink))
        .with(look.say(value, size::BODY, palette.ink));
    let face = row(8.0)
        .flush_left()
        .pad(9.0, 0.0)
        .with(row(0.0).size(38.0, 38.0).fill(disc, 19.0).with(look.icon(icon, 22.0, ink)))
        .with(label);
    look.button(name, Intent::Set(next), Tone::Plain, 18.0, face)
        .height(72.0)
        .style(|node| (node.flex_basis, node.flex_grow) = (percent(40), 1.0))
}
