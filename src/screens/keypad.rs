//! Takes a board's number, with no need for the system's keyboard.

use lianliankan_art::Icon;
use lianliankan_career::{BoardSource, NewGame};

use super::{View, free_options};
use crate::state::{Digits, Intent};
use crate::text::Phrase;
use crate::ui::{Palette, Tone, Widget, column, row, size};

pub(super) fn draw(view: &View, digits: Digits) -> Widget {
    let (ui, palette) = (view.ui, view.ui.palette);
    // Most numbers have no fourth group, so it comes only when it may be needed.
    let length = if digits.count() > Digits::SHORT || digits.may_go_on() {
        Digits::LONG
    } else {
        Digits::SHORT
    };
    let slot = |place| {
        let digit = digits.get(place).map(|digit| view.number(digit));
        row(0.0).grow().height(42.0).fill(palette.raised, 8.0).with_all(digit)
    };
    let group = |first| row(3.0).grow().with_all((first..first + 3).map(slot));
    let slots = row(10.0).wide().with_all((0..length).step_by(3).map(group));
    let slots = slots.captioned(ui.words.say(Phrase::EnterNumber));
    let warn = |words| ui.prose(ui.words.say(words), size::SMALL, palette.danger);
    let advice = match (digits.board(), digits.count()) {
        (None, Digits::SHORT) => warn(Phrase::NumberUnfinished),
        (None, Digits::LONG) => warn(Phrase::NoSuchBoard),
        (None, _) => view.note(Phrase::KeypadRules),
        (Some(_), _) if digits.may_go_on() => view.note(Phrase::NumberMayGoOn),
        (Some(board), _) => view
            .race_best_button(BoardSource::Free(board))
            .unwrap_or_else(|| view.note(Phrase::KeypadRules)),
    };

    let is_cramped = ui.viewport.is_short() && !view.is_sideways();
    let height = match ui.viewport.is_short() {
        _ if is_cramped => 44.0,
        true => 50.0,
        false => 66.0,
    };
    let key = |name: String, intent: Option<Intent>, tone, face: Widget| {
        ui.button(name, intent, tone, 18.0, row(0.0).with(face)).grow().height(height)
    };
    let digit = |digit: u8| {
        let size = if is_cramped { size::LARGE } else { size::TITLE };
        let face = ui.text(digit.to_string(), size, Palette::UMBER);
        key(format!("digit-{digit}"), Some(Intent::Type(digit)), Tone::Ivory, face)
    };
    let erase =
        ui.icon(Icon::Backspace, 28.0, palette.ink).spoken(ui.words.say(Phrase::SpokenErase));
    let start = digits.board().map(|board| NewGame::Numbered(board.number()).into());
    let (tone, ink) = if start.is_some() {
        (Tone::Gold, Palette::UMBER)
    } else {
        (Tone::Plain, palette.faint_ink)
    };
    let last_row = row(8.0)
        .wide()
        .with(key("erase".into(), Some(Intent::Erase), Tone::Plain, erase))
        .with(digit(0))
        .with(key(
            "start".into(),
            start,
            tone,
            ui.icon(Icon::Play, 28.0, ink).spoken(ui.words.say(Phrase::SpokenStart)),
        ));
    let keys = column(if is_cramped { 4.0 } else { 8.0 })
        .with_all([1, 4, 7].map(|first| row(8.0).wide().with_all((first..first + 3).map(digit))))
        .with(last_row);
    let (title, panel) = (ui.words.say(Phrase::EnterNumber), ui.panel(10.0).pad(10.0, 12.0));
    if is_cramped {
        // The digits and all the keys are seen together, and the rest is scrolled to.
        let body = view.halves(8.0, [keys, panel.with(advice).with(free_options::timing(view))]);
        let top = column(6.0).with(view.header(title, None)).with(slots);
        return view.sheet(top.with(view.scrolling(body)));
    }
    let panel = panel.with(slots).with(advice).with(free_options::timing(view));
    view.page(title, None, view.halves(8.0, [panel, keys]))
}
