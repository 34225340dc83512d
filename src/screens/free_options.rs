//! All that a Free play board can have.

use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::{Choices, Mode, NewGame};
use lianliankan_levels::FreeBoard;
use lianliankan_rules::Shift;

use super::{View, shapes};
use crate::board::Layout;
use crate::state::Intent;
use crate::text::Phrase;
use crate::ui::{Widget, column, row, size};

/// A size is offered if its tiles would be this many points wide, or if other modes use it.
const NARROWEST_TILE: f32 = 32.0;
const USUAL_BOARD: (usize, usize) = (8, 12);

pub(super) fn draw(view: &View) -> Widget {
    let (ui, words, board) = (view.ui, view.ui.words, view.career.choices.board);
    let value = |text: &str| row(0.0).with(ui.text(text, size::BODY, ui.palette.ink));
    let vary = |count: usize, field: fn(&mut FreeBoard) -> &mut usize| {
        (0..count).map(move |choice| changed(board, |it| *field(it) = choice))
    };
    let steps = |names, heading, value, boards: &mut dyn Iterator<Item = FreeBoard>| {
        let boards = Vec::from_iter(boards);
        let index = boards.iter().position(|it| *it == board).unwrap_or(0);
        view.stepper(
            names,
            heading,
            value,
            (boards.into_iter().map(|it| choose(view, it)).collect(), index),
        )
    };
    let amount = |names, heading, field: fn(&mut FreeBoard) -> &mut usize| {
        let name =
            [Phrase::NoStones, Phrase::FewStones, Phrase::ManyStones][*field(&mut { board })];
        steps(names, heading, value(words.say(name)), &mut vary(FreeBoard::AMOUNTS, field))
    };

    // A drawn shape has a size of its own.
    let offered = |it: &FreeBoard| *it == board || board.shape.is_none() && fits(view, it.size);
    let mut sizes = vary(FreeBoard::SIZES.len(), |it| &mut it.size).filter(offered);
    let (width, height) = board.dimensions();
    // A step that would change nothing is not offered.
    let differs = |it: &FreeBoard| *it == board || it.copies_dealt() != board.copies_dealt();
    let mut copies = vary(FreeBoard::COPIES.len(), |it| &mut it.copies).filter(differs);
    // A large board has too few pictures for the number that was asked for.
    let copy_count = match board.copies_dealt().into_inner() {
        (fewest, most) if fewest == most => most.to_string(),
        (fewest, most) => format!("{fewest}–{most}"),
    };
    let mut shifts = Shift::ALL.into_iter().map(|shift| changed(board, |it| it.shift = shift));
    let shift = column(0.0)
        .with(ui.picture(Picture::Shift(board.shift), Vec2::splat(26.0), ui.palette.ink))
        .with(ui.text(words.shift(board.shift), size::SMALL, ui.palette.ink));

    let choices = ui.panel(6.0).pad(10.0, 10.0).with_all([
        steps(
            ["smaller", "larger"],
            (Icon::Size, Phrase::Size),
            value(&format!("{width} × {height}")),
            &mut sizes,
        ),
        steps(
            ["fewer-copies", "more-copies"],
            (Icon::Copies, Phrase::Copies),
            value(&copy_count),
            &mut copies,
        ),
        amount(["fewer-stones", "more-stones"], (Icon::Stones, Phrase::Stones), |it| {
            &mut it.stones
        }),
        steps(["last-shift", "next-shift"], (Icon::Shift, Phrase::Shift), shift, &mut shifts),
        timing(view),
        shapes::row_for_choices(view),
        amount(["less-ice", "more-ice"], (Icon::Snowflake, Phrase::Ice), |it| &mut it.ice),
        amount(["fewer-gates", "more-gates"], (Icon::Key, Phrase::Gates), |it| &mut it.gates),
    ]);
    let start = view.start_buttons(Mode::Free, NewGame::Free, Phrase::NewGame);
    view.page_with_buttons(Phrase::Options, None, column(0.0).with(choices), start)
}

pub(super) fn changed(mut board: FreeBoard, change: impl FnOnce(&mut FreeBoard)) -> FreeBoard {
    change(&mut board);
    board
}

pub(super) fn choose(view: &View, board: FreeBoard) -> Intent {
    Intent::SetChoices(Choices { board, ..view.career.choices })
}

/// A board's number does not say whether it is timed, so the keypad has this too.
pub(super) fn timing(view: &View) -> Widget {
    let (ui, choices) = (view.ui, view.career.choices);
    let value =
        ui.say(if choices.timed { Phrase::On } else { Phrase::Off }, size::BODY, ui.palette.ink);
    let both = [false, true].map(|timed| Intent::SetChoices(Choices { timed, ..choices }));
    view.stepper(
        ["untimed", "timed"],
        (Icon::Clock, Phrase::Timed),
        row(0.0).with(value),
        (both.into(), choices.timed.into()),
    )
}

fn fits(view: &View, size: usize) -> bool {
    let ((width, height), viewport) = (FreeBoard::SIZES[size], &view.ui.viewport);
    let layout = Layout::best(viewport, UVec2::new(width as u32, height as u32), false, true);
    let usual = width <= USUAL_BOARD.0 && height <= USUAL_BOARD.1;
    usual || layout.tile.x >= NARROWEST_TILE * viewport.density
}
