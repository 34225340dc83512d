//! How to send a long export, what Import found, and why it found nothing.

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::{Career, Mode, Progress, Round};
use lianliankan_save::CodeError;

use super::View;
use crate::state::{BadPaste, Intent};
use crate::text::{Phrase, message};
use crate::ui::{Tone, Widget, column, row, size};

pub(super) fn export(view: &View) -> Widget {
    let words = view.ui.words;
    let buttons = vec![
        view.main_button("file", Icon::File, Phrase::AsFile, Intent::ExportFile(words)),
        view.sharing("text", Phrase::AsText, Intent::Export(words), Tone::Plain),
        view.button("close", Icon::Close, Phrase::Cancel, Intent::Back),
    ];
    view.dialog(0.0, Phrase::Export, vec![view.note(Phrase::ExportIsLong)], buttons)
}

pub(super) fn import(view: &View) -> Widget {
    let (found, mut after) = (view.state.found(), view.career.clone());
    after.import(found.clone());
    let buttons = if after == *view.career {
        vec![view.note(Phrase::ImportNothingNew), close(view)]
    } else {
        let is_lost = |round: &&Round| {
            round.is_begun()
                && round.source.mode() == Mode::Journey
                && after.rounds.on(round.source).is_none()
        };
        let words = view.ui.words;
        let levels = view.career.rounds.open().filter(is_lost).map(|it| words.source(it.source));
        let seed = |career: &Career| career.open_match().map(|it| it.setup().seed);
        let versus = seed(view.career).filter(|own| Some(*own) != seed(&after));
        let lost = Vec::from_iter(levels.chain(versus.map(|_| words.say(Phrase::Versus).into())));
        let lost = (!lost.is_empty()).then(|| {
            view.body(words.fill(message::WillBeLost { games: &words.list(lost.into_iter()) }))
        });
        vec![
            column(6.0).with(view.note(Phrase::ImportKeeps)).with_all(lost),
            view.main_button("confirm", Icon::Check, Phrase::Import, Intent::Import),
            view.button("cancel", Icon::Close, Phrase::Cancel, Intent::Back),
        ]
    };
    view.dialog(
        0.0,
        Phrase::ImportTitle,
        vec![table(view, [&view.career.progress, &found.progress])],
        buttons,
    )
}

pub(super) fn refusal(view: &View, why: BadPaste) -> Widget {
    let (ui, words) = (view.ui, view.ui.words);
    let reason = match why {
        BadPaste::NoClipboard => words.say(Phrase::ImportNoClipboard).into(),
        BadPaste::Text(CodeError::NotFound) => words.say(Phrase::ImportNotFound).into(),
        BadPaste::Text(CodeError::Newer(_)) => words.say(Phrase::ImportNewer).into(),
        BadPaste::Text(CodeError::TooLarge(bytes)) => {
            words.fill(message::ImportTooLarge { size: &(bytes >> 10) })
        }
        BadPaste::Text(CodeError::Damaged) => words.say(Phrase::ImportDamaged).into(),
    };
    let buttons =
        vec![close(view), view.button("file", Icon::File, Phrase::FromFile, Intent::ImportFile)];
    view.dialog(
        0.0,
        Phrase::NotImported,
        vec![ui.prose(reason, size::BODY, ui.palette.soft_ink)],
        buttons,
    )
}

fn close(view: &View) -> Widget {
    view.main_button("close", Icon::Check, Phrase::Okay, Intent::Back)
}

/// Enough to know whose progress it is, and how recent.
fn figures(progress: &Progress) -> [(Phrase, u64); 4] {
    [
        (Phrase::AllStars, progress.total_stars() as u64),
        (Phrase::Classic, progress.best_run().map_or(0, |(_, run)| run.score.into())),
        (Phrase::BestDayStreak, progress.best_daily_streak() as u64),
        (Phrase::Wins, progress.tallies.values().map(|tally| u64::from(tally.wins)).sum()),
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
