use lianliankan_career::{Aid, BOARDS_REMEMBERED, Career, Mode, NewGame, Settings};

use crate::{current, finish, play, reopened, small, win};

#[test]
fn only_the_level_that_teaches_the_hint_gives_it_free() {
    let mut career = Career::new(1);
    for level in 1..=5 {
        career.start(NewGame::Level(level));
        while career.hint().is_some() {}
        assert_eq!(current(&career).aid(), (level != 4).then_some(Aid::Hint));
    }
    assert_eq!([3, 4, 5].map(|level| career.progress().stars(level)), [1, 3, 1]);
}

#[test]
fn a_helping_setting_is_aid_from_the_moment_the_board_is_shown() {
    let plain = Settings::default();
    for (settings, aid) in [
        (Settings { count_pairs: true, ..plain }, Aid::PairCount),
        (Settings { warn_when_lost: true, ..plain }, Aid::DeadEndAlert),
    ] {
        for look in [|it: &mut Career| assert!(it.show_board()), |it: &mut Career| play(it, 1, 1)] {
            let mut career = Career::new(1);
            career.start(small(1));
            assert!(!career.show_board());
            career.settings = settings;
            assert_eq!((career.aid_for(NewGame::Run), current(&career).aid()), (Some(aid), None));
            look(&mut career);
            career.settings = plain;
            career = reopened(&career);
            finish(&mut career, 1);
            assert_eq!((current(&career).aid(), career.set_record()), (Some(aid), false));
            assert_eq!(career.progress().tally(Mode::Free).streak, 0);
        }
    }
}

#[test]
fn a_setting_turned_on_after_the_win_is_no_aid() {
    let mut career = Career::new(1);
    win(&mut career, small(1), 1);
    career.settings.count_pairs = true;
    assert!(!career.show_board() && current(&career).can_set_record());
}

#[test]
fn a_round_gives_its_first_reason() {
    let mut career = Career::new(1);
    play(&mut career, 1, 1);
    career.round_mut().unwrap().undo();
    career.hint().unwrap();
    assert_eq!(current(&career).aid(), Some(Aid::Undo));
    career.restart();
    assert_eq!(current(&career).aid(), Some(Aid::Restart));
}

#[test]
fn a_numbered_board_is_seen_until_a_thousand_others_have_been() {
    let mut career = Career::new(1);
    for seed in [0, 1, 0] {
        career.start(small(seed));
    }
    assert_eq!(current(&career).aid(), Some(Aid::SeenBefore));
    for seed in 2..=BOARDS_REMEMBERED as u32 {
        career.start(small(seed));
    }
    let mut career = reopened(&career);
    assert_eq!([0, 1].map(|seed| career.aid_for(small(seed))), [Some(Aid::SeenBefore), None]);
    // One deal in 36 would hit a seen board by chance.
    for _ in 0..200 {
        career.start(NewGame::Free);
        assert_eq!(current(&career).aid(), None);
    }
}

#[test]
fn replaying_a_cleared_level_builds_no_streak() {
    let mut career = Career::new(1);
    (0..2).for_each(|_| win(&mut career, NewGame::Level(1), 1));
    let tally = career.progress().tally(Mode::Journey);
    assert_eq!((tally.wins, tally.best_streak), (2, 1));
}
