use std::time::Duration;

use lianliankan_career::{
    Aid, BEST_RUNS, BoardSource, Career, Mode, NewGame, Pictures, RunEnd, Tally,
};
use lianliankan_levels::{FreePlay, classic};
use lianliankan_rules::Face;

use crate::{current, finish, play, reopened, small, win};

#[test]
fn a_locked_level_is_refused_and_nothing_changes() {
    let mut career = Career::new(1);
    let before = career.clone();
    assert!(!career.start(NewGame::Level(2)));
    assert_eq!(career, before);
}

#[test]
fn a_game_counts_from_its_first_move_and_giving_up_ends_the_streak() {
    let mut career = Career::new(1);
    for _ in 0..2 {
        career.start(NewGame::Free);
        career.start(NewGame::Free);
        finish(&mut career, 1);
    }
    let tally = Tally { games: 2, wins: 2, streak: 2, best_streak: 2 };
    assert_eq!(career.progress().tally(Mode::Free), tally);
    career.start(NewGame::Free);
    play(&mut career, 1, 1);
    career.start(NewGame::Free);
    assert_eq!(career.progress().tally(Mode::Free), Tally { games: 3, streak: 0, ..tally });
}

#[test]
fn only_a_faster_first_try_beats_the_daily_time() {
    let mut career = Career::new(1);
    for (day, seconds, record) in [(10, 9, true), (10, 1, false), (11, 30, false), (12, 2, true)] {
        career.start(NewGame::Day(day));
        finish(&mut career, seconds);
        assert_eq!(career.set_record(), record, "day {day} at {seconds} s a pair");
    }
    assert_eq!(career.progress().tally(Mode::Daily).streak, 3, "a replay leaves the streak alone");
}

#[test]
fn the_same_numbered_board_twice_in_a_row_sets_no_second_record() {
    let (mut career, board) = (Career::new(1), FreePlay { seed: 5, ..FreePlay::default() });
    for seconds in [3, 1] {
        career.start(NewGame::Numbered(board.into()));
        finish(&mut career, seconds);
        career.free_play = FreePlay::default();
    }
    // Twenty-four pairs, less the second in which the board is dealt.
    let times: Vec<_> = career.progress().free_times().collect();
    assert_eq!(times, [((6, 8), Duration::from_secs(24 * 3 - 1))]);
}

#[test]
fn a_missed_day_can_be_made_up_to_mend_the_streak() {
    let mut career = Career::new(1);
    for (day, streak) in [(7, 0), (8, 0), (10, 1), (9, 4)] {
        career.start(NewGame::Day(day));
        finish(&mut career, 1);
        assert_eq!(career.progress().daily_streak(10), streak);
    }
    assert_eq!(career.progress().best_daily_streak(), 4);
}

#[test]
fn the_table_keeps_the_best_runs_in_order() {
    let mut career = Career::new(1);
    for pairs in [2, 7, 1, 5, 3, 6, 4] {
        career.start(NewGame::Run);
        play(&mut career, pairs, 4);
        career.elapse(Duration::MAX);
    }
    let scores: Vec<_> = career.progress().runs().iter().map(|run| run.score).collect();
    assert_eq!(scores, [70, 60, 50, 40, 30][..BEST_RUNS]);
}

#[test]
fn faces_past_the_fortieth_borrow_unused_pictures() {
    let pictures = Pictures::of(&"AA99/zzCC".parse().unwrap()).unwrap();
    assert_eq!([0, 2, 51, 61].map(|face| pictures.get(Face(face))), [0, 2, 1, 3]);
}

#[test]
fn the_table_tells_how_each_run_ended() {
    let mut career = Career::new(1);
    career.start(NewGame::Run);
    play(&mut career, 1, 1);
    career.start(NewGame::Run);
    play(&mut career, 2, 1);
    career.elapse(Duration::MAX);
    win(&mut career, NewGame::Run, 1);
    while career.resume(Mode::Classic) {
        finish(&mut career, 1);
    }
    let progress = reopened(&career).progress().clone();
    let ends: Vec<_> = progress.runs().iter().map(|run| progress.run_end(run)).collect();
    assert_eq!(ends, [RunEnd::Won, RunEnd::TimedOut, RunEnd::GivenUp]);
}

#[test]
fn every_vetted_run_comes_once_before_any_comes_again() {
    let mut career = Career::new(1);
    let mut next = |_| {
        career.start(NewGame::Run);
        current(&career).source()
    };
    let dealt: Vec<_> = (0..classic::VETTED_RUNS).map(&mut next).collect();
    for run in (0..classic::VETTED_RUNS).map(classic::vetted_run) {
        assert!(dealt.contains(&BoardSource::Stage { run, stage: 0, pace: career.pace() }));
    }
}

#[test]
fn the_multiplier_stops_where_the_points_do() {
    let mut career = Career::new(1);
    career.start(NewGame::Run);
    play(&mut career, 11, 1);
    let (score, [first, second]) =
        (current(&career).score(), current(&career).game().clone().hint().unwrap());
    let made = career.play(first, second).unwrap();
    assert_eq!((made.combo, made.multiplier(), current(&career).multiplier()), (12, 10, 10));
    assert_eq!(current(&career).score() - score, 100);
}

#[test]
fn the_best_time_is_that_of_the_board_s_size() {
    let mut career = Career::new(1);
    win(&mut career, small(1), 2);
    let best = |career: &Career| career.progress().best_time(current(career).source());
    for (game, seconds) in [
        (small(2), Some(12 * 2 - 1)),
        (NewGame::Numbered(FreePlay::default().into()), None),
        (NewGame::Day(1), None),
    ] {
        career.start(game);
        assert_eq!(best(&career), seconds.map(Duration::from_secs));
    }
}

#[test]
fn clearing_the_statistics_keeps_stars_open_games_and_boards_seen() {
    let mut career = Career::new(1);
    for game in [NewGame::Level(1), NewGame::Day(5), small(1)] {
        win(&mut career, game, 1);
    }
    for game in [NewGame::Run, NewGame::Run, small(2)] {
        career.start(game);
        play(&mut career, 1, 1);
    }
    assert!(career.progress().has_statistics());
    career.clear_statistics();
    let progress = career.progress();
    assert!(!progress.has_statistics() && progress.runs().is_empty());
    assert_eq!((progress.daily_time(), progress.free_times().count()), (None, 0));
    assert_eq!((progress.stars(1), progress.day_stars(5)), (3, 3));
    assert_eq!(
        [NewGame::Day(5), small(1)].map(|it| career.aid_for(it)),
        [Some(Aid::SeenBefore); 2]
    );
    finish(&mut career, 1);
    let tally = Tally { games: 1, wins: 1, streak: 1, best_streak: 1 };
    assert_eq!(career.progress().tally(Mode::Free), tally);
}
