//! The game is fair, and says what is so.

use bevy::math::UVec2;
use lianliankan::internals::Screen;
use lianliankan_career::{BoardSource, Mode};
use lianliankan_levels::FreeBoard;

use crate::rig::{Rig, SECOND, VETERAN};

fn veteran(buttons: &str) -> Rig {
    let mut rig = Rig::with_career(&VETERAN);
    rig.press_all("pause home");
    rig.press_all(buttons);
    rig
}

fn type_number(rig: &mut Rig, board: FreePlay) {
    board.number().to_string().chars().for_each(|digit| rig.press(&format!("digit-{digit}")));
}

#[test]
fn the_lesson_of_the_bulb_is_free() {
    let mut rig = veteran("map previous previous level-4");
    rig.win_by_hints();
    assert_eq!((rig.round().source, rig.round().stars()), (BoardSource::Level(4), 3));
}

#[test]
fn after_a_timeout_the_same_board_can_be_tried_again_for_no_record() {
    for way_in in ["free smaller smaller timed start", "classic start"] {
        let mut rig = Rig::playing(way_in);
        let (rows, source) = (rig.rows(), rig.round().source);
        rig.make_moves(1);
        rig.pass(rig.round().clock.left().unwrap() + SECOND, 2 * SECOND);
        rig.settle();
        rig.press("retry");
        assert_eq!((rig.rows(), rig.round().source), (rows, source));
        assert!(rig.shows("No record") && !rig.round().can_set_record());
    }
}

#[test]
fn each_daily_keeps_its_game_and_its_chance_of_a_record() {
    let mut rig = Rig::playing("daily start");
    rig.make_moves(2);
    let today = rig.rows();
    rig.press_all("pause home daily day-1");
    rig.make_moves(1);
    let yesterday = rig.rows();
    for (button, rows) in [("start", today), ("day-1", yesterday)] {
        rig.press_all("pause home daily");
        rig.press(button);
        assert_eq!((rig.rows(), rig.shows("No record")), (rows, false));
    }
}

#[test]
fn a_setting_that_helps_is_aid_and_is_named() {
    for (setting, name) in [("count-pairs", "Count pairs"), ("warn", "Dead-end alert")] {
        let mut rig = Rig::playing("daily start pause settings");
        rig.press_all(&format!("{setting} back"));
        assert!(!rig.shows("Pairs"), "it helps only in play");
        rig.press_all(&format!("settings {setting} back continue"));
        assert!(rig.round().can_set_record(), "it was never on over the board");
        rig.press_all(&format!("pause settings {setting} back continue"));
        assert!(rig.shows("No record"));
        rig.press_all(&format!("pause settings {setting} back"));
        assert!(rig.shows(&format!("No record with {name} on")));
    }
}

#[test]
fn a_typed_board_can_be_timed_and_is_a_first_try_only_once() {
    let board = FreeBoard { seed: 5, ..FreeBoard::default() };
    let mut rig = Rig::playing("free keypad timed");
    type_number(&mut rig, board);
    rig.press("start");
    assert_eq!(rig.round().source, BoardSource::Free { board: board.into(), timed: true });
    assert!(rig.round().can_set_record());
    rig.press_all("pause home free start pause home free keypad");
    type_number(&mut rig, board);
    assert!(rig.shows("No record: you have seen this board"));
    rig.press("start");
    assert!(!rig.round().can_set_record());
}

#[test]
fn the_combo_that_is_shown_stops_where_its_points_do() {
    let mut rig = Rig::playing("classic start");
    rig.make_moves(12);
    assert!(rig.round().combo() == 12 && rig.shows("Combo ×10"));
}

#[test]
fn free_play_shows_the_copies_that_it_will_deal() {
    let mut rig = Rig::playing("free fewer-copies");
    assert!(rig.shows("2"));
    rig.resize(UVec2::new(1024, 1024), 1.0);
    rig.settle();
    rig.press_all("larger larger larger larger");
    assert!(rig.shows("10 × 14") && !rig.shows("2"));
}

#[test]
fn the_pause_screen_shows_the_time_the_best_time_and_the_tiles_left() {
    let mut rig = veteran("free start");
    rig.make_moves(2);
    rig.frame_after(65 * SECOND + SECOND / 2 - rig.round().clock.played);
    rig.press("pause");
    let best = rig.career().progress.best_time(rig.round().source).unwrap().as_secs();
    assert!(rig.shows("1:05") && rig.shows("44"));
    assert!(rig.shows(&format!("{}:{:02}", best / 60, best % 60)));
}

#[test]
fn statistics_are_cleared_only_after_a_question_and_the_journey_stays() {
    let mut rig = veteran("statistics clear keep");
    assert_eq!(rig.career().progress, VETERAN.progress);
    rig.press_all("clear confirm");
    assert_eq!((rig.screen(), rig.button("clear")), (Screen::Statistics, None));
    let saved = rig.saved();
    let progress = saved.progress;
    assert_eq!((progress.runs().len(), progress.tally(Mode::Free).games), (0, 0));
    assert_eq!(progress.total_stars(), VETERAN.progress.total_stars());
}
