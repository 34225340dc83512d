//! A Journey level in miniature: a little square for each tile.

use crate::glow;
use lianliankan_levels::journey;
use lianliankan_rules::Cell;

/// How strongly a stone or a gate shows, beside a tile.
const OBSTACLE: f32 = 0.42;
/// Ice is often part of the picture, like a penguin's belly.
const FROZEN: f32 = 0.72;
/// The gap between squares and the radius of their corners, as shares of a cell.
const GAP: f32 = 0.11;
const CORNER: f32 = 0.2;
/// With fewer pixels to a cell, none can be spared for a gap or to make the squares alike.
const SMALL: f32 = 6.0;

/// A number that is no level's paints nothing.
pub fn paint(number: u32, width: u32, height: u32) -> Vec<u8> {
    let cells = cells(number);
    let across = Axis::new(width, cells.iter().map(|(cell, _)| cell.x));
    let down = Axis::new(height, cells.iter().map(|(cell, _)| cell.y));
    let room = across.room().min(down.room());
    let (pitch, gap) =
        if room < SMALL { (room, room * GAP / 2.0) } else { (room.floor(), (room * GAP).round()) };
    glow::white(width, height, |x, y| {
        let (column, x, wide) = across.square_at(x, pitch, gap);
        let (row, y, high) = down.square_at(y, pitch, gap);
        let here = cells.iter().find(|(cell, _)| *cell == Cell::new(column, row));
        here.map_or(0.0, |(_, strength)| {
            strength * glow::covered(glow::beyond_box(x, y, wide, high, pitch * CORNER))
        })
    })
}

/// Each cell that holds something, and how strongly it shows. A cell's first entry counts.
fn cells(number: u32) -> Vec<(Cell, f32)> {
    let Some(level) = journey::level(number as usize) else { return Vec::new() };
    let board = level.deal.board;
    let obstacles = board.stones().chain(board.gates()).map(|cell| (cell, OBSTACLE));
    let frozen = board.ice().map(|cell| (cell, FROZEN));
    obstacles.chain(frozen).chain(board.tiles().map(|(cell, _)| (cell, 1.0))).collect()
}

/// The columns or the rows that are in use, centred in a length of pixels.
struct Axis {
    pixels: f32,
    first: f32,
    count: f32,
}

impl Axis {
    fn new(pixels: u32, places: impl Iterator<Item = i8> + Clone) -> Self {
        let (first, last) = (places.clone().min().unwrap_or(0), places.max().unwrap_or(0));
        Self { pixels: pixels as f32, first: first.into(), count: (last - first + 1).into() }
    }

    fn room(&self) -> f32 {
        self.pixels / self.count
    }

    /// The place of the square at a pixel, how far the pixel is from its middle, and its length.
    fn square_at(&self, at: f32, pitch: f32, gap: f32) -> (i8, f32, f32) {
        let margin = ((self.pixels - self.count * pitch + gap) / 2.0).floor();
        let index = ((at - margin) / pitch).floor();
        // Squares start on whole pixels, which keeps them crisp.
        let edge = |index: f32| (margin + index * pitch - 0.5).ceil();
        let (start, end) = (edge(index), edge(index + 1.0) - gap);
        ((self.first + index) as i8, at - (start + end) / 2.0, end - start)
    }
}
