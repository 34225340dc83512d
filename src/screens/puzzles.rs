use lianliankan_art::Icon;
use lianliankan_career::{Mode, NewGame};

use super::View;
use crate::text::Phrase;
use crate::ui::{Widget, column};

pub(super) fn draw(view: &View) -> Widget {
    let (ui, progress) = (view.ui, &view.career.progress);
    let figures = view.figures([
        view.figure(Icon::Puzzle, progress.puzzles.rating, Phrase::Rating),
        view.figure(Icon::Check, progress.tally(Mode::Puzzle).wins, Phrase::PuzzlesSolved),
    ]);
    let rules = ui.panel(12.0).with_all([
        view.point(Icon::Puzzle, Phrase::PuzzlesRules),
        view.point(Icon::Sparkle, Phrase::RatingRule),
        view.point(Icon::Undo, Phrase::RatingLoss),
        view.point(Icon::Why, Phrase::MistakesRule),
    ]);
    let rules = rules.with_all(ui.settings.assists.any().then(|| view.note(Phrase::AssistIsOn)));
    // A first try that was only dealt is not passed over.
    let waiting = view
        .career
        .rounds
        .last_of(Mode::Puzzle)
        .filter(|round| round.is_first_try && !round.is_begun());
    let next = waiting.map_or_else(|| progress.puzzles.next(view.today), |round| round.source);
    let start = view.start_buttons(Mode::Puzzle, NewGame::Puzzle(next), Phrase::NextPuzzle);
    let body = column(8.0).with(ui.panel(0.0).with(figures)).with(rules);
    view.page_with_buttons(Phrase::Puzzles, view.paste_button(), body, start)
}
