//! What every target asks of a career that came from outside.

use std::time::Duration;

use lianliankan_career::Career;
use lianliankan_duel::Side;
use lianliankan_rules::Game;
use lianliankan_save::{export, file};

const TODAY: i32 = 20_812;

/// It saves and exports back the same, before and after each of its games is played on.
pub fn use_career(mut career: Career) {
    reopen(&career);
    for source in Vec::from_iter(career.rounds.open().map(|round| round.source)) {
        career.rounds.resume(source);
        play_on(&mut career);
    }
    career.duel(|duel| (duel.hint(Side::One), duel.elapse(Duration::from_secs(9))));
    let progress = &career.progress;
    assert!(progress.daily_streak(TODAY) <= progress.best_daily_streak());
    assert!(progress.is_open(progress.next_level()) && progress.puzzles.next(TODAY).exists());
    reopen(&career);
}

fn reopen(career: &Career) {
    let text = file::encode(career);
    let save = file::decode(text.as_bytes()).unwrap();
    assert!(save.fault.is_none(), "{:?}", save.fault);
    assert_eq!(file::encode(&save.career), text);
    match export::decode(&export::encode(career)) {
        Ok(exported) => assert_eq!(exported, save.career.into()),
        Err(why) => assert!(matches!(why, lianliankan_save::CodeError::TooLarge(_))),
    }
}

fn play_on(career: &mut Career) {
    [Game::rewind, Game::undo, Game::redo].into_iter().for_each(|step| _ = career.retrace(step));
    career.show_hint();
    if let Some(attempt) = career.round().and_then(|round| round.last_dead_end.as_ref()) {
        let polls = std::cell::Cell::new(0);
        attempt.review(&|| polls.replace(polls.get() + 1) > 20);
    }
    for _ in 0..3 {
        career.elapse(Duration::from_secs(1));
        let Some(round) = career.round().filter(|round| round.ending().is_none()) else { return };
        let board = round.game.board();
        match board.legal_pairs().first() {
            Some(pair) => {
                let [first, second] = pair.map(|cell| board.tile_at(cell).unwrap().id);
                career.play(first, second).unwrap();
            }
            None => assert!(career.shuffle(round.game.arrange().unwrap())),
        }
    }
}
