//! Undo, redo, restart, rewind and the optional aids.

use lianliankan::internals::{Phrase, Screen};
use lianliankan_rules::{Cell, Shift};

use crate::rig::Rig;

/// Clearing the top pair loses it, and the dead end comes after the Cs.
const TRAP: &str = "##AA##/#....#/..AB../..BA../CC....";

#[test]
fn undo_and_redo_are_exact_under_a_shift_and_across_a_shuffle() {
    let mut rig = Rig::with_board("AB/CC/BA", Shift::Down);
    rig.join([Cell::new(0, 1), Cell::new(1, 1)]);
    rig.settle();
    let shuffled = rig.rows();
    rig.press("undo");
    assert_eq!((rig.rows(), rig.button("undo")), ("AB/CC/BA".into(), None));
    rig.assert_sprites_match_board();
    rig.press("redo");
    assert_eq!((rig.rows(), rig.button("redo")), (shuffled, None));
    rig.assert_sprites_match_board();
}

#[test]
fn after_a_dead_end_one_tap_rewinds_to_the_last_clearable_position() {
    let mut rig = Rig::with_board(TRAP, Shift::None);
    rig.join([Cell::new(2, 0), Cell::new(3, 0)]);
    rig.settle();
    assert_eq!((rig.button("rewind"), rig.notice()), (None, None), "the warning is opt-in");
    rig.join([Cell::new(0, 4), Cell::new(1, 4)]);
    rig.settle();
    rig.press_all("pause home continue");
    rig.press("rewind");
    assert_eq!(rig.rows(), TRAP);
}

#[test]
fn the_warning_comes_once_the_board_is_proved_lost() {
    let mut rig = Rig::with_board(TRAP, Shift::None);
    rig.press_all("pause settings warn back continue");
    assert_eq!(rig.notice(), None);
    rig.join([Cell::new(2, 0), Cell::new(3, 0)]);
    rig.settle();
    assert_eq!(rig.notice(), Some(Phrase::BoardLost));
    rig.press("rewind");
    assert_eq!((rig.rows(), rig.notice()), (TRAP.into(), None));
}

#[test]
fn the_count_of_pairs_is_shown_only_on_request() {
    let mut rig = Rig::with_board("AABB/CCDD", Shift::None);
    assert!(!rig.shows("Pairs"));
    rig.press_all("pause settings count-pairs back continue");
    assert!(rig.shows("Pairs") && rig.shows("4"));
    rig.make_moves(1);
    assert!(rig.shows("3"));
}

#[test]
fn restart_asks_first() {
    let mut rig = Rig::playing("continue");
    let start = rig.rows();
    rig.make_moves(2);
    rig.press_all("pause restart keep continue");
    assert_eq!(rig.round().game.moves_made(), 2);
    rig.press_all("pause restart confirm");
    assert_eq!((rig.screen(), rig.rows()), (Screen::Play, start));
}

#[test]
fn a_timed_board_cannot_be_retraced() {
    let mut rig = Rig::playing("classic start");
    rig.make_moves(1);
    rig.key(bevy::input::keyboard::Key::Character("u".into()));
    assert_eq!((rig.round().game.moves_made(), rig.button("undo")), (1, None));
    rig.press("pause");
    assert_eq!(rig.button("restart"), None);
}
