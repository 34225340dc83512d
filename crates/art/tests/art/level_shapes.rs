//! A level's shape is its board, fitted and centred.

use crate::pixels;
use lianliankan_art::Picture;
use lianliankan_levels::journey::{self, DRAWN_LEVELS, LAST_LEVEL};
use std::ops::RangeInclusive;

fn levels() -> impl Iterator<Item = usize> {
    (1..=DRAWN_LEVELS + 3).chain([LAST_LEVEL])
}

fn span(places: impl Iterator<Item = usize> + Clone) -> RangeInclusive<usize> {
    places.clone().min().unwrap()..=places.max().unwrap()
}

/// The alphas, and the columns and rows that they reach.
fn shape(number: usize, width: usize, height: usize) -> (Vec<u8>, [RangeInclusive<usize>; 2]) {
    let pixels = pixels(Picture::LevelShape(number as u32), width as u32, height as u32);
    let alphas: Vec<u8> = pixels.iter().map(|pixel| pixel[3]).collect();
    let lit = (0..alphas.len()).filter(|&at| alphas[at] > 0);
    let spans = [span(lit.clone().map(|at| at % width)), span(lit.map(|at| at / width))];
    (alphas, spans)
}

#[test]
fn every_shape_is_fitted_and_centred() {
    for number in levels() {
        for (width, height) in [(32, 32), (47, 33), (83, 83), (40, 200)] {
            let (_, [across, down]) = shape(number, width, height);
            let mut filled = 0;
            for (span, length) in [(across, width), (down, height)] {
                let off = span.start().abs_diff(length - 1 - span.end());
                assert!(off <= 2, "level {number} at {width}x{height} is off by {off}");
                filled = filled.max(100 * span.count() / length);
            }
            assert!(filled >= 85, "level {number} fills {filled}% of {width}x{height}");
        }
    }
}

#[test]
fn each_square_shows_what_its_cell_holds() {
    for number in levels() {
        let board = journey::level(number).unwrap().deal.board;
        let mut expected = [[0; 8]; 12];
        let tiles = board.tiles().map(|(cell, _)| (cell, 255));
        let obstacles = board.stones().chain(board.gates()).map(|cell| (cell, 107));
        let cells: Vec<_> = tiles.chain(board.ice().map(|c| (c, 184))).chain(obstacles).collect();
        for &(cell, alpha) in &cells {
            expected[cell.y as usize][cell.x as usize] = alpha;
        }
        let columns = span(cells.iter().map(|(cell, _)| cell.x as usize));
        let rows = span(cells.iter().map(|(cell, _)| cell.y as usize));
        let (alphas, [across, down]) = shape(number, 96, 96);
        let middles = |cells: &RangeInclusive<usize>, pixels: &RangeInclusive<usize>| {
            let (start, length) = (*pixels.start(), pixels.clone().count());
            let count = cells.clone().count();
            cells.clone().zip((0..count).map(move |i| start + (2 * i + 1) * length / (2 * count)))
        };
        for (row, y) in middles(&rows, &down) {
            for (column, x) in middles(&columns, &across) {
                assert_eq!(alphas[y * 96 + x], expected[row][column], "{number}: {column},{row}");
            }
        }
    }
}

#[test]
fn a_number_that_is_no_level_paints_nothing() {
    for number in [0, u32::MAX] {
        assert!(pixels(Picture::LevelShape(number), 32, 32).iter().all(|pixel| pixel[3] == 0));
    }
}
