use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::{Choices, Mode, NewGame};
use lianliankan_levels::FreeBoard;
use lianliankan_rules::Shift;

use super::View;
use crate::state::{Digits, Intent, Screen};
use crate::text::Phrase;
use crate::ui::{Palette, Switch, Tone, Widget, column, row, size};

pub(super) fn draw(view: &View) -> Widget {
    let (ui, choices, medium) = (view.ui, view.career.choices, FreeBoard::default());
    let grades = [
        ("easy", Phrase::Easy, FreeBoard { size: 1, copies: 2, ..medium }),
        ("medium", Phrase::Medium, medium),
        ("hard", Phrase::Hard, FreeBoard { size: 5, stones: 1, shift: Shift::Down, ..medium }),
    ];
    let is_chosen = |board| !choices.timed && FreeBoard { seed: 0, ..choices.board } == board;
    let grade = |(name, words, board): (&'static str, Phrase, FreeBoard)| {
        let tone = if is_chosen(board) { Tone::Ivory } else { Tone::Plain };
        let face = column(4.0).pad(4.0, 10.0).with(miniature(view, board, tone)).with(ui.say(
            words,
            size::BODY,
            ui.ink_on(tone),
        ));
        let choose = Intent::SetChoices(Choices { board, timed: false, ..choices });
        ui.button(name, choose, tone, 18.0, face).grow().insert(Switch(is_chosen(board)))
    };
    let is_own = !grades.iter().any(|(.., board)| is_chosen(*board));
    let (options, keypad) =
        (Intent::Open(Screen::FreeOptions), Intent::Open(Screen::Keypad(Digits::default())));
    let body = column(8.0)
        .with(view.abreast(grades.map(grade)))
        .with(ui.text_button(
            "options",
            Icon::Sliders,
            ui.words.say(Phrase::Options),
            options,
            if is_own { Tone::Ivory } else { Tone::Plain },
        ))
        .with(view.button("keypad", Icon::Keypad, Phrase::EnterNumber, keypad))
        .with_all(view.last_free_race());
    let start = view.start_buttons(Mode::Free, NewGame::Free, Phrase::NewGame);
    view.page_with_buttons(Phrase::FreePlay, view.paste_button(), body, start)
}

/// A board's size, and its slide.
fn miniature(view: &View, board: FreeBoard, tone: Tone) -> Widget {
    let (ui, (width, height)) = (view.ui, board.dimensions());
    let ink = if tone == Tone::Ivory { Palette::AMBER } else { ui.palette.highlight };
    let line =
        |_| row(1.0).with_all((0..width).map(|_| Widget::default().size(6.0, 6.0).fill(ink, 1.5)));
    let slide = (board.shift != Shift::None)
        .then(|| ui.icon(Picture::Shift(board.shift), 16.0, ui.ink_on(tone)));
    let caption = row(3.0)
        .with(ui.text(format!("{width} × {height}"), size::SMALL, ui.ink_on(tone)))
        .with_all(slide);
    column(4.0).with(column(1.0).height(84.0).with_all((0..height).map(line))).with(caption)
}
