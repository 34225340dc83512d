//! Undo, redo, restart, rewind, the eye and the assists.

use lianliankan::state::Screen;
use lianliankan::text::Phrase;
use lianliankan_rules::{Cell, Shift};

use bevy::prelude::*;
use lianliankan::board::{Link, Overlay};
use rig::Rig;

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
    assert_eq!(
        (rig.button("rewind"), rig.state().warns_of_loss()),
        (None, false),
        "the warning is opt-in"
    );
    rig.join([Cell::new(0, 4), Cell::new(1, 4)]);
    rig.settle();
    rig.press_all("pause home continue");
    rig.press("rewind");
    assert_eq!(rig.rows(), TRAP);
}

#[test]
fn the_warning_comes_once_the_board_is_proved_lost() {
    let mut rig = Rig::with_board(TRAP, Shift::None);
    rig.press_all("pause settings assist warn back back continue");
    assert_ne!(rig.notice(), Some(Phrase::BoardLost));
    rig.join([Cell::new(2, 0), Cell::new(3, 0)]);
    rig.settle();
    assert_eq!(rig.notice(), Some(Phrase::BoardLost));
    rig.press("rewind");
    assert_eq!((rig.rows(), rig.state().warns_of_loss()), (TRAP.into(), false));
}

#[test]
fn the_count_of_pairs_is_shown_only_on_request() {
    let mut rig = Rig::with_board("AABB/CCDD", Shift::None);
    assert!(!rig.shows("Pairs"));
    rig.press_all("pause settings assist count-pairs back back continue");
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
fn a_timed_free_board_has_undo_and_restart_like_any_with_stars() {
    let mut rig = Rig::playing("free easy options timed start");
    rig.make_moves(2);
    rig.press("undo");
    assert_eq!((rig.round().game.moves_made(), rig.round().stars().count), (1, 3));
    assert!(rig.round().is_timed() && !rig.round().is_clean());
    rig.press_all("pause restart confirm");
    assert!(rig.round().is_timed() && rig.round().is_clean() && !rig.round().is_begun());
}

#[test]
fn a_classic_stage_cannot_be_retraced() {
    let mut rig = Rig::playing("classic start");
    rig.make_moves(1);
    rig.key(bevy::input::keyboard::Key::Character("u".into()));
    assert_eq!((rig.round().game.moves_made(), rig.button("undo")), (1, None));
    rig.press("pause");
    assert_eq!(rig.button("restart"), None);
}

#[test]
fn no_control_moves_under_a_finger_when_redo_meets_a_shuffle() {
    let mut rig = Rig::with_board(TRAP, Shift::None);
    rig.play_to_dead_end();
    rig.make_moves(1);
    rig.press_all("undo undo");
    let redo = rig.button("redo").unwrap();
    for _ in 0..2 {
        rig.tap(Vec2::new(redo.max.x - 1.0, redo.center().y));
        rig.settle();
    }
    assert!(!rig.round().game.can_redo() && rig.round().game.has_shuffled());
}

#[test]
fn the_eye_rings_two_tiles_and_the_hint_then_clears_them_at_no_more_cost() {
    let mut rig = Rig::playing("free start");
    let mut pair = rig.good_pair();
    pair.sort();
    let (other, _) = rig.board().tiles().find(|(cell, _)| !pair.contains(cell)).unwrap();
    rig.tap_cell(other.x, other.y);
    rig.tap(rig.button("show").unwrap().center());
    assert_eq!(
        (rig.wearing(Overlay::Shown), rig.selected(), rig.all::<Link>().len()),
        (pair.into(), None, 1)
    );
    rig.tap_hint();
    assert!(pair.iter().all(|cell| rig.board().tile_at(*cell).is_none()));
    assert_eq!((rig.round().hints, rig.wearing(Overlay::Shown)), (1, vec![]));
}

#[test]
fn a_shuffle_can_be_asked_for_and_undone_and_is_no_dead_end() {
    let mut rig = Rig::playing("daily start");
    rig.make_moves(1);
    let before = rig.rows();
    rig.press_all("pause shuffle");
    assert!(rig.rows() != before && rig.button("rewind").is_none() && rig.button("why").is_none());
    rig.assert_sprites_match_board();
    rig.press("undo");
    assert_eq!(rig.rows(), before);
}

#[test]
fn equal_tiles_light_up_only_with_the_assist() {
    let mut rig = Rig::with_board("ABA/BAA", Shift::None);
    for (presses, lit) in [("", 0), ("pause settings assist equal back back continue", 3), ("", 0)]
    {
        rig.press_all(presses);
        rig.tap_cell(0, 0);
        assert_eq!(rig.wearing(Overlay::Equal).len(), lit);
    }
}
