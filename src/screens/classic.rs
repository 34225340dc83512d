use lianliankan_art::Icon;
use lianliankan_career::{BEST_RUNS, Run, Wish};
use lianliankan_levels::classic::STAGES;

use super::View;
use crate::locale::{Phrase, minutes};
use crate::theme::{Widget, column, row, size};

pub fn draw(view: &View) -> Widget {
    let (look, runs) = (view.look, view.career.progress().runs());
    let rules = look.prose(look.words.say(Phrase::ClassicRules), size::BODY, look.palette.ink);
    let table = look
        .panel(5.0)
        .with(view.heading(Icon::Trophy, Phrase::BestRuns))
        .with_all((0..BEST_RUNS).map(|place| entry(view, place, runs.get(place))))
        .with(view.note(Phrase::NoRecord));
    let body = column(10.0)
        .with(look.panel(0.0).with(rules))
        .with(table)
        .with(view.start_buttons(Wish::Run, Phrase::NewRun));
    view.page(look.words.say(Phrase::Classic), None, body)
}

fn entry(view: &View, place: usize, run: Option<&Run>) -> Widget {
    let (look, palette) = (view.look, view.look.palette);
    let cell = |text: String, colour| row(4.0).grow().with(look.text(text, size::BODY, colour));
    let line = row(0.0).wide().height(30.0).pad(12.0, 0.0).fill(palette.raised, 10.0);
    let line = line.with(look.text((place + 1).to_string(), size::BODY, palette.highlight));
    let Some(run) = run else { return line.with(cell("–".into(), palette.soft_ink)) };
    let stages = cell(format!("{}/{STAGES}", run.stages_cleared), palette.soft_ink);
    line.with(cell(run.score.to_string(), palette.ink))
        .with(stages.with(look.icon(Icon::Check, 14.0, palette.soft_ink)))
        .with(cell(minutes(run.time), palette.soft_ink))
}
