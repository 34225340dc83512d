use bevy::prelude::*;
use lianliankan_art::{Artwork, Icon, Picture, Symbol};
use lianliankan_career::NewGame;
use lianliankan_levels::{FreeBoard, FreePlay};
use lianliankan_rules::Shift;

use super::{View, shapes};
use crate::board::Layout;
use crate::state::{Digits, Intent, Screen};
use crate::text::Phrase;
use crate::ui::{Widget, column, row, size};

/// A size is offered if its tiles would be this many points wide, or if other modes use it.
const NARROWEST_TILE: f32 = 32.0;
const USUAL_BOARD: (usize, usize) = (8, 12);

pub(super) fn draw(view: &View) -> Widget {
    let (ui, words, board) = (view.ui, view.ui.words, view.career.free_board());
    let value = |text: &str| row(0.0).with(ui.text(text, size::BODY, ui.palette.ink));
    let vary = |count: usize, field: fn(&mut FreeBoard) -> &mut usize| {
        (0..count).map(move |choice| changed(board, |it| *field(it) = choice))
    };
    let steps =
        |names, heading: (Artwork, Phrase), value, boards: &mut dyn Iterator<Item = FreeBoard>| {
            stepper(view, names, heading, value, boards.map(|it| choose(view, it)).collect())
        };
    let amount = |names, heading, field: fn(&mut FreeBoard) -> &mut usize| {
        let name =
            [Phrase::NoStones, Phrase::FewStones, Phrase::ManyStones][*field(&mut { board })];
        steps(names, heading, value(words.say(name)), &mut vary(FreeBoard::AMOUNTS, field))
    };

    // A drawn shape has a size of its own.
    let offered = |it: &FreeBoard| *it == board || board.shape.is_none() && fits(view, it.size);
    let mut sizes = vary(FreePlay::SIZES.len(), |it| &mut it.size).filter(offered);
    let (width, height) = board.dimensions();
    // A step that would change nothing is not offered.
    let differs = |it: &FreeBoard| *it == board || it.copies_dealt() != board.copies_dealt();
    let mut copies = vary(FreePlay::COPIES.len(), |it| &mut it.copies).filter(differs);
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
            (Icon::Size.into(), Phrase::Size),
            value(&format!("{width} × {height}")),
            &mut sizes,
        ),
        steps(
            ["fewer-copies", "more-copies"],
            (Icon::Copies.into(), Phrase::Copies),
            value(&copy_count),
            &mut copies,
        ),
        amount(["fewer-stones", "more-stones"], (Icon::Stones.into(), Phrase::Stones), |it| {
            &mut it.stones
        }),
        steps(
            ["last-shift", "next-shift"],
            (Icon::Shift.into(), Phrase::Shift),
            shift,
            &mut shifts,
        ),
        timing(view),
        shapes::row_for_choices(view),
        amount(["less-ice", "more-ice"], (Symbol::Snowflake.into(), Phrase::Ice), |it| &mut it.ice),
        amount(["fewer-gates", "more-gates"], (Symbol::Key.into(), Phrase::Gates), |it| {
            &mut it.gates
        }),
    ]);
    let keypad = Intent::Open(Screen::Keypad(Digits::default()));
    let buttons = column(8.0)
        .with(view.start_buttons(NewGame::Free, Phrase::NewGame))
        .with(view.button("keypad", Icon::Keypad, Phrase::EnterNumber, keypad));
    let paste = ui.icon_button("paste", Symbol::Paste, Some(Intent::Paste));
    view.page_with_buttons(Phrase::FreePlay, Some(paste), column(0.0).with(choices), buttons)
}

pub(super) fn changed(mut board: FreeBoard, change: impl FnOnce(&mut FreeBoard)) -> FreeBoard {
    change(&mut board);
    board
}

pub(super) fn choose(view: &View, board: FreeBoard) -> Intent {
    Intent::ChooseBoard { board, timed: view.career.free_play_timed }
}

/// A board's number does not say whether it is timed, so the keypad has this too.
pub(super) fn timing(view: &View) -> Widget {
    let (ui, board) = (view.ui, view.career.free_board());
    let value = if view.career.free_play_timed { Phrase::On } else { Phrase::Off };
    stepper(
        view,
        ["untimed", "timed"],
        (Icon::Clock.into(), Phrase::Timed),
        row(0.0).with(ui.say(value, size::BODY, ui.palette.ink)),
        [false, true].map(|timed| Intent::ChooseBoard { board, timed }).into(),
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
    (icon, name): (Artwork, Phrase),
    value: Widget,
    choices: Vec<Intent>,
) -> Widget {
    let present = choose(view, view.career.free_board());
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
