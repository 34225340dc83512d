//! Players who are some way into the game.

use std::sync::LazyLock;
use std::time::Duration;

use lianliankan_career::{Career, NewGame, Nickname};
use lianliankan_levels::FreeBoard;
use lianliankan_save::link::race_code;

use super::TODAY;
use super::player::good_tiles;

fn win(career: &mut Career, game: NewGame, hints: usize, milliseconds_a_pair: u64) {
    assert!(career.deal_and_start(game));
    for step in 0.. {
        career.elapse(Duration::from_millis(milliseconds_a_pair));
        let Some(round) = career.round().filter(|round| round.ending().is_none()) else { break };
        let [first, second] = good_tiles(&round.game);
        match step < hints {
            true => drop(career.play_hint()),
            false => drop(career.play(first, second)),
        }
    }
}

/// A player some way into every mode, with level 29 in front of them.
pub static VETERAN: LazyLock<Career> = LazyLock::new(|| {
    let mut career = Career::new(7);
    for pace in [2_500, 3_400, 20_000] {
        win(&mut career, NewGame::Run, 0, pace);
        while career.source_of(NewGame::NextStage).is_some() {
            win(&mut career, NewGame::NextStage, 0, pace);
        }
    }
    for size in 0..FreeBoard::SIZES.len() {
        win(
            &mut career,
            NewGame::Numbered(FreeBoard { size, seed: 1, ..FreeBoard::default() }.number()),
            0,
            3_900,
        );
    }
    let days = [1, 2, 3, 5, 6, 9, 10, 14, 15, 16].map(|ago| NewGame::Day(TODAY - ago));
    for (index, game) in days.into_iter().chain((1..29).map(NewGame::Level)).enumerate() {
        win(&mut career, game, [0, 0, 2, 0, 5, 0, 1][index % 7], 3_600 - 45 * index as u64);
    }
    for _ in 0..4 {
        let puzzle = career.progress.puzzles.next(TODAY);
        win(&mut career, NewGame::Puzzle(puzzle), 0, 5_000);
    }
    career.deal_and_start(NewGame::Level(29));
    career
});

/// The code of a small board that Panda won at two seconds a pair. Its first second was free.
pub static RACE: LazyLock<String> = LazyLock::new(|| {
    let mut career = Career { nickname: Nickname::new("Panda"), ..Career::new(1) };
    win(
        &mut career,
        NewGame::Numbered(FreeBoard { size: 0, seed: 5, ..FreeBoard::default() }.number()),
        0,
        2_000,
    );
    race_code(&career.race_to_send(career.round().unwrap().source).unwrap())
});

/// A player who has skipped so many chapters, by clearing the last level of each.
pub fn after_chapters(chapters: usize) -> Career {
    let mut career = Career::new(7);
    (1..=chapters).for_each(|chapter| win(&mut career, NewGame::Level(12 * chapter), 0, 0));
    career.rounds.0.clear();
    career
}
