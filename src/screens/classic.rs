use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::{BEST_RUNS, Mode, NewGame, Run};
use lianliankan_levels::classic::{Pace, STAGES};

use super::View;
use crate::state::Intent;
use crate::text::{Phrase, minutes};
use crate::ui::{Widget, column, row, size};

pub(super) fn draw(view: &View) -> Widget {
    let (ui, choices) = (view.ui, view.career.choices);
    let runs = view.career.progress.runs_at(choices.pace);
    let table = ui
        .panel(5.0)
        .pad(12.0, 10.0)
        .with(view.heading(Icon::Trophy, Phrase::BestRuns))
        .with_all((0..BEST_RUNS).map(|place| entry(view, place, runs.get(place))))
        .with_all(ui.settings.assists.any().then(|| view.note(Phrase::AssistIsOn)));
    let paces = [(Pace::Relaxed, "relaxed"), (Pace::Steady, "steady"), (Pace::Fast, "fast")].map(
        |(pace, name)| {
            let choose = Intent::SetChoices(choices.with(|it| it.pace = pace));
            view.option(name, (icon_of(pace), ui.words.pace(pace)), choices.pace == pace, choose)
        },
    );
    let rules = ui.panel(0.0).pad(12.0, 10.0).with(view.body(ui.words.say(Phrase::ClassicRules)));
    let about = column(8.0).with(rules).with(view.abreast(paces));
    let start = view.start_buttons(Mode::Classic, NewGame::Run, Phrase::NewRun);
    match view.is_sideways() {
        true => view.page(
            ui.words.say(Phrase::Classic),
            None,
            view.halves(0.0, [table, about.with(start)]),
        ),
        false => view.page_with_buttons(Phrase::Classic, None, about.with(table), start),
    }
}

pub(super) fn icon_of(pace: Pace) -> Icon {
    match pace {
        Pace::Relaxed => Icon::Relaxed,
        Pace::Steady => Icon::Steady,
        Pace::Fast => Icon::Fast,
    }
}

fn entry(view: &View, place: usize, run: Option<&Run>) -> Widget {
    let (ui, palette) = (view.ui, view.ui.palette);
    let cell = |text: String, colour| row(4.0).grow().with(ui.text(text, size::BODY, colour));
    // On a disc, so that it cannot be read as the score's first digit.
    let rank = row(0.0).size(24.0, 24.0).fill(palette.panel, 12.0);
    let rank = rank.with(ui.text((place + 1).to_string(), size::SMALL, palette.highlight));
    let line = row(6.0).wide().height(28.0).read_as_one().fill(palette.raised, 14.0).with(rank);
    let line = line.style(|node| node.padding = UiRect::px(2.0, 8.0, 0.0, 0.0));
    let Some(run) = run else { return line.with(cell("–".into(), palette.soft_ink)) };
    let end = match run.stages_cleared {
        STAGES => Icon::Check,
        _ if run.was_given_up => Icon::Close,
        _ => Icon::Clock,
    };
    let stages = cell(format!("{}/{STAGES}", run.stages_cleared), palette.soft_ink);
    line.with(cell(run.score.to_string(), palette.ink))
        .with(stages.with(ui.icon(end, 14.0, palette.soft_ink)))
        .with(cell(minutes(run.time), palette.soft_ink))
}
