//! The drawn shapes that Free play offers, a dozen to a page.

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_levels::{DrawnShape, drawn_shapes};

use super::View;
use super::free_options::{changed, choose};
use crate::state::{Intent, Screen};
use crate::text::{Phrase, message};
use crate::ui::{Switch, Tone, Widget, column, row, size};

const PER_PAGE: usize = 12;

/// The line of Free play's choices that leads here.
pub(super) fn row_for_choices(view: &View) -> Widget {
    let (ui, shape) = (view.ui, view.career.choices.board.shape);
    let open = Intent::Open(Screen::Shapes { page: shape.map_or(0, |it| (it + 1) / PER_PAGE) });
    let face = face(view, shape, 3.0, ui.palette.ink);
    let button = ui.button("shapes", open, Tone::Plain, 15.0, face).size(168.0, 48.0);
    let heading = view.heading(Icon::Tiles, Phrase::Shape).flush_left().grow();
    row(2.0).wide().with(heading).with(button)
}

pub(super) fn draw(view: &View, page: usize) -> Widget {
    let (ui, board) = (view.ui, view.career.choices.board);
    let all: Vec<_> = [None].into_iter().chain((0..drawn_shapes().len()).map(Some)).collect();
    let choice = |shape: Option<usize>| {
        let tone = if shape == board.shape { Tone::Gold } else { Tone::Plain };
        let name = format!("shape-{}", shape.map_or(0, |index| index + 1));
        let intent = choose(view, changed(board, |it| it.shape = shape));
        let button = ui.button(name, intent, tone, 16.0, face(view, shape, 7.0, ui.ink_on(tone)));
        button.grow().height(100.0).insert(Switch(shape == board.shape))
    };
    let line =
        |shapes: &[Option<usize>]| row(6.0).wide().with_all(shapes.iter().map(|it| choice(*it)));
    let shown = all.chunks(PER_PAGE).nth(page).unwrap_or_default();
    let body = column(6.0).with_all(shown.chunks(if view.is_sideways() { 6 } else { 3 }).map(line));
    let (header, pages) =
        (view.header(ui.words.say(Phrase::Shape), None), all.len().div_ceil(PER_PAGE));
    let label = view.page_number(page, pages);
    view.leaf(header, view.scrolling(body), (page, pages), label, |page| Screen::Shapes { page })
}

fn face(view: &View, shape: Option<usize>, cell: f32, ink: Color) -> Widget {
    let ui = view.ui;
    row(0.0).pad(4.0, 0.0).with(match shape {
        None => ui.say(Phrase::Rectangle, size::BODY, ink),
        Some(index) => {
            let name = ui.words.fill(message::SpokenShape { number: &(index + 1) });
            outline(&drawn_shapes()[index], cell, ink).spoken(name)
        }
    })
}

/// A bar for each run of tiles in a row.
fn outline(shape: &DrawnShape, cell: f32, ink: Color) -> Widget {
    let mut tiles: Vec<_> = shape.tiles().map(|it| (it.y, it.x)).collect();
    tiles.sort();
    let bars = tiles.chunk_by(|a, b| (a.0, a.1 + 1) == *b).map(|run| {
        let bar = Widget::default().size(run.len() as f32 * cell, cell).fill(ink, 0.0);
        bar.at(px(f32::from(run[0].1) * cell), px(f32::from(run[0].0) * cell))
    });
    Widget::default().size(shape.width() as f32 * cell, shape.height() as f32 * cell).with_all(bars)
}
