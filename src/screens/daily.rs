use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::Wish;

use super::View;
use crate::locale::Phrase;
use crate::table::Intent;
use crate::theme::{Palette, Tone, Widget, column, row, size};

/// Today, and the week before it.
const DAYS: i32 = 8;

pub fn draw(view: &View) -> Widget {
    let (look, progress) = (view.look, view.career.progress());
    let streak = row(8.0)
        .with(look.icon(Icon::Flame, 44.0, look.palette.link))
        .with(look.text(
            progress.daily_streak(view.today).to_string(),
            size::TITLE,
            look.palette.ink,
        ))
        .with(look.say(Phrase::DayStreak, size::BODY, look.palette.soft_ink));
    let week = row(8.0)
        .wide()
        .style(|node| node.flex_wrap = FlexWrap::Wrap)
        .with_all((0..DAYS).rev().map(|ago| day(view, ago)));
    let intent = view.resume_or_start(Wish::Day(view.today));
    let words = match intent {
        Intent::Resume(_) => Phrase::Continue,
        _ if progress.day_stars(view.today) > 0 => Phrase::PlayAgain,
        _ => Phrase::PlayToday,
    };
    let body = column(12.0)
        .with(look.panel(8.0).with(streak).with(view.note(Phrase::DailyRules)))
        .with(week)
        .with(view.main_button("start", Icon::Play, words, intent));
    view.page(look.words.say(Phrase::Daily), None, body)
}

fn day(view: &View, ago: i32) -> Widget {
    let (look, day) = (view.look, view.today.saturating_sub(ago));
    let (stars, intent) =
        (view.career.progress().day_stars(day), view.resume_or_start(Wish::Day(day)));
    let tone = if stars > 0 { Tone::Ivory } else { Tone::Plain };
    let ink = look.ink_on(tone);
    let badge = match intent {
        Intent::Resume(_) => look.icon(Icon::Pause, 16.0, ink),
        _ if stars > 0 => look.stars(stars, 16.0, [Palette::AMBER; 2]),
        _ => look.stars(0, 16.0, [look.palette.soft_ink; 2]),
    };
    let name = if ago == 0 { look.words.say(Phrase::Today) } else { look.words.weekday(day) };
    let face = column(3.0)
        .with(look.text(name, size::BODY, ink))
        .with(look.text(look.words.date(day), size::SMALL, ink))
        .with(badge);
    look.button(format!("day-{ago}"), intent, tone, 16.0, face)
        .height(92.0)
        .style(|node| (node.flex_basis, node.flex_grow) = (percent(21), 1.0))
}
