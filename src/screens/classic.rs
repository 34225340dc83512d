use lianliankan_art::Icon;
use lianliankan_career::{BEST_RUNS, NewGame, Run, RunEnd};
use lianliankan_levels::classic::STAGES;

use super::View;
use crate::text::{Phrase, minutes};
use crate::ui::{Widget, column, row, size};

pub(super) fn draw(view: &View) -> Widget {
    let (ui, runs) = (view.ui, view.career.progress().runs());
    let rules = ui.prose(ui.words.say(Phrase::ClassicRules), size::BODY, ui.palette.ink);
    let aid = view.career.aid_for(NewGame::Run);
    let table = ui
        .panel(5.0)
        .with(view.heading(Icon::Trophy, Phrase::BestRuns))
        .with_all((0..BEST_RUNS).map(|place| entry(view, place, runs.get(place))))
        .with(aid.map_or_else(|| view.note(Phrase::NoRecord), |aid| view.aid_note(aid)));
    let (rules, start) =
        (ui.panel(0.0).with(rules), view.start_buttons(NewGame::Run, Phrase::NewRun));
    let body = match view.is_sideways() {
        true => view.halves(0.0, [table, column(10.0).with(rules).with(start)]),
        false => column(10.0).with(rules).with(table).with(start),
    };
    view.page(ui.words.say(Phrase::Classic), None, body)
}

fn entry(view: &View, place: usize, run: Option<&Run>) -> Widget {
    let (ui, palette) = (view.ui, view.ui.palette);
    let cell = |text: String, colour| row(4.0).grow().with(ui.text(text, size::BODY, colour));
    let line = row(0.0).wide().height(30.0).read_as_one().pad(12.0, 0.0).fill(palette.raised, 10.0);
    let line = line.with(ui.text((place + 1).to_string(), size::BODY, palette.highlight));
    let Some(run) = run else { return line.with(cell("–".into(), palette.soft_ink)) };
    let stages = cell(format!("{}/{STAGES}", run.stages_cleared), palette.soft_ink);
    let end = match view.career.progress().run_end(run) {
        RunEnd::Won => Some(Icon::Check),
        RunEnd::TimedOut => Some(Icon::Clock),
        RunEnd::GivenUp => Some(Icon::Close),
        _ => None,
    };
    line.with(cell(run.score.to_string(), palette.ink))
        .with(stages.with_all(end.map(|icon| ui.icon(icon, 14.0, palette.soft_ink))))
        .with(cell(minutes(run.time), palette.soft_ink))
}
