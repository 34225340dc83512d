//! What the coach says, in the places of the board's two bars.

use bevy::prelude::*;
use lianliankan_art::Icon;

use super::View;
use super::frame::LAYER;
use crate::state::{Intent, Side, Step};
use crate::text::Phrase;
use crate::ui::{Heading, Tone, Widget, column, row, size};

pub(super) fn draw(view: &View, step: Step) -> Widget {
    let (ui, layout) = (view.ui, &view.layouts[Side::One]);
    let is_beside = layout.has_side_bars();
    let button = |name, icon, words, intent, tone| match is_beside {
        true => view.stacked(name, (icon, ui.words.say(words)), tone, intent),
        false => ui.one_line_button(name, icon, ui.words.say(words), intent, tone),
    };
    let go = |name, icon, words, step| button(name, icon, words, Intent::Coach(step), Tone::Gold);
    let search = |words| go("search", Icon::Play, words, Step::Search);
    let why = || go("why", Icon::Why, Phrase::CoachWhy, Step::Why);
    let done = || button("done", Icon::Check, Phrase::Okay, Intent::Back, Tone::Gold);
    let (words, main) = match step {
        Step::Thinking | Step::Judging => (Phrase::CoachThinking, None),
        Step::LostFromStart => (Phrase::CoachLostFromStart, Some(done())),
        Step::Undecided => (Phrase::CoachUndecided, Some(done())),
        Step::Mistake => (Phrase::CoachMistake, Some(why())),
        Step::Why => {
            (Phrase::CoachWatch, Some(go("search", Icon::Skip, Phrase::CoachFind, Step::Search)))
        }
        Step::Buried => {
            (Phrase::CoachBuried, Some(go("why", Icon::Next, Phrase::Continue, Step::Why)))
        }
        Step::Trapped => (Phrase::CoachTrapped, Some(search(Phrase::CoachFind))),
        Step::Search => (
            Phrase::CoachSearch,
            Some(button("show", Icon::Eye, Phrase::CoachShow, Intent::ShowPair, Tone::Plain)),
        ),
        Step::Wins => (Phrase::CoachWins, Some(done())),
        Step::LosesToo => (Phrase::CoachLosesToo, Some(search(Phrase::TryAgain))),
        Step::Unjudged => (Phrase::CoachUnjudged, Some(search(Phrase::TryAgain))),
    };
    let second = match step {
        Step::LosesToo => Some(
            ui.icon_button("why", Icon::Why, Some(Intent::Coach(Step::Why)))
                .spoken(ui.words.say(Phrase::CoachWhy)),
        ),
        Step::Search | Step::Wins if view.state.position_to_share().is_some() => {
            let share = Intent::SharePosition(ui.words);
            let icon =
                if view.state.copied_by(&share) == Some(true) { Icon::Check } else { Icon::Share };
            Some(ui.icon_button("share", icon, Some(share)).spoken(ui.words.say(Phrase::Challenge)))
        }
        _ => None,
    };
    let bar = || if is_beside { column(8.0) } else { row(8.0) };
    let fill = |widget: Widget| if is_beside { widget.wide() } else { widget.grow() };
    let size = if is_beside || ui.text_scale() > 1.1 { size::SMALL } else { size::BODY };
    let caption = ui.prose(ui.words.say(words), size, ui.palette.ink).insert(Heading::Dialog);
    let top = bar()
        .with(ui.icon_button("close", Icon::Close, Some(Intent::Back)))
        .with(fill(ui.chip().pad(8.0, 2.0).min_height(48.0).with(column(0.0).with(caption))));
    let bottom = bar()
        .style(|node| node.justify_content = JustifyContent::End)
        .with_all(second)
        .with_all(main.map(fill));
    ui.safe_root(LAYER).with(ui.over(layout.top_bar, top)).with(ui.over(layout.bottom_bar, bottom))
}
