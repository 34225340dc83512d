//! What Import found on the clipboard, or why it found nothing.

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::transfer::{ImportError, MAX_BYTES};
use lianliankan_career::{Mode, Progress};
use lianliankan_levels::classic::Pace;

use super::View;
use crate::state::{BadPaste, Intent};
use crate::text::Phrase;
use crate::ui::{Widget, column, row, size};

pub(super) fn draw(view: &View) -> Widget {
    let (here, found) = (view.career.progress(), view.state.found());
    let buttons = if here.best_of(found) == *here {
        vec![view.note(Phrase::ImportNothingNew), close(view)]
    } else {
        vec![
            view.note(Phrase::ImportKeeps),
            view.main_button("confirm", Icon::Check, Phrase::Import, Intent::Confirm),
            view.button("cancel", Icon::Close, Phrase::Cancel, Intent::Back),
        ]
    };
    view.dialog(0.0, Phrase::ImportTitle, vec![table(view, [here, found])], buttons)
}

pub(super) fn draw_refusal(view: &View, why: BadPaste) -> Widget {
    let (ui, words) = (view.ui, view.ui.words);
    let reason = match why {
        BadPaste::NoClipboard => words.say(Phrase::ImportNoClipboard).into(),
        BadPaste::Text(ImportError::NotFound) => words.say(Phrase::ImportNotFound).into(),
        BadPaste::Text(ImportError::Newer(_)) => words.say(Phrase::ImportNewer).into(),
        BadPaste::Text(ImportError::TooLarge) => {
            words.fill(Phrase::ImportTooLarge, &[&(MAX_BYTES >> 10)])
        }
        BadPaste::Text(_) => words.say(Phrase::ImportDamaged).into(),
    };
    let parts = vec![ui.prose(reason, size::BODY, ui.palette.soft_ink)];
    view.dialog(0.0, Phrase::NotImported, parts, vec![close(view)])
}

fn close(view: &View) -> Widget {
    view.main_button("close", Icon::Check, Phrase::Okay, Intent::Back)
}

/// Enough to know whose progress it is, and how recent.
fn figures(progress: &Progress) -> [(Phrase, u64); 4] {
    let modes = [Mode::Journey, Mode::Classic, Mode::Daily, Mode::Free];
    let best_runs = Pace::ALL.iter().filter_map(|pace| progress.runs_at(*pace).first());
    let best_score = best_runs.map(|run| run.score).max().unwrap_or(0);
    [
        (Phrase::Stars, progress.total_stars() as u64),
        (Phrase::Classic, best_score.into()),
        (Phrase::BestDayStreak, progress.best_daily_streak() as u64),
        (Phrase::Wins, modes.map(|mode| u64::from(progress.tally(mode).wins)).iter().sum()),
    ]
}

fn table(view: &View, sides: [&Progress; 2]) -> Widget {
    let (ui, palette) = (view.ui, view.ui.palette);
    let line = |name: Widget, cells: [Widget; 2]| {
        let cell = |it| row(0.0).style(|node| node.width = percent(22)).with(it);
        row(4.0)
            .wide()
            .read_as_one()
            .with(row(0.0).flush_left().grow().with(name))
            .with_all(cells.map(cell))
    };
    let headings = [Phrase::ImportHere, Phrase::ImportFound];
    let headings = headings.map(|words| ui.say(words, size::SMALL, palette.soft_ink));
    let [here, found] = sides.map(figures);
    let rows = here.into_iter().zip(found).map(|((name, here), (_, found))| {
        let ink = if found > here { palette.highlight } else { palette.ink };
        let cells = [(here, palette.ink), (found, ink)];
        let cells = cells.map(|(figure, ink)| ui.text(figure.to_string(), size::BODY, ink));
        line(ui.say(name, size::SMALL, palette.ink), cells)
    });
    let table = column(4.0).wide().pad(12.0, 8.0).fill(palette.raised, 12.0);
    table.with(line(Widget::default(), headings)).with_all(rows)
}
