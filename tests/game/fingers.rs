//! No tap is lost, and no stray finger does harm.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use lianliankan::table::Screen;
use lianliankan_rules::{Cell, Shift};

use crate::rig::{FRAME, Rig};

const PAIRS: &str = "AABB/CCDD";

#[test]
fn six_taps_in_one_frame_clear_three_pairs() {
    for (shift, left) in [(Shift::None, "..../..DD"), (Shift::Left, "..../DD..")] {
        let mut rig = Rig::with_board(PAIRS, shift);
        for (x, y) in [(0, 0), (1, 0), (2, 0), (3, 0), (0, 1), (1, 1)] {
            rig.queue_tap(rig.centre(x, y));
        }
        rig.frame();
        assert_eq!((rig.rows(), rig.selected()), (left.into(), None));
        rig.settle();
        rig.assert_sprites_match_board();
    }
}

#[test]
fn a_tap_counts_while_the_board_is_dealt_and_a_lesson_is_shown() {
    for wait in [0, 100, 1500] {
        let mut rig = Rig::first_launch();
        rig.pass(Duration::from_millis(wait), FRAME);
        rig.join(rig.good_pair());
        assert_eq!(rig.round().game().moves_made(), 1, "after {wait} ms");
    }
}

#[test]
fn a_tap_on_a_sliding_tile_hits_it_where_it_is_drawn() {
    let mut rig = Rig::with_board("AB/CB/CA", Shift::Down);
    rig.join([Cell::new(0, 1), Cell::new(0, 2)]);
    rig.pass(Duration::from_millis(280), FRAME);
    let drawn = rig.sprite(0, 2).translation.xy() * Vec2::new(1.0, -1.0);
    assert_eq!(rig.layout().cell_at(drawn), Some(Cell::new(0, 1)));
    rig.tap(drawn);
    assert_eq!(rig.selected(), Some(Cell::new(0, 2)));
}

#[test]
fn a_tap_on_a_vanishing_tile_selects_nothing() {
    let mut rig = Rig::with_board(PAIRS, Shift::None);
    for x in [0, 1, 1] {
        rig.queue_tap(rig.centre(x, 0));
    }
    rig.frame();
    rig.tap_cell(0, 0);
    assert_eq!((rig.rows(), rig.table().selected()), ("..BB/CCDD".into(), None));
}

#[test]
fn the_whole_cell_is_the_target_whatever_is_lifted_beside_it() {
    let mut rig = Rig::with_board("ABA/CDC/EBE/.D.", Shift::None);
    let (pitch, corner) = (rig.layout().pitch, rig.layout().grid.min);
    for inset in [Vec2::ONE, pitch - 1.0, Vec2::new(1.0, pitch.y - 1.0)] {
        rig.tap_cell(0, 1);
        rig.settle();
        rig.tap(corner + pitch + inset);
        assert_eq!(rig.selected(), Some(Cell::new(1, 1)), "{inset}");
    }
}

#[test]
fn a_mouse_works_like_a_finger() {
    let mut rig = Rig::with_board(PAIRS, Shift::None);
    rig.resize(UVec2::new(800, 600), 1.5);
    rig.settle();
    rig.click(rig.centre(0, 0));
    rig.click(rig.centre(1, 0));
    assert_eq!(rig.rows(), "..BB/CCDD");
    rig.click(rig.layout().hint);
    rig.catch_up();
    assert_eq!(rig.board().tile_count(), 4);
    rig.click(rig.button("pause").unwrap().center());
    assert_eq!(rig.screen(), Screen::Pause);
}

#[test]
fn keys_hint_undo_redo_and_pause() {
    let mut rig = Rig::with_board(PAIRS, Shift::None);
    for (key, tiles) in [("h", 6), ("U", 8), ("y", 6), ("p", 6), ("h", 6), ("p", 6), ("h", 4)] {
        rig.key(Key::Character(key.into()));
        rig.catch_up();
        assert_eq!(rig.board().tile_count(), tiles, "{key}");
    }
}

#[test]
fn a_resting_palm_stops_no_other_finger() {
    let mut rig = Rig::with_board(PAIRS, Shift::None);
    rig.touch(5, Started, Vec2::new(2.0, 700.0));
    rig.touch(6, Started, rig.button("pause").unwrap().center());
    rig.join([Cell::new(0, 0), Cell::new(1, 0)]);
    rig.touch(5, Moved, rig.centre(2, 0));
    rig.touch(5, Ended, rig.centre(2, 0));
    rig.touch(6, Canceled, rig.button("pause").unwrap().center());
    rig.frame();
    assert_eq!((rig.rows(), rig.selected()), ("..BB/CCDD".into(), None));
    assert_eq!(rig.screen(), Screen::Play);
}

#[test]
fn two_thumbs_at_once_clear_a_pair() {
    let mut rig = Rig::with_board(PAIRS, Shift::None);
    rig.touch(1, Started, rig.centre(0, 1));
    rig.touch(2, Started, rig.centre(1, 1));
    rig.frame();
    assert_eq!(rig.rows(), "AABB/..DD");
}

#[test]
fn sliding_off_a_button_takes_the_press_back() {
    let mut rig = Rig::with_board(PAIRS, Shift::None);
    rig.touch(0, Started, rig.button("pause").unwrap().center());
    rig.touch(0, Ended, rig.centre(0, 0));
    rig.frame();
    assert_eq!((rig.screen(), rig.selected()), (Screen::Play, None));
}
