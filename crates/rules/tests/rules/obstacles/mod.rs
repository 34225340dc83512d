//! Ice and gates, against the plain implementation.

mod deals;
mod moves;
mod notation;
mod shuffles;
mod solver;

use std::str::FromStr;

use lianliankan_rules::{Board, Shift};
use rand::{RngExt, seq::SliceRandom};
use rand_pcg::Pcg32;

/// The example of docs/dev/rules.md.
const EXAMPLE: &str = "ice:b2/key:A/AA=B/CCB.";

/// Seeds that go round the shifts.
fn cases(count: u64) -> impl Iterator<Item = (u64, Shift)> {
    (0..count).zip(Shift::ALL.into_iter().cycle())
}

/// `board` with ice on up to half its tiles. Often, one pair becomes a key and most stones gates.
fn obstructed(board: &Board, rng: &mut Pcg32) -> Board {
    let mut rows: Vec<Vec<char>> = board.rows().iter().map(|row| row.chars().collect()).collect();
    let mut tiles: Vec<_> = board.tiles().collect();
    tiles.shuffle(rng);
    let mut header = String::new();
    if rng.random_ratio(2, 3)
        && let Some((a, first)) = tiles.pop()
    {
        let partner = tiles.iter().position(|(_, tile)| tile.face == first.face).unwrap();
        for cell in [a, tiles.remove(partner).0] {
            rows[cell.y as usize][cell.x as usize] = '9';
        }
        let stones = rows.iter_mut().flatten().filter(|symbol| **symbol == '#');
        stones.filter(|_| rng.random_ratio(2, 3)).for_each(|symbol| *symbol = '=');
        header += "key:9/";
    }
    let ice = rng.random_range(0..=tiles.len() / 2) / rng.random_range(1..4);
    for (cell, _) in &tiles[..ice] {
        let letter = char::from(b'a' + cell.x as u8 % 26);
        header += &format!("ice:{}{letter}{}/", ["", "a"][cell.x as usize / 26], cell.y + 1);
    }
    let rows: Vec<_> = rows.into_iter().map(String::from_iter).collect();
    Board::from_str(&(header + &rows.join("/"))).unwrap()
}

fn any_board(side: usize, rng: &mut Pcg32) -> Board {
    loop {
        let board = crate::any_board(side, rng);
        if !board.to_string().contains('9') {
            return obstructed(&board, rng);
        }
    }
}
