//! How long the simulated player takes. The constants are estimates, not fitted to people.
//!
//! It is all whole numbers, so every platform agrees.

use std::time::Duration;

use lianliankan_rules::{Board, Cell, Deal, Dice, Path};

const TWO_TAPS: u64 = 1000;
/// The search time for each tile on the board, when the only pair lies side by side.
const GLANCE: u64 = 200;
/// However few the pairs, a methodical sweep of the board finds one in this time a tile.
const SWEEP: u64 = 250;
/// A time limit is this share of the expected time, and then the allowance.
const LIMIT_PERCENT: u32 = 180;
const ALLOWANCE: Duration = Duration::from_secs(10);
/// Every limit is a multiple of this.
const NOTCH: Duration = Duration::from_secs(5);
/// Larger boards are looked at only every few moves, to stay within a frame or two.
const TILES_PER_STRIDE: usize = 100;
/// How many tiles the random games of one estimate may hold between them.
const TILES_PLAYED: usize = 400;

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

/// The [`match_time`] of each move, for as long as `choose` gives legal ones.
fn paces(deal: &Deal, mut choose: impl FnMut(&Board) -> Option<[Cell; 2]>) -> Vec<Duration> {
    let mut board = deal.board.clone();
    let stride = 1 + board.tile_count() / TILES_PER_STRIDE;
    let (mut paces, mut pace) = (Vec::new(), Duration::ZERO);
    while let Some(pair) = choose(&board) {
        if paces.len() % stride == 0 {
            pace = match_time(&board);
        }
        if board.play(pair, deal.shift).is_err() {
            break;
        }
        paces.push(pace);
    }
    paces
}

/// How long the board takes: each move's [`match_time`], averaged over its line and a few games.
///
/// The line covers the late moves that random games seldom reach on a hard board.
pub fn expected_time(deal: &Deal) -> Duration {
    let tiles = deal.board.tile_count();
    let (mut line, mut dice) = (deal.line.iter().copied(), Dice::new(0));
    let mut at_random = |board: &Board| dice.pick(&board.legal_pairs());
    let mut games = vec![paces(deal, |_| line.next())];
    games.extend((0..TILES_PLAYED / tiles.max(24)).map(|_| paces(deal, &mut at_random)));

    // A board from a file may come with no line. Then the last pace holds.
    let mut pace = match_time(&deal.board);
    let mean_pace = |index| {
        let seen: Vec<Duration> =
            games.iter().filter_map(|game| game.get(index)).copied().collect();
        pace = seen.iter().sum::<Duration>().checked_div(seen.len() as u32).unwrap_or(pace);
        pace
    };
    (0..tiles / 2).map(mean_pace).sum()
}

/// A comfortable limit for a game with no time bonuses, in multiples of five seconds.
pub fn time_limit(deal: &Deal) -> Duration {
    let time = expected_time(deal) * LIMIT_PERCENT / 100 + ALLOWANCE;
    NOTCH * time.as_millis().div_ceil(NOTCH.as_millis()) as u32
}
