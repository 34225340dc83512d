//! Showing a pair, a shuffle on request, and lighting equal tiles.

use std::time::Duration;

use lianliankan_career::{Aid, Career, Ending, Mode, NewGame};
use lianliankan_levels::classic::HINT_COST;

use crate::{current, finish, play, reopened, small};

#[test]
fn a_shown_pair_costs_one_hint_and_the_bulb_then_clears_it_free() {
    let mut career = Career::new(1);
    career.start(NewGame::Run);
    let (full, board) = (current(&career).clock().left().unwrap(), current(&career).game().clone());
    let pair = career.show_hint().unwrap();
    career = reopened(&career);
    assert_eq!((current(&career).shown_pair(), career.show_hint()), (Some(pair), Some(pair)));
    assert_eq!(current(&career).game().board(), board.board());

    assert_eq!(career.play_hint().unwrap().played.tiles.map(|tile| tile.id), pair);
    let round = current(&career);
    assert_eq!((round.hints(), round.clock().left()), (1, Some(full - HINT_COST)));
    assert_eq!((round.aid(), round.shown_pair(), round.stars()), (Some(Aid::ShownPair), None, 2));
    career.play_hint();
    assert_eq!(current(&career).hints(), 2);
}

#[test]
fn a_position_that_comes_back_is_not_paid_for_again() {
    let mut career = Career::new(1);
    career.start(small(1));
    for _ in 0..2 {
        career.show_hint();
        play(&mut career, 1, 1);
    }
    career.show_hint();
    for _ in 0..2 {
        assert!(career.round_mut().unwrap().undo());
        assert_eq!(current(&career).shown_pair(), None);
        assert!(career.show_hint().is_some());
    }
    assert_eq!(current(&career).hints(), 3);
}

#[test]
fn showing_a_pair_can_run_the_bar_out() {
    let mut career = Career::new(1);
    career.start(NewGame::Run);
    career.elapse(current(&career).clock().left().unwrap() - Duration::from_secs(2));
    assert!(career.show_hint().is_some());
    assert_eq!(current(&career).ending(), Some(Ending::TimedOut));
    assert_eq!((career.progress().tally(Mode::Classic).games, career.show_hint()), (1, None));
}

#[test]
fn a_requested_shuffle_is_aid_costs_no_star_and_can_be_undone() {
    let mut career = Career::new(1);
    career.start(NewGame::Day(1));
    play(&mut career, 2, 1);
    let before = current(&career).game().board().clone();
    assert!(career.request_shuffle());
    career = reopened(&career);
    assert_ne!(current(&career).game().board(), &before);
    assert!(career.round_mut().unwrap().undo());
    assert_eq!(current(&career).game().board(), &before);
    finish(&mut career, 1);
    assert_eq!((current(&career).aid(), career.progress().day_stars(1)), (Some(Aid::Shuffle), 3));
    assert!(career.progress().daily_time().is_none() && !career.request_shuffle());
}

#[test]
fn lighting_equal_tiles_is_aid_and_is_saved_and_merged() {
    let (base, mut career) = (Career::new(1), Career::new(1));
    career.set_preferences(career.preferences().with(|it| it.light_equal = true));
    career = base.reconcile(&reopened(&career), Some(&base)).unwrap().career().clone();
    assert_eq!(career.aid_for(NewGame::Free), Some(Aid::EqualTiles));
    assert!(career.show_board());
    assert_eq!(current(&career).aid(), Some(Aid::EqualTiles));
}
