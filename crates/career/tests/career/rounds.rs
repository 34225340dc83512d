//! The games under way, and Free play.

use lianliankan_career::{BOARDS_REMEMBERED, BoardSource, Career, Dealt, Mode, NewGame, Outline};
use lianliankan_levels::FreeBoard;

use crate::*;

#[test]
fn a_friend_s_number_leaves_the_player_s_own_choices() {
    let mut career = Career::new(1);
    let choices = career.choices;
    career.deal_and_start(small(1));
    assert_eq!(career.choices, choices);
}

#[test]
fn the_number_of_the_game_under_way_resumes_it() {
    let mut career = started(small(1));
    play(&mut career, 2, 1);
    career.deal_and_start(NewGame::Level(1));
    assert!(career.discarded_by(small(1)).is_empty() && career.discarded_by(small(2)).len() == 1);
    career.deal_and_start(small(1));
    assert_eq!(current(&career).game.moves_made(), 2);
}

#[test]
fn a_shape_s_time_is_filed_under_its_own_size() {
    let board = |shape| FreeBoard { shape: Some(shape), ..FreeBoard::default() };
    let board = (0..).map(board).find(|board| board.dimensions() == (6, 7)).unwrap();
    let mut career = Career::new(1);
    win(&mut career, NewGame::Numbered(board.number()), 1);
    assert!(career.progress.free_times.keys().eq([&Outline {
        is_shape: true,
        width: 6,
        height: 7
    }]));
}

#[test]
fn a_game_counts_from_its_first_move_and_giving_it_up_ends_the_streak() {
    let mut career = Career::new(1);
    let counts =
        |career: &Career| Some(career.progress.tally(Mode::Free)).map(|it| (it.games, it.streak));
    win(&mut career, small(1), 1);
    career.deal_and_start(small(2));
    career.deal_and_start(small(3));
    assert_eq!(counts(&career), Some((1, 1)));
    play(&mut career, 1, 1);
    career.deal_and_start(small(4));
    assert_eq!(counts(&career), Some((2, 0)));
}

#[test]
fn a_board_is_a_second_try_until_a_thousand_others_have_been_seen() {
    let mut career = started(small(0));
    let source = current(&career).source;
    for seed in 1..=BOARDS_REMEMBERED as u32 {
        assert!(career.progress.has_seen(source));
        career.progress.see(career.source_of(small(seed)).unwrap());
    }
    assert!(!career.progress.has_seen(source));
}

#[test]
fn a_level_that_was_given_up_is_a_second_try_and_one_that_was_only_looked_at_is_not() {
    for (pairs, is_first_try) in [(0, true), (1, false)] {
        let mut career = started(NewGame::Level(12));
        play(&mut career, pairs, 1);
        [1, 12].into_iter().for_each(|level| assert!(career.deal_and_start(NewGame::Level(level))));
        assert_eq!(current(&career).is_first_try, is_first_try);
    }
}

#[test]
fn a_friend_s_position_counts_in_the_streak_once() {
    let (mut career, source) = (Career::new(1), BoardSource::Position(7));
    let dealt = Dealt { source, ..BoardSource::Puzzle(1).deal().unwrap() };
    for _ in 0..2 {
        assert!(career.start(NewGame::Puzzle(source), dealt.clone()));
        finish(&mut career, 1);
    }
    let tally = career.progress.tally(Mode::Puzzle);
    assert_eq!((tally.wins, tally.streak), (2, 1));
}

#[test]
fn clearing_the_statistics_keeps_what_belongs_to_a_board() {
    let mut career = Career::new(1);
    [NewGame::Level(1), NewGame::Day(TODAY), small(1)]
        .into_iter()
        .for_each(|it| win(&mut career, it, 1));
    career.progress.clear_statistics();
    let progress = &career.progress;
    assert!(!progress.has_statistics() && progress.speeds.is_empty());
    assert_eq!(
        (progress.total_stars(), progress.races.len(), progress.level_times.len()),
        (6, 2, 1)
    );
}
