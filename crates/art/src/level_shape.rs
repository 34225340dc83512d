//! A Journey level in miniature: a little square for each tile.

use crate::glow;
use lianliankan_levels::journey;
use lianliankan_rules::Cell;

/// How strongly a stone or a gate shows, beside a tile.
const FAINT: f32 = 0.42;
/// The gap between squares and the radius of their corners, as shares of a cell.
const GAP: f32 = 0.11;
const CORNER: f32 = 0.2;
/// Below this many pixels to a cell, a whole pixel of gap would break the shape up.
const SMALL: f32 = 6.0;

/// A number that is no level's paints nothing.
pub fn paint(number: u32, width: u32, height: u32) -> Vec<u8> {
    let cells = cells(number);
    let span = |along: fn(&Cell) -> i8| {
        let places = || cells.iter().map(|(cell, _)| f32::from(along(cell)));
        let first = places().fold(f32::MAX, f32::min);
        (first, places().fold(first, f32::max) - first + 1.0)
    };
    let ((first_column, columns), (first_row, rows)) = (span(|cell| cell.x), span(|cell| cell.y));
    let (w, h) = (width as f32, height as f32);
    let room = (w / columns).min(h / rows);
    // Whole pixels keep the squares alike and crisp.
    let pitch = if room < 2.0 { room } else { room.floor() };
    let gap = if pitch < SMALL { pitch * GAP / 2.0 } else { (pitch * GAP).round() };
    let side = pitch - gap;
    let margin = |length: f32, count: f32| ((length - count * pitch + gap) / 2.0).floor();
    let (left, top) = (margin(w, columns), margin(h, rows));
    glow::white(width, height, |x, y| {
        let (x, y) = (x - left, y - top);
        let (column, row) = ((x / pitch).floor(), (y / pitch).floor());
        let here = Cell::new((first_column + column) as i8, (first_row + row) as i8);
        let Some((_, strength)) = cells.iter().find(|(cell, _)| *cell == here) else { return 0.0 };
        let (x, y) = (x - column * pitch - side / 2.0, y - row * pitch - side / 2.0);
        strength * glow::covered(glow::beyond_box(x, y, side, side, side * CORNER))
    })
}

/// Each cell that holds something, and how strongly it shows.
fn cells(number: u32) -> Vec<(Cell, f32)> {
    let Some(level) = journey::level(number as usize) else { return Vec::new() };
    let board = level.deal.board;
    let obstacles = board.stones().chain(board.gates()).map(|cell| (cell, FAINT));
    board.tiles().map(|(cell, _)| (cell, 1.0)).chain(obstacles).collect()
}
