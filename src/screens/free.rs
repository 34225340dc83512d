use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::NewGame;
use lianliankan_levels::{FreePlay, Stones};
use lianliankan_rules::Shift;

use super::View;
use crate::board::Layout;
use crate::state::{Digits, Intent, Screen};
use crate::text::Phrase;
use crate::ui::{Widget, column, row, size};

/// A size is offered if its tiles would be this many points wide, or if other modes use it.
const NARROWEST_TILE: f32 = 32.0;
const USUAL_BOARD: (usize, usize) = (8, 12);

pub(super) fn draw(view: &View) -> Widget {
    let (ui, words) = (view.ui, view.ui.words);
    let (board, timed) = (view.career.free_play, view.career.free_play_timed);
    let choose = |board| Intent::Choose { board, timed };
    let value = |text: String| row(6.0).with(ui.text(text, size::BODY, ui.palette.ink));

    let sizes = (0..FreePlay::SIZES.len()).filter(|size| *size == board.size || fits(view, *size));
    let sizes = sizes.map(|size| choose(FreePlay { size, ..board }));
    let copies = (0..FreePlay::COPIES.len()).map(|copies| FreePlay { copies, ..board });
    // A step that would change nothing is not offered.
    let copies = copies.filter(|it| *it == board || it.copies_dealt() != board.copies_dealt());
    let copies = copies.map(choose);
    let stones = (0..FreePlay::STONES.len()).map(|stones| choose(FreePlay { stones, ..board }));
    let shifts = Shift::ALL.map(|shift| choose(FreePlay { shift, ..board }));

    let (width, height) = FreePlay::SIZES[board.size];
    // A large board has too few pictures for the number that was asked for.
    let copy_count = match board.copies_dealt().into_inner() {
        (fewest, most) if fewest == most => most.to_string(),
        (fewest, most) => format!("{fewest}–{most}"),
    };
    let stone_count = words.say(match FreePlay::STONES[board.stones] {
        Stones::None => Phrase::NoStones,
        Stones::Few => Phrase::FewStones,
        Stones::Many => Phrase::ManyStones,
    });
    let shift = column(0.0)
        .with(ui.picture(Picture::Shift(board.shift), Vec2::splat(26.0), ui.palette.ink))
        .with(ui.text(words.shift(board.shift), size::SMALL, ui.palette.ink));

    let stepper = |names, heading, value, choices| stepper(view, names, heading, value, choices);
    let choices = ui
        .panel(6.0)
        .pad(10.0, 10.0)
        .with(stepper(
            ["smaller", "larger"],
            (Icon::Size, Phrase::Size),
            value(format!("{width} × {height}")),
            sizes.collect(),
        ))
        .with(stepper(
            ["fewer-copies", "more-copies"],
            (Icon::Copies, Phrase::Copies),
            value(copy_count),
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
        .with(timing(view));

    let keypad = Intent::Open(Screen::Keypad(Digits::default()));
    let buttons = column(8.0)
        .with(view.start_buttons(NewGame::Free, Phrase::NewGame))
        .with(view.button("keypad", Icon::Keypad, Phrase::EnterNumber, keypad));
    view.page(words.say(Phrase::FreePlay), None, view.halves(8.0, [choices, buttons]))
}

/// A board's number does not say whether it is timed, so the keypad has this too.
pub(super) fn timing(view: &View) -> Widget {
    let (ui, board) = (view.ui, view.career.free_play);
    let value = if view.career.free_play_timed { Phrase::On } else { Phrase::Off };
    stepper(
        view,
        ["untimed", "timed"],
        (Icon::Clock, Phrase::Timed),
        row(0.0).with(ui.say(value, size::BODY, ui.palette.ink)),
        [false, true].map(|timed| Intent::Choose { board, timed }).into(),
    )
}

fn fits(view: &View, size: usize) -> bool {
    let ((width, height), viewport) = (FreePlay::SIZES[size], &view.ui.viewport);
    let layout = Layout::best(viewport, UVec2::new(width as u32, height as u32), false, true);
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
    let words = view.ui.words;
    let arrow = |button, icon, way, intent| {
        let said = words.list([name, way].into_iter().map(|it| words.say(it).to_owned()));
        view.ui.icon_button(button, icon, intent).spoken(said)
    };
    row(2.0)
        .wide()
        .with(view.heading(icon, name).flush_left().grow())
        .with(arrow(back, Icon::Back, Phrase::SpokenPrevious, before))
        .with(value.size(72.0, 48.0).captioned(words.say(name)))
        .with(arrow(forth, Icon::Next, Phrase::SpokenNext, choices.get(index + 1).copied()))
}
