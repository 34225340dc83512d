mod aid;
mod daily;
mod merge;
mod preferences;
mod progress;
mod released;
mod retry;
mod salvage;
mod save;
mod transfer;
mod two_games;

use std::time::Duration;

use lianliankan_career::save::{decode, encode};
use lianliankan_career::{Career, NewGame, Round};
use lianliankan_levels::FreePlay;

/// Clears up to `pairs` pairs by hand, as the hint would, taking `seconds` over each.
fn play(career: &mut Career, pairs: usize, seconds: u64) {
    for _ in 0..pairs {
        career.elapse(Duration::from_secs(seconds));
        let Some(round) = career.round().filter(|round| round.ending().is_none()) else { return };
        let [first, second] = round.game().clone().wait_for_hint().unwrap();
        career.play(first, second).unwrap();
    }
}

fn current(career: &Career) -> &Round {
    career.round().unwrap()
}

fn reopened(career: &Career) -> Career {
    decode(encode(career).as_bytes()).unwrap()
}

/// A 4x6 board.
fn small(seed: u32) -> NewGame {
    NewGame::Numbered(FreePlay { size: 0, seed, ..FreePlay::default() })
}

fn win(career: &mut Career, game: NewGame, seconds: u64) {
    assert!(career.start(game));
    finish(career, seconds);
}

fn finish(career: &mut Career, seconds: u64) {
    play(career, usize::MAX, seconds);
}
