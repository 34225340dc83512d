//! How to play, to be read at any time. All else is taught where it is met.

use lianliankan_art::Icon;

use super::View;
use super::diagram::Diagram;
use crate::text::Phrase;
use crate::ui::{Widget, row};

pub(super) fn draw(view: &View) -> Widget {
    let ui = view.ui;
    let pair =
        |pair: [Diagram; 2]| row(24.0).with_all(pair.map(|diagram| diagram.still(view, 32.0)));
    let rule = ui
        .panel(12.0)
        .with(view.body(ui.words.say(Phrase::HelpJoin)))
        .with(pair([Diagram::STRAIGHT, Diagram::ONE_TURN]))
        .with(pair([Diagram::TWO_TURNS, Diagram::OUTSIDE]));
    let points = ui.panel(10.0).with_all([
        view.point(Icon::Hint, Phrase::HelpHint),
        view.point(Icon::Star, Phrase::HelpStars),
        view.point(Icon::Crown, Phrase::HelpClean),
        view.point(Icon::Skip, Phrase::HelpSkip),
    ]);
    view.page(ui.words.say(Phrase::HowToPlay), None, view.halves(8.0, [rule, points]))
}
