//! How to play, to be read at any time.

use bevy::prelude::*;
use lianliankan_art::{Artwork, Icon, Symbol};

use super::View;
use crate::state::Screen;
use crate::text::Phrase;
use crate::ui::{Widget, column, row, size};

const PAGES: usize = 4;
const CELL: Vec2 = Vec2::new(38.0, 42.0);
const LINE: f32 = 4.0;

/// A small board whose two `A`s join, and the cells at which their line ends and turns.
type Example = (&'static str, &'static [(i8, i8)]);

const EXAMPLES: [Example; 4] = [
    ("BCD/A.A", &[(0, 1), (2, 1)]),
    ("A../BCA", &[(0, 0), (2, 0), (2, 1)]),
    ("A.B/C.A", &[(0, 0), (1, 0), (1, 1), (2, 1)]),
    ("BCD/AEA", &[(0, 1), (0, 2), (2, 2), (2, 1)]),
];

pub(super) fn draw(view: &View, page: usize) -> Widget {
    let ui = view.ui;
    let prose = |words| ui.prose(ui.words.say(words), size::BODY, ui.palette.ink);
    let point = |(icon, words): (Artwork, Phrase)| {
        let icon = ui.icon(icon, 28.0, ui.palette.highlight);
        row(12.0)
            .wide()
            .with(icon)
            .with(ui.paragraph(ui.words.say(words), size::BODY, ui.palette.ink).grow())
    };
    let panel = ui.panel(18.0);
    let panel = match page {
        0 => {
            let pair =
                |pair: &[Example]| row(24.0).with_all(pair.iter().map(|it| example(view, *it)));
            let examples = if view.is_sideways() { row(24.0) } else { column(18.0) };
            panel
                .with(prose(Phrase::HelpJoin))
                .with(examples.with_all(EXAMPLES.chunks(2).map(pair)))
                .with(prose(Phrase::HelpOutside))
        }
        1 => panel.with_all(
            [
                (Icon::Hint, Phrase::HelpHint),
                (Icon::Shuffle, Phrase::HelpShuffle),
                (Icon::Undo, Phrase::HelpUndo),
                (Icon::Stones, Phrase::HelpStones),
                (Icon::Shift, Phrase::HelpShift),
            ]
            .map(|(icon, words)| point((icon.into(), words))),
        ),
        3 => panel.with_all(
            [
                (Symbol::Snowflake, Phrase::HelpIce),
                (Symbol::Key, Phrase::HelpGates),
                (Symbol::Eye, Phrase::HelpShow),
                (Symbol::Ghost, Phrase::HelpRace),
                (Symbol::Skip, Phrase::HelpSkip),
            ]
            .map(|(icon, words)| point((icon.into(), words))),
        ),
        _ => panel.with_all(
            [
                (Icon::Star, Phrase::HelpStars),
                (Icon::Classic, Phrase::HelpClassic),
                (Icon::Daily, Phrase::HelpDaily),
                (Icon::Trophy, Phrase::HelpRecords),
            ]
            .map(|(icon, words)| point((icon.into(), words))),
        ),
    };
    let label = format!("{} / {PAGES}", page + 1);
    let header = view.header(ui.words.say(Phrase::HowToPlay), None);
    let body = view.scrolling(column(0.0).with(panel));
    view.leaf(header, body, (page, PAGES), label, |page| Screen::Help { page })
}

fn example(view: &View, (rows, path): Example) -> Widget {
    let ui = view.ui;
    // A line round the outside keeps close to the tiles.
    let centre = |(x, y): (i8, i8)| (Vec2::new(x.into(), f32::from(y).min(1.7)) + 0.5) * CELL;
    let segments = path.windows(2).map(|ends| {
        let area = Rect::from_corners(centre(ends[0]), centre(ends[1])).inflate(LINE / 2.0);
        let segment = Widget::default().size(area.width(), area.height());
        segment.fill(ui.palette.link, LINE / 2.0).at(px(area.min.x), px(area.min.y))
    });
    let cells = rows.split('/').zip(0..).flat_map(|(row, y)| {
        row.bytes().zip(0..).map(move |(face, x)| (face, centre((x, y)) - CELL / 2.0 + 1.0))
    });
    let tiles = cells.filter(|(face, _)| *face != b'.').map(|(face, corner)| {
        ui.picture(ui.tile(face - b'A'), CELL - 2.0, Color::WHITE).at(px(corner.x), px(corner.y))
    });
    Widget::default().size(3.0 * CELL.x, 2.0 * CELL.y).with_all(segments).with_all(tiles)
}
