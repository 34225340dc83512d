//! Cuts a postcard into pieces, and puts them in the order in which they are won.

use super::{BORDER, HEIGHT, WIDTH};
use lianliankan_rules::Dice;

const SIDE: i32 = 6;
pub const PIECES: usize = (SIDE * SIDE) as usize;

/// A knob, as four curves of three points: along an edge from its middle, and out from it.
#[rustfmt::skip]
const KNOB: [(i32, i32); 13] = [
    (-11, -1), (-3, -1), (-5, 3), (-7, 6), (-10, 11), (-6, 15), (0, 15),
    (6, 15), (10, 11), (7, 6), (5, 3), (3, -1), (11, -1),
];

/// Each piece's outline as path data, from the farthest from the subject to the nearest.
pub fn cut((subject_x, subject_y): (i32, i32), chapter: u32) -> Vec<String> {
    let mut dice = Dice::new(chapter.into());
    let mut pieces = Vec::new();
    for row in 0..SIDE {
        for column in 0..SIDE {
            let ((left, top), (right, bottom)) = (corner(column, row), corner(column + 1, row + 1));
            let (x, y) = ((left + right) / 2 - subject_x, (top + bottom) / 2 - subject_y);
            // A little chance makes the edge of what is won ragged, as a real jigsaw's is.
            let nearness = -(x * x + y * y).isqrt() - dice.below(40) as i32;
            let place = pieces.partition_point(|&(other, _)| other < nearness);
            pieces.insert(place, (nearness, outline(column, row)));
        }
    }
    pieces.into_iter().map(|(_, outline)| outline).collect()
}

fn corner(column: i32, row: i32) -> (i32, i32) {
    let along = |step, length| BORDER + step * (length - 2 * BORDER) / SIDE;
    (along(column, WIDTH), along(row, HEIGHT))
}

fn outline(mut column: i32, mut row: i32) -> String {
    // Knobs and holes alternate like a chessboard's squares, so that neighbours fit.
    let mut out = if (column + row) % 2 == 0 { 1 } else { -1 };
    let (x, y) = corner(column, row);
    let mut path = format!("M{x} {y}");
    for (dx, dy) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
        let from = corner(column, row);
        (column, row) = (column + dx, row + dy);
        let to = corner(column, row);
        if (if dx == 0 { column } else { row }) % SIDE != 0 {
            for (index, (along, across)) in KNOB.into_iter().enumerate() {
                let x = (from.0 + to.0) / 2 + along * dx + across * out * dy;
                let y = (from.1 + to.1) / 2 + along * dy - across * out * dx;
                path += &format!("{}{x} {y}", ["L", "C", " "][index.min(2)]);
            }
        }
        path += &format!("L{} {}", to.0, to.1);
        out = -out;
    }
    path + "Z"
}
