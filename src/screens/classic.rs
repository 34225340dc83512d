use lianliankan_art::{Icon, Symbol};
use lianliankan_career::{BEST_RUNS, NewGame, Run, RunEnd};
use lianliankan_levels::classic::{Pace, STAGES};

use super::View;
use crate::state::Intent;
use crate::text::{Phrase, minutes};
use crate::ui::{Switch, Tone, Widget, column, row, size};

pub(super) fn draw(view: &View) -> Widget {
    let (ui, runs) = (view.ui, view.career.progress().runs_at(view.career.pace()));
    let rules = ui.prose(ui.words.say(Phrase::ClassicRules), size::BODY, ui.palette.ink);
    let aid = view.career.aid_for(NewGame::Run);
    let table = ui
        .panel(5.0)
        .pad(16.0, 10.0)
        .with(view.heading(Icon::Trophy, Phrase::BestRuns))
        .with_all((0..BEST_RUNS).map(|place| entry(view, place, runs.get(place))))
        .with(aid.map_or_else(|| view.note(Phrase::NoRecord), |aid| view.aid_note(aid)));
    let paces = [(Pace::Relaxed, "relaxed"), (Pace::Steady, "steady"), (Pace::Fast, "fast")];
    let paces = row(6.0).wide().with_all(paces.map(|(pace, name)| pace_button(view, pace, name)));
    let about = column(8.0).with(ui.panel(0.0).pad(12.0, 10.0).with(rules)).with(paces);
    let start = view.start_buttons(NewGame::Run, Phrase::NewRun);
    match view.is_sideways() {
        true => view.page(
            ui.words.say(Phrase::Classic),
            None,
            view.halves(0.0, [table, about.with(start)]),
        ),
        false => view.page_with_buttons(Phrase::Classic, None, about.with(table), start),
    }
}

pub(super) fn symbol_of(pace: Pace) -> Symbol {
    match pace {
        Pace::Relaxed => Symbol::Relaxed,
        Pace::Fast => Symbol::Fast,
        _ => Symbol::Steady,
    }
}

fn pace_button(view: &View, pace: Pace, name: &'static str) -> Widget {
    let (ui, is_chosen) = (view.ui, view.career.pace() == pace);
    let tone = if is_chosen { Tone::Gold } else { Tone::Plain };
    let face = column(0.0)
        .pad(4.0, 2.0)
        .with(ui.icon(symbol_of(pace), 22.0, ui.ink_on(tone)))
        .with(ui.text(ui.words.pace(pace), size::SMALL, ui.ink_on(tone)));
    let button = ui.button(name, Intent::ChoosePace(pace), tone, 15.0, face);
    button.grow().min_height(48.0).insert(Switch(is_chosen))
}

fn entry(view: &View, place: usize, run: Option<&Run>) -> Widget {
    let (ui, palette) = (view.ui, view.ui.palette);
    let cell = |text: String, colour| row(4.0).grow().with(ui.text(text, size::BODY, colour));
    let line = row(0.0).wide().height(26.0).read_as_one().pad(12.0, 0.0).fill(palette.raised, 10.0);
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
