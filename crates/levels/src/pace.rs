//! How long the simulated player takes. The constants are estimates, not fitted to people.
//!
//! It is all in whole milliseconds, so every platform agrees.

use std::time::Duration;

use lianliankan_rules::{Board, Deal, Path};

const TWO_TAPS: u64 = 1000;
/// The search time for each tile on the board, when the only pair lies side by side.
const GLANCE: u64 = 200;
/// However few the pairs, a methodical sweep of the board finds one in this time a tile.
const SWEEP: u64 = 250;
/// A time limit is this share of the expected time, and then the allowance.
const LIMIT_PERCENT: u64 = 170;
const ALLOWANCE: u64 = 10_000;
/// Larger boards are looked at only every few moves, to stay within a frame or two.
const TILES_PER_STRIDE: usize = 100;

/// How readily a pair catches the eye, in percent of two neighbours.
fn visibility(path: &Path) -> u64 {
    match path.segments() {
        1 if path.length() == 1 => 100,
        1 => 60,
        2 => 40,
        _ => 25,
    }
}

/// The mean time to find and tap a pair: longer with more tiles, fewer pairs and more turns.
pub fn match_time(board: &Board) -> Duration {
    let visible: u64 = board.legal_moves().iter().map(visibility).sum();
    let tiles = board.tile_count() as u64;
    let search = (tiles * GLANCE * 100 / visible.max(1)).min(tiles * SWEEP);
    Duration::from_millis(TWO_TAPS + search)
}

/// The sum of the [`match_time`]s along the deal's line. If that stops short, its last pace holds.
pub fn expected_time(deal: &Deal) -> Duration {
    let mut board = deal.board.clone();
    let stride = 1 + board.tile_count() / TILES_PER_STRIDE;
    let (mut total, mut pace) = (Duration::ZERO, match_time(&board));
    let mut line = deal.line.iter();
    for made in 1..=board.tile_count() / 2 {
        total += pace;
        let played = line.next().is_some_and(|&pair| board.play(pair, deal.shift).is_ok());
        if played && made % stride == 0 {
            pace = match_time(&board);
        }
    }
    total
}

/// A comfortable limit for a game with no time bonuses, in multiples of five seconds.
pub fn time_limit(deal: &Deal) -> Duration {
    round_up(expected_time(deal).as_millis() as u64 * LIMIT_PERCENT / 100 + ALLOWANCE)
}

pub(crate) fn round_up(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds.next_multiple_of(5000))
}
