//! Draws many levels' shapes side by side, to be judged by eye.

use std::fmt::{self, Write};

use lianliankan_levels::{Level, journey};
use lianliankan_rules::Cell;

const COLUMNS: usize = 20;
const ROWS: usize = 10;
/// The side of a cell, and the room that a level has, in pixels.
const CELL: usize = 9;
const WIDE: usize = 10 * CELL;
const TALL: usize = 15 * CELL;
const GROUND: &str = "#17383d";
const TILE: &str = "#f6ecd4";
const STONE: &str = "#77807f";
const ICE: &str = "#5cc3f0";
const GATE: &str = "#e0683c";

pub fn contact_sheet(first: usize) -> Result<String, fmt::Error> {
    let (width, height) = (COLUMNS * WIDE, ROWS * TALL);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" font-size="10" fill="{TILE}">
<rect width="{width}" height="{height}" fill="{GROUND}"/>
"#
    );
    let levels = (first..).map_while(journey::level).take(COLUMNS * ROWS);
    for (index, level) in levels.enumerate() {
        picture(&mut svg, &level, index % COLUMNS * WIDE, index / COLUMNS * TALL)?;
    }
    Ok(svg + "</svg>\n")
}

fn picture(svg: &mut String, level: &Level, left: usize, top: usize) -> fmt::Result {
    let Level { number, deal, difficulty, .. } = level;
    let (x, y) = (left + CELL / 2, top + TALL - CELL / 2);
    writeln!(svg, r#"<text x="{x}" y="{y}">{number} {} {difficulty:.0}</text>"#, deal.shift)?;
    let board = &deal.board;
    let left = left + (WIDE - board.width() * CELL) / 2;
    let top = top + (TALL - (board.height() + 1) * CELL) / 2;
    let tiles =
        board.tiles().map(|(cell, _)| (cell, if board.is_frozen(cell) { ICE } else { TILE }));
    let stones = board.stones().map(|cell| (cell, STONE));
    let gates = board.gates().map(|cell| (cell, GATE));
    for (Cell { x, y }, fill) in tiles.chain(stones).chain(gates) {
        let (x, y, side) = (left + x as usize * CELL, top + y as usize * CELL, CELL - 1);
        writeln!(svg, r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="{fill}"/>"#)?;
    }
    Ok(())
}
