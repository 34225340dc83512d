use lianliankan_career::BoardSource::Day;
use lianliankan_career::{Aid, BoardSource, Career, Mode, NewGame};

use crate::{current, play, reopened, win};

fn open_days(career: &Career) -> Vec<i32> {
    (0..40).filter(|day| career.open_day(*day).is_some()).collect()
}

#[test]
fn each_day_keeps_its_game_and_its_chance_of_a_record() {
    let mut career = Career::new(1);
    career.start(NewGame::Day(20));
    play(&mut career, 2, 1);
    assert!(!career.would_discard_for(NewGame::Day(19)));
    assert!(career.would_discard_for(NewGame::Day(20)));
    career.start(NewGame::Day(19));

    let mut career = reopened(&career);
    assert_eq!(career.open_round(Mode::Daily).unwrap().source(), BoardSource::Day(19));
    assert!(career.resume_board(Day(20)) && !career.resume_board(Day(18)));
    assert_eq!((current(&career).game().moves_made(), current(&career).aid()), (2, None));
    assert_eq!([18, 19, 20].map(|day| career.aid_for(NewGame::Day(day))), [None; 3]);
    win(&mut career, NewGame::Day(18), 1);
    assert_eq!(career.aid_for(NewGame::Day(18)), Some(Aid::SeenBefore));
    assert_eq!(open_days(&career), [19, 20]);
}

#[test]
fn past_days_close_but_never_the_one_on_screen() {
    let mut career = Career::new(1);
    for day in [12, 13, 21, 11] {
        career.start(NewGame::Day(day));
    }
    assert!(career.close_old_days(20) && !career.close_old_days(20));
    assert_eq!(open_days(&career), [11, 13, 21]);
}

#[test]
fn at_most_eight_days_stay_open() {
    let mut career = Career::new(1);
    for day in (10..20).chain([1]) {
        career.start(NewGame::Day(day));
    }
    assert_eq!(open_days(&career), [1, 13, 14, 15, 16, 17, 18, 19]);
}
