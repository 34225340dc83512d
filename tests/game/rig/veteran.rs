use std::sync::LazyLock;
use std::time::Duration;

use lianliankan_career::{Career, NewGame, Round};
use lianliankan_levels::FreeBoard;

use super::TODAY;
use super::player::good_tiles;

/// A player some way into every mode, with level 29 in front of them.
pub static VETERAN: LazyLock<Career> = LazyLock::new(|| {
    let mut career = Career::new(7);
    let finish = |career: &mut Career, hints: usize, pacer: u64| {
        for step in 0.. {
            let Some(round) = career.round().filter(|round| round.ending().is_none()) else {
                break;
            };
            let [first, second] = good_tiles(round.game);
            match step < hints {
                true => drop(career.hint()),
                false => drop(career.play(first, second)),
            }
            career.elapse(Duration::from_millis(pacer));
        }
    };
    for pacer in [2_500, 3_400, 20_000] {
        career.start(NewGame::Run);
        while career.round().is_some_and(Round::is_open) {
            career.resume(NewGame::Run.mode());
            finish(&mut career, 0, pacer);
        }
    }
    for size in 0..FreeBoard::SIZES.len() {
        career.start(NewGame::Numbered(FreeBoard { size, seed: 1, ..FreeBoard::default() }.into()));
        finish(&mut career, 0, 2_900);
    }
    career.free_play = FreeBoard::default();
    let days = [1, 2, 3, 5, 6].map(|ago| NewGame::Day(TODAY - ago));
    for (index, new_game) in days.into_iter().chain((1..29).map(NewGame::Level)).enumerate() {
        career.start(new_game);
        finish(&mut career, [0, 0, 2, 0, 5, 0, 1][index % 7], 3_100);
    }
    career.start(NewGame::Level(29));
    career
});

/// The code of a small board that was won at two seconds a pair. Its first second was free.
pub static RACE: LazyLock<String> = LazyLock::new(|| {
    let mut career = Career::new(1);
    career.start(NewGame::Numbered(FreeBoard { size: 0, seed: 5, ..FreeBoard::default() }.into()));
    while let Some(round) = career.round().filter(|round| round.ending().is_none()) {
        let [first, second] = good_tiles(round.game);
        career.elapse(Duration::from_secs(2));
        career.play(first, second).unwrap();
    }
    career.round().unwrap().race().unwrap().code()
});
