use bevy::prelude::*;
use lianliankan_art::{Icon, Symbol};
use lianliankan_career::{BoardSource, NewGame, OPEN_DAYS};

use super::View;
use crate::state::Intent;
use crate::text::{Phrase, day_of_month};
use crate::ui::{Palette, Tone, Widget, column, row, size};

const NARROWEST_CALENDAR: f32 = 358.0;

pub(super) fn draw(view: &View) -> Widget {
    let (ui, progress) = (view.ui, view.career.progress());
    let days = progress.daily_streak(view.today);
    let streak = row(8.0)
        .read_as_one()
        .with(ui.icon(Icon::Flame, 44.0, ui.palette.link))
        .with(ui.text(days.to_string(), size::TITLE, ui.palette.ink))
        .with(ui.text(ui.words.fill(Phrase::DayStreak, &[&days]), size::BODY, ui.palette.soft_ink));
    let intent = view.resume_or_start(BoardSource::Day(view.today));
    let words = match intent {
        Intent::ResumeBoard(_) => Phrase::Continue,
        _ if progress.day_stars(view.today) > 0 => Phrase::PlayAgain,
        _ => Phrase::PlayToday,
    };
    let aid = view.career.aid_for(NewGame::Day(view.today));
    let no_record = aid.filter(|_| words != Phrase::PlayAgain).map(|aid| view.aid_note(aid));
    let about = ui.panel(8.0).with(streak).with(view.note(Phrase::DailyRules)).with_all(no_record);
    let best = view.race_best_button(BoardSource::Day(view.today));
    let start = view.main_button("start", Icon::Play, words, intent);
    let body = view
        .halves(12.0, [about, column(12.0).with(calendar(view).wide()).with(start).with_all(best)]);
    let paste = ui.icon_button("paste", Symbol::Paste, Some(Intent::Paste));
    view.page(ui.words.say(Phrase::Daily), Some(paste), body)
}

/// The two weeks that the open days lie in, begun on the day that the player's weeks begin on.
fn calendar(view: &View) -> Widget {
    let (ui, today) = (view.ui, view.today);
    let line = || row(2.0).wide();
    // Seven buttons abreast would be too small for a finger.
    if view.ui.viewport.room().x < NARROWEST_CALENDAR * if view.is_sideways() { 2.0 } else { 1.0 } {
        let days = |first: i32| (first..first + 4).map(|it| day(view, OPEN_DAYS - 1 - it, true));
        return column(4.0).with_all([0, 4].map(|first| line().with_all(days(first))));
    }
    // In days ago.
    let week =
        |weeks_ago: i32| (0..7).map(move |it| 7 * weeks_ago + ui.words.place_in_week(today) - it);
    let label =
        |text: String, ink| row(0.0).grow().spoken("").with(ui.text(text, size::SMALL, ink));
    let date = |ago: i32| today.saturating_sub(ago);
    let names = week(0).map(|ago| label(ui.words.weekday(date(ago)).into(), ui.palette.ink));
    let cell = |ago| match (0..OPEN_DAYS).contains(&ago) {
        true => day(view, ago, false),
        false => label(day_of_month(date(ago)).to_string(), ui.palette.soft_ink),
    };
    let [first, last] = [OPEN_DAYS - 1, 0].map(|ago| ui.words.date(date(ago)));
    ui.panel(4.0)
        .pad(4.0, 8.0)
        .with(ui.text(format!("{first} – {last}"), size::BODY, ui.palette.ink))
        .with(line().with_all(names))
        .with_all([1, 0].map(|weeks_ago| line().with_all(week(weeks_ago).map(cell))))
}

fn day(view: &View, ago: i32, with_name: bool) -> Widget {
    let (ui, day) = (view.ui, view.today.saturating_sub(ago));
    let (stars, intent) =
        (view.career.progress().day_stars(day), view.resume_or_start(BoardSource::Day(day)));
    let tone = if stars > 0 { Tone::Ivory } else { Tone::Plain };
    let ink = ui.ink_on(tone);
    let badge = match intent {
        Intent::ResumeBoard(_) => {
            ui.icon(Icon::Pause, 12.0, ink).spoken(ui.words.say(Phrase::SpokenUnfinished))
        }
        _ if stars > 0 => ui.stars(stars, 12.0, [Palette::AMBER; 2]),
        _ => ui.stars(0, 12.0, [ui.palette.soft_ink; 2]),
    };
    let name = if ago == 0 { ui.words.say(Phrase::Today) } else { ui.words.weekday(day) };
    let face = column(2.0)
        .pad(1.0, 6.0)
        .with_all(with_name.then(|| ui.text(name, size::SMALL, ink).spoken("")))
        .with(ui.text(day_of_month(day).to_string(), size::LARGE, ink).spoken(""))
        .with(badge);
    let face =
        if ago == 0 { face.insert(Outline::new(px(2), px(-2), ui.palette.link)) } else { face };
    let button = ui.button(format!("day-{ago}"), intent, tone, 12.0, face).grow();
    button.captioned(format!("{name} {}", ui.words.date(day)))
}
