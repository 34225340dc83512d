//! The one rule for stars, clean tries and records.

use lianliankan_career::{BoardSource, Career, Help, Mode, NewGame, Stars};
use lianliankan_rules::{Game, Shift};

use crate::*;

type Act = fn(&mut Career);

const UNDO: Act = |career| {
    play(career, 1, 1);
    assert!(career.retrace(Game::undo));
};
const SHOW: Act = |career| assert!(career.show_hint().is_some());
const ASK_FOR_SHUFFLE: Act = |career| assert!(shuffle(career));
const DEAD_END: Act = |career| {
    to_dead_end(career);
    assert!(shuffle(career));
};
const ASSIST: Act = |career| {
    career.settings.assists.light_equals = true;
    play(career, 1, 1);
};

#[test]
fn the_same_deed_costs_the_same_in_every_mode() {
    let deeds: [(Act, [bool; 3], Option<Help>); 8] = [
        (|_| {}, [true; 3], None),
        (hint, [true, false, true], Some(Help::Hint)),
        (SHOW, [true, false, true], Some(Help::Hint)),
        (UNDO, [true; 3], Some(Help::Undo)),
        (ASSIST, [true; 3], Some(Help::Assist)),
        (|career| career.take(Help::Coach), [true; 3], Some(Help::Coach)),
        (ASK_FOR_SHUFFLE, [true, true, false], Some(Help::Shuffle)),
        (DEAD_END, [true, true, false], None),
    ];
    let sliding = FreeBoard { shift: Shift::Down, ..FreeBoard::default() }.number();
    for game in [NewGame::Level(12), NewGame::Day(TODAY), NewGame::Numbered(sliding)] {
        for (deed, stars, help) in deeds {
            let mut career = started(game);
            deed(&mut career);
            assert_eq!(current(&career).each_star(), stars, "in reach on {game:?} after {help:?}");
            finish(&mut career, 1);
            let round = current(&career);
            assert_eq!((round.each_star(), round.helps.first().copied()), (stars, help));
            assert_eq!(round.stars().crown, stars == [true; 3] && help.is_none());
            assert_eq!(career.progress.best_time(round.source).is_some(), help.is_none());
            assert_eq!(round.race().is_some(), help.is_none() && game != NewGame::Level(12));
        }
    }
}

#[test]
fn going_back_to_before_a_dead_end_wins_its_star_back() {
    let mut career = started(NewGame::Level(12));
    DEAD_END(&mut career);
    while career.retrace(Game::undo) {}
    finish(&mut career, 1);
    assert_eq!(career.progress.level_stars(12), Stars { count: 3, crown: false });
}

#[test]
fn a_restart_begins_a_new_try_that_can_earn_everything() {
    let mut career = started(NewGame::Level(12));
    hint(&mut career);
    assert!(career.restart());
    finish(&mut career, 1);
    let progress = &career.progress;
    assert_eq!(
        (progress.level_stars(12), progress.next_level()),
        (Stars { count: 3, crown: true }, 13)
    );
    assert!(progress.best_time(BoardSource::Level(12)).is_some());
}

#[test]
fn the_first_five_levels_always_give_three_stars() {
    let mut career = Career::new(1);
    let stars = [1, 2, 3, 4, 5, 6].map(|level| {
        career.deal_and_start(NewGame::Level(level));
        while current(&career).is_open() {
            hint(&mut career);
        }
        career.progress.level_stars(level)
    });
    assert_eq!(stars.map(|it| (it.count, it.crown)), [3, 3, 3, 3, 3, 2].map(|it| (it, false)));
}

#[test]
fn tables_that_compare_boards_count_first_tries_only() {
    let mut career = Career::new(1);
    win(&mut career, small(1), 3);
    let (source, first) = (current(&career).source, career.progress.clone());
    win(&mut career, small(1), 1);
    let second = &career.progress;
    assert!(current(&career).is_clean() && !current(&career).is_first_try);
    assert_eq!(
        (second.best_time(source), second.tally(Mode::Free).streak),
        (first.best_time(source), 1)
    );
    assert_eq!(second.speeds, first.speeds);
    assert!(second.best_race(source).unwrap().time() < first.best_race(source).unwrap().time());
}

#[test]
fn an_assist_counts_only_if_the_board_was_seen_with_it() {
    let mut career = Career::new(1);
    win(&mut career, small(1), 1);
    ASSIST(&mut career);
    assert!(!career.show_board() && current(&career).is_clean());
    career.deal_and_start(small(2));
    assert!(career.show_board() && !current(&career).is_clean());
}

#[test]
fn a_shown_pair_is_one_hint_however_it_is_cleared() {
    let mut career = started(small(1));
    [SHOW, SHOW, hint].into_iter().for_each(|act| act(&mut career));
    assert_eq!(current(&career).hints, 1);
}

#[test]
fn the_plot_of_speeds_stays_short_and_reaches_back_to_the_first_wins() {
    let mut career = Career::new(1);
    for seed in 0..90 {
        win(&mut career, small(seed), if seed < 10 { 6 } else { 2 });
    }
    let speeds = &career.progress.speeds;
    assert!(speeds.len() <= 40 && speeds[0] * 2 < speeds[speeds.len() - 1], "{speeds:?}");
}
