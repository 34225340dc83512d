use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::{BoardSource, NewGame, OPEN_DAYS};

use super::View;
use crate::state::Intent;
use crate::text::Phrase;
use crate::ui::{Palette, Tone, Widget, column, row, size};

pub(super) fn draw(view: &View) -> Widget {
    let (ui, progress) = (view.ui, view.career.progress());
    let days = progress.daily_streak(view.today);
    let streak = row(8.0)
        .with(ui.icon(Icon::Flame, 44.0, ui.palette.link))
        .with(ui.text(days.to_string(), size::TITLE, ui.palette.ink))
        .with(ui.text(ui.words.fill(Phrase::DayStreak, &[&days]), size::BODY, ui.palette.soft_ink));
    let week = row(8.0)
        .wide()
        .style(|node| node.flex_wrap = FlexWrap::Wrap)
        .with_all((0..OPEN_DAYS).rev().map(|ago| day(view, ago)));
    let intent = view.resume_or_start(BoardSource::Day(view.today));
    let words = match intent {
        Intent::ResumeBoard(_) => Phrase::Continue,
        _ if progress.day_stars(view.today) > 0 => Phrase::PlayAgain,
        _ => Phrase::PlayToday,
    };
    let aid = view.career.aid_for(NewGame::Day(view.today));
    let no_record = aid.filter(|_| words != Phrase::PlayAgain).map(|aid| view.aid_note(aid));
    let body = column(12.0)
        .with(ui.panel(8.0).with(streak).with(view.note(Phrase::DailyRules)).with_all(no_record))
        .with(week)
        .with(view.main_button("start", Icon::Play, words, intent));
    view.page(ui.words.say(Phrase::Daily), None, body)
}

fn day(view: &View, ago: i32) -> Widget {
    let (ui, day) = (view.ui, view.today.saturating_sub(ago));
    let (stars, intent) =
        (view.career.progress().day_stars(day), view.resume_or_start(BoardSource::Day(day)));
    let tone = if stars > 0 { Tone::Ivory } else { Tone::Plain };
    let ink = ui.ink_on(tone);
    let badge = match intent {
        Intent::ResumeBoard(_) => ui.icon(Icon::Pause, 16.0, ink),
        _ if stars > 0 => ui.stars(stars, 16.0, [Palette::AMBER; 2]),
        _ => ui.stars(0, 16.0, [ui.palette.soft_ink; 2]),
    };
    let name = if ago == 0 { ui.words.say(Phrase::Today) } else { ui.words.weekday(day) };
    let face = column(3.0)
        .with(ui.text(name, size::BODY, ink))
        .with(ui.text(ui.words.date(day), size::SMALL, ink))
        .with(badge);
    ui.button(format!("day-{ago}"), intent, tone, 16.0, face)
        .height(92.0)
        .style(|node| (node.flex_basis, node.flex_grow) = (percent(21), 1.0))
}
