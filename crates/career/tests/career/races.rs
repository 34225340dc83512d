use std::time::Duration;

use lianliankan_career::race::{Race, RaceResult, Winner};
use lianliankan_career::{BEST_RACES, Career, NewGame};
use lianliankan_levels::FreeBoard;
use lianliankan_rules::Shift;

use crate::*;

pub fn race_on(game: NewGame, seconds: u64) -> Race {
    let mut career = Career::new(5);
    win(&mut career, game, seconds);
    current(&career).race().unwrap()
}

pub fn accept(career: &mut Career, race: &Race) {
    assert!(career.deal_and_start(NewGame::Race(race.source())));
    career.race_against(race.clone());
}

#[test]
fn the_result_says_who_won_and_by_how_much() {
    let race = race_on(small(1), 2);
    for (seconds, winner, margin) in
        [(1, Winner::Player, 12), (2, Winner::Tie, 0), (4, Winner::Ghost, 24)]
    {
        let mut career = Career::new(1);
        accept(&mut career, &race);
        finish(&mut career, seconds);
        let margin = Some(Duration::from_secs(margin));
        assert_eq!(current(&career).race_result(), Some(RaceResult { winner, margin }));
    }
}

#[test]
fn a_race_has_no_hidden_limit_even_if_free_play_is_timed() {
    let mut career = Career::new(1);
    career.choices.timed = true;
    win(&mut career, small(1), 1);
    let race = current(&career).race().unwrap();
    accept(&mut career, &race);
    career.elapse(Duration::from_secs(86_400));
    assert!(!current(&career).is_timed() && current(&career).ending().is_none());
}

#[test]
fn a_ghost_joins_a_game_under_way_and_stays_for_a_rematch() {
    let mut career = started(small(1));
    play(&mut career, 2, 1);
    accept(&mut career, &race_on(small(1), 2));
    assert_eq!(current(&career).game.moves_made(), 2);
    finish(&mut career, 1);
    career.restart();
    let round = current(&career);
    assert!(round.ghost.is_some() && round.is_clean() && !round.is_first_try);
}

#[test]
fn a_daily_that_is_won_as_a_race_earns_its_stars() {
    let mut career = Career::new(1);
    accept(&mut career, &race_on(NewGame::Day(TODAY + 1), 2));
    finish(&mut career, 1);
    assert_eq!(
        (career.progress.day_stars(TODAY + 1).count, career.progress.daily_streak(TODAY + 1)),
        (3, 1)
    );
}

#[test]
fn a_race_with_a_dead_end_replays_under_every_shift() {
    for (seed, shift) in (0..).zip(Shift::ALL) {
        let board =
            FreeBoard { seed, shift, size: 4, ice: seed as usize % 3, ..FreeBoard::default() };
        let mut career = started(NewGame::Numbered(board.number()));
        if shift != Shift::None {
            to_dead_end(&mut career);
            shuffle(&mut career);
        }
        finish(&mut career, 1);
        let race = current(&career).race().unwrap();
        assert!(Race::from_bytes(race.bytes()).unwrap().check().is_some(), "{shift}");
    }
}

#[test]
fn only_the_boards_won_last_keep_a_best_race() {
    let mut career = Career::new(1);
    (0..=BEST_RACES as u32).for_each(|seed| win(&mut career, small(seed), 1));
    let is_kept =
        |seed| career.progress.best_race(career.source_of(small(seed)).unwrap()).is_some();
    assert_eq!([0, 1].map(is_kept), [false, true]);
}
