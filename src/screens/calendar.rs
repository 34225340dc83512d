//! A month of Daily boards. Each that was cleared has its stamp.

use bevy::prelude::*;
use lianliankan_art::{FACES, Icon};
use lianliankan_career::{BoardSource, NewGame};

use super::View;
use super::frame::MARGIN;
use crate::state::{Intent, Screen};
use crate::text::{Phrase, day_of_month, month_days};
use crate::ui::{Palette, Tone, Widget, column, row, size};

const DAY: Vec2 = Vec2::new(45.0, 48.0);
/// How far it turns back.
const MONTHS: usize = 120;

pub(super) fn draw(view: &View, months_ago: usize) -> Widget {
    let (ui, days) = (view.ui, month_days(view.today, months_ago));
    let turn = |to: Option<usize>| {
        to.filter(|it| *it < MONTHS).map(|months_ago| Intent::Turn(Screen::Daily { months_ago }))
    };
    let heading = row(4.0)
        .wide()
        .pad(6.0, 0.0)
        .spread()
        .with(
            ui.icon_button("previous", Icon::Back, turn(Some(months_ago + 1)))
                .spoken(ui.words.say(Phrase::SpokenPrevious)),
        )
        .with(ui.text(ui.words.month(days.start), size::BODY, ui.palette.ink))
        .with(ui.icon_button("next", Icon::Next, turn(months_ago.checked_sub(1))));
    let first = days.start - ui.words.place_in_week(days.start);
    let slot = || row(0.0).grow();
    let name = |day| slot().with(ui.text(ui.words.weekday(day), size::SMALL, ui.palette.soft_ink));
    let cell = |day| match days.contains(&day) {
        false => slot(),
        true if day > view.today => slot().spoken("").with(ui.text(
            day_of_month(day).to_string(),
            size::SMALL,
            ui.palette.soft_ink,
        )),
        true => stamp(view, day).grow(),
    };
    let week = |start: i32| {
        row(1.0).wide().with_all((start..start + 7).map(|day| cell(day).height(DAY.y)))
    };
    // Seven buttons abreast take a small phone's margins too.
    let room = ui.viewport.room().x;
    let width = (room - 2.0 * MARGIN).clamp((7.0 * DAY.x + 12.0).min(room), 390.0);
    ui.panel(2.0)
        .pad(((width - 7.0 * DAY.x - 6.0) / 2.0).clamp(0.0, 6.0), 6.0)
        .style(|node| node.width = px(width))
        .with(heading)
        .with(row(1.0).wide().spoken("").with_all((first..first + 7).map(name)))
        .with_all((first..days.end).step_by(7).map(week))
}

fn stamp(view: &View, day: i32) -> Widget {
    let (ui, stars) = (view.ui, view.career.progress.day_stars(day));
    let tone = if stars.count > 0 { Tone::Ivory } else { Tone::Plain };
    let number = |size| ui.text(day_of_month(day).to_string(), size, ui.ink_on(tone)).spoken("");
    let face = column(0.0);
    let face = match view.career.rounds.on(BoardSource::Day(day)) {
        Some(_) => face.with(number(size::BODY)).with(
            ui.icon(Icon::Pause, 12.0, ui.ink_on(tone))
                .spoken(ui.words.say(Phrase::SpokenUnfinished)),
        ),
        None if stars.count == 0 => face.with(number(size::BODY)),
        None => {
            // Seven has no factor in common with forty, so a month has no stamp twice.
            let picture = ui.tile((day * 7).rem_euclid(FACES.into()) as u8);
            let mark = match stars.crown {
                true => {
                    ui.icon(Icon::Crown, 13.0, Palette::AMBER).spoken(ui.words.say(Phrase::Crown))
                }
                false => ui.stars(stars.count, 11.0, [Palette::AMBER; 2]),
            };
            let tilt =
                UiTransform::from_rotation(Rot2::degrees((day.rem_euclid(5) * 4 - 8) as f32));
            face.with(ui.picture(picture, Vec2::new(28.0, 30.0), Color::WHITE).insert(tilt))
                .with(mark)
        }
    };
    let is_today = day == view.today;
    let face =
        if is_today { face.insert(Outline::new(px(2), px(-2), ui.palette.link)) } else { face };
    let name = if is_today { ui.words.say(Phrase::Today) } else { ui.words.weekday(day) };
    let button = ui.button(
        format!("day-{}", view.today - day),
        Intent::from(NewGame::Day(day)),
        tone,
        10.0,
        face,
    );
    button.captioned(format!("{name} {}", ui.words.date(day)))
}
