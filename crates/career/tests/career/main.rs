//! Whole games, played through the career's own calls.

mod classic;
mod daily;
mod friends;
mod import;
mod journey;
mod puzzles;
mod races;
mod rounds;
mod stars;
mod versus;

use std::time::Duration;

use lianliankan_career::{Career, NewGame, Round};
use lianliankan_levels::FreeBoard;
use lianliankan_rules::Dice;

/// 25 December 2026.
const TODAY: i32 = 20_812;

fn current(career: &Career) -> &Round {
    career.round().unwrap()
}

fn started(game: NewGame) -> Career {
    let mut career = Career::new(1);
    assert!(career.deal_and_start(game));
    career
}

/// A 4x6 board.
fn small(seed: u32) -> NewGame {
    NewGame::Numbered(FreeBoard { size: 0, seed, ..FreeBoard::default() }.number())
}

/// Clears up to `pairs` pairs by hand, as the hint would, taking `seconds` over each.
fn play(career: &mut Career, pairs: usize, seconds: u64) {
    for _ in 0..pairs {
        career.elapse(Duration::from_secs(seconds));
        let Some(round) = career.round().filter(|round| round.ending().is_none()) else { return };
        let [first, second] = round.game.clone().wait_for_hint().unwrap();
        career.play(first, second).unwrap();
    }
}

fn finish(career: &mut Career, seconds: u64) {
    play(career, usize::MAX, seconds);
}

fn win(career: &mut Career, game: NewGame, seconds: u64) {
    assert!(career.deal_and_start(game));
    finish(career, seconds);
}

fn hint(career: &mut Career) {
    if let Some(search) = current(career).game.search_needed() {
        career.learn(search.run());
    }
    career.play_hint().unwrap();
}

fn shuffle(career: &mut Career) -> bool {
    career.shuffle(current(career).game.arrange().unwrap())
}

/// Plays on from here by the first random moves that meet a dead end.
fn to_dead_end(career: &mut Career) {
    let try_seed = |seed| {
        let (mut trial, mut dice) = (career.clone(), Dice::new(seed));
        while let Some(cells) = dice.pick(&current(&trial).game.board().legal_pairs()) {
            let [first, second] =
                cells.map(|it| current(&trial).game.board().tile_at(it).unwrap().id);
            trial.play(first, second).unwrap();
        }
        current(&trial).game.board().is_dead().then_some(trial)
    };
    *career = (0..2000).find_map(try_seed).expect("the board has a dead end");
}
