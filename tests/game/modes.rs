//! The Journey, the Daily board and Free play, from the home screen to the result and back.

use lianliankan::internals::{Phrase, Screen, Today};
use lianliankan_career::{BoardSource, Mode};
use lianliankan_rules::Shift;

use crate::rig::{Rig, SECOND, TODAY};

#[test]
fn journey_stars_follow_the_hints_and_levels_open_in_order() {
    let mut rig = Rig::playing("map");
    assert_eq!(rig.button("level-2"), None);
    rig.press("level-1");
    for (level, hints, stars) in [(1, 0, 3), (2, 3, 2), (3, 4, 1)] {
        assert_eq!(rig.round().source, BoardSource::Level(level));
        (0..hints).for_each(|_| rig.tap_hint());
        rig.settle();
        rig.win_by_hand();
        assert_eq!(rig.career().progress.stars(level), stars);
        rig.press("next");
    }
    rig.press_all("pause home map level-1");
    rig.win_by_hints();
    assert_eq!(rig.career().progress.stars(1), 3, "a worse game takes no stars away");
    rig.press("home");
    assert_eq!(rig.screen(), Screen::Home);
}

#[test]
fn every_lesson_is_still_within_five_seconds() {
    let mut rig = Rig::first_launch();
    let mut lessons = 0;
    for _ in 0..6 {
        assert!(rig.settle() <= 5 * SECOND);
        lessons += usize::from(rig.notice().is_some());
        rig.win_by_hints();
        rig.tap(rig.button("next").unwrap().center());
    }
    assert_eq!(lessons, 5);
}

#[test]
fn a_shift_outside_the_journey_is_announced_until_the_first_move() {
    let mut rig = Rig::playing("free next-shift start");
    assert_eq!(rig.notice(), Some(Phrase::TeachShift));
    rig.make_moves(1);
    assert_eq!(rig.notice(), None);
}

#[test]
fn the_daily_board_is_the_same_for_everyone_and_builds_a_streak() {
    let mut rig = Rig::playing("daily start");
    assert_eq!(rig.board(), &lianliankan_levels::daily(TODAY).board);
    rig.win_by_hand();
    assert!(rig.shows("New record!"));
    rig.press_all("home daily day-1");
    assert_eq!(rig.round().source, BoardSource::Day(TODAY - 1));
    rig.win_by_hints();
    rig.press("home");
    assert!(rig.shows("Done for today"));
    let streaks = [0, 1, 2].map(|days| rig.career().progress.daily_streak(TODAY + days));
    assert_eq!(streaks, [2, 2, 0]);
    rig.app.insert_resource(Today(TODAY + 1));
    rig.frame();
    assert!(rig.shows("A new board today"));
}

#[test]
fn free_play_deals_what_was_chosen_and_a_friend_gets_it_by_number() {
    let mut rig = Rig::playing("free smaller more-copies more-stones next-shift start");
    let BoardSource::Free { board, timed: false } = rig.round().source else { panic!() };
    assert_eq!((rig.board().width(), rig.board().height()), (6, 6));
    assert_eq!((rig.board().stones().count(), rig.round().game.shift()), (2, Shift::Down));

    let digits = board.number().to_string();
    let mut friend = Rig::playing("free keypad");
    digits.chars().for_each(|digit| friend.press(&format!("digit-{digit}")));
    friend.press("start");
    assert_eq!((friend.rows(), friend.round().game.shift()), (rig.rows(), Shift::Down));

    rig.win_by_hand();
    rig.press("home");
    let progress = rig.career().progress;
    assert_eq!((progress.tally(Mode::Free).wins, progress.free_times().count()), (1, 1));
}

#[test]
fn a_mistyped_number_is_refused_in_words() {
    let number = lianliankan_levels::FreeBoard::default().number() ^ 1;
    let mut rig = Rig::playing("free keypad");
    number.to_string().chars().for_each(|digit| rig.press(&format!("digit-{digit}")));
    assert!(rig.shows("Check the digits, or type the last three"));
    assert_eq!(rig.button("start"), None);
    rig.press_all("digit-0 digit-0 digit-0");
    assert!(rig.shows("No board has that number. Check the digits"));
    assert_eq!(rig.button("start"), None);
}

#[test]
fn wide_boards_are_offered_only_where_they_fit() {
    let mut rig = Rig::playing("free");
    let offered = |rig: &mut Rig| {
        let mut seen = false;
        while rig.button("larger").is_some() {
            rig.press("larger");
            seen |= rig.shows("18 × 8");
        }
        seen
    };
    assert!(!offered(&mut rig));
    rig.resize(bevy::math::UVec2::new(1024, 768), 2.0);
    rig.settle();
    assert!(offered(&mut rig));
}

#[test]
fn each_mode_keeps_its_own_game_and_none_is_discarded_unasked() {
    let mut rig = Rig::playing("");
    let mut boards = Vec::new();
    for way_in in ["map level-1", "classic start", "daily start", "free start"] {
        rig.press_all(way_in);
        rig.make_moves(1);
        boards.push(rig.rows());
        rig.press_all("pause home");
    }
    for new_game in ["classic start", "free start"] {
        rig.press_all(new_game);
        assert!(matches!(rig.screen(), Screen::Confirm(_)), "{new_game}");
        rig.press_all("keep back");
    }
    rig.press_all("daily day-3 pause home");
    let mut rig = rig.relaunch();
    rig.settle();
    let ways_back = ["map level-1", "classic continue", "daily start", "free continue"];
    for (way_back, rows) in ways_back.into_iter().zip(boards) {
        rig.press_all("pause home");
        rig.press_all(way_back);
        assert_eq!(rig.rows(), rows);
    }
}

#[test]
fn only_an_unaided_game_sets_a_record() {
    let aids: [fn(&mut Rig); 3] = [
        Rig::tap_hint,
        |rig| rig.press_all("undo redo"),
        |rig| rig.press_all("pause restart confirm"),
    ];
    let reasons = ["a hint was used", "a move was taken back", "you have seen this board"];
    for (aid, reason) in aids.into_iter().zip(reasons) {
        let mut rig = Rig::playing("free smaller smaller start");
        rig.make_moves(1);
        aid(&mut rig);
        rig.win_by_hand();
        let (progress, tally) =
            (rig.career().progress, rig.career().progress.tally(Mode::Free));
        assert_eq!((tally.wins, tally.streak, progress.free_times().count()), (1, 0, 0));
        assert!(rig.shows(&format!("No record: {reason}")));
    }
}
