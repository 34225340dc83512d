use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::Wish;
use lianliankan_levels::{FreePlay, Stones};
use lianliankan_rules::Shift;

use super::View;
use crate::locale::Phrase;
use crate::play::Layout;
use crate::table::{Digits, Intent, Screen};
use crate::theme::{Widget, column, row, size};

/// A size is offered if its tiles would be this many points wide, or if other modes use it.
const NARROWEST_TILE: f32 = 32.0;
const USUAL_BOARD: (usize, usize) = (8, 12);

pub fn draw(view: &View) -> Widget {
    let (look, words) = (view.look, view.look.words);
    let (board, timed) = (view.career.free_play, view.career.free_play_timed);
    let choose = |board| Intent::Choose { board, timed };
    let value = |text: String| row(6.0).with(look.text(text, size::BODY, look.palette.ink));

    let sizes = (0..FreePlay::SIZES.len()).filter(|size| *size == board.size || fits(view, *size));
    let sizes = sizes.map(|size| choose(FreePlay { size, ..board }));
    let copies = (0..FreePlay::COPIES.len()).map(|copies| choose(FreePlay { copies, ..board }));
    let stones = (0..FreePlay::STONES.len()).map(|stones| choose(FreePlay { stones, ..board }));
    let shifts = Shift::ALL.map(|shift| choose(FreePlay { shift, ..board }));
    let timings = [false, true].map(|timed| Intent::Choose { board, timed });

    let (width, height) = FreePlay::SIZES[board.size];
    let stone_count = words.say(match FreePlay::STONES[board.stones] {
        Stones::None => Phrase::NoStones,
        Stones::Few => Phrase::FewStones,
        Stones::Many => Phrase::ManyStones,
    });
    let shift = column(0.0)
        .with(look.picture(Picture::Shift(board.shift), Vec2::splat(26.0), look.palette.ink))
        .with(look.text(words.shift(board.shift), size::SMALL, look.palette.ink));
    let timing = words.say(if timed { Phrase::On } else { Phrase::Off });

    let stepper = |names, heading, value, choices| stepper(view, names, heading, value, choices);
    let choices = look
        .panel(6.0)
        .with(stepper(
            ["smaller", "larger"],
            (Icon::Size, Phrase::Size),
            value(format!("{width} × {height}")),
            sizes.collect(),
        ))
        .with(stepper(
            ["fewer-copies", "more-copies"],
            (Icon::Copies, Phrase::Copies),
            value(FreePlay::COPIES[board.copies].to_string()),
            copies.collect(),
        ))
        .with(stepper(
            ["fewer-stones", "more-stones"],
            (Icon::Stones, Phrase::Stones),
            value(stone_count.into()),
            stones.collect(),
        ))
        .with(stepper(
            ["last-shift", "next-shift"],
            (Icon::Shift, Phrase::Shift),
            shift,
            shifts.into(),
        ))
        .with(stepper(
            ["untimed", "timed"],
            (Icon::Clock, Phrase::Timed),
            value(timing.into()),
            timings.into(),
        ));

    let keypad = Intent::Open(Screen::Keypad(Digits::default()));
    let body = column(8.0)
        .with(choices)
        .with(view.start_buttons(Wish::Free, Phrase::NewGame))
        .with(view.button("keypad", Icon::Keypad, Phrase::EnterNumber, keypad));
    view.page(words.say(Phrase::FreePlay), None, body)
}

fn fits(view: &View, size: usize) -> bool {
    let ((width, height), viewport) = (FreePlay::SIZES[size], &view.look.viewport);
    let layout = Layout::new(viewport, UVec2::new(width as u32, height as u32), false);
    let usual = width <= USUAL_BOARD.0 && height <= USUAL_BOARD.1;
    usual || layout.tile.x >= NARROWEST_TILE * viewport.density
}

/// Steps through `choices`, one of which is the present one.
fn stepper(
    view: &View,
    [back, forth]: [&'static str; 2],
    (icon, name): (Icon, Phrase),
    value: Widget,
    choices: Vec<Intent>,
) -> Widget {
    let present =
        Intent::Choose { board: view.career.free_play, timed: view.career.free_play_timed };
    let index = choices.iter().position(|choice| *choice == present).unwrap_or(0);
    let before = index.checked_sub(1).map(|index| choices[index]);
    row(0.0)
        .wide()
        .with(view.heading(icon, name).flush_left().grow())
        .with(view.look.icon_button(back, Icon::Back, before))
        .with(value.size(84.0, 48.0))
        .with(view.look.icon_button(forth, Icon::Next, choices.get(index + 1).copied()))
}
