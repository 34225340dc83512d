mod aid;
mod daily;
mod earlier_games;
mod free_play;
mod help;
mod journey;
mod merge;
mod paces;
mod preferences;
mod progress;
mod race_codes;
mod races;
mod ready;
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
use lianliankan_rules::Dice;

/// 25 December 2026.
const TODAY: i32 = 20_812;

/// Clears up to `pairs` pairs by hand, as the hint would, taking `seconds` over each.
fn play(career: &mut Career, pairs: usize, seconds: u64) {
    for _ in 0..pairs {
        career.elapse(Duration::from_secs(seconds));
        let Some(round) = career.round().filter(|round| round.ending().is_none()) else { return };
        let [first, second] = round.game().clone().wait_for_hint().unwrap();
        career.try_play(first, second).unwrap();
    }
}

/// Clears the board by any moves, each in half to all of `seconds`. Says how often it was dead.
fn play_at_random(career: &mut Career, seed: u64, seconds: u64) -> usize {
    let (mut dice, mut dead_ends) = (Dice::new(seed), 0);
    while current(career).is_open() {
        if current(career).game().board().is_dead() {
            career.round_mut().unwrap().shuffle();
            dead_ends += 1;
        }
        let board = current(career).game().board();
        let cells = dice.pick(&board.legal_pairs()).unwrap();
        let [first, second] = cells.map(|cell| board.tile_at(cell).unwrap().id);
        career.elapse(Duration::from_millis(seconds * (500 + dice.below(500) as u64)));
        career.try_play(first, second).unwrap();
    }
    dead_ends
}

fn current(career: &Career) -> &Round {
    career.round().unwrap()
}

fn reopened(career: &Career) -> Career {
    decode(encode(career).as_bytes()).unwrap()
}

/// A 4x6 board.
fn small(seed: u32) -> NewGame {
    NewGame::Numbered(FreePlay { size: 0, seed, ..FreePlay::default() }.into())
}

fn win(career: &mut Career, game: NewGame, seconds: u64) {
    assert!(career.start(game));
    finish(career, seconds);
}

fn finish(career: &mut Career, seconds: u64) {
    play(career, usize::MAX, seconds);
}
