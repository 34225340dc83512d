//! No tap is lost, and no stray finger does harm.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use lianliankan::state::Screen;
use lianliankan_rules::{Cell, Shift};

use rig::{FRAME, Rig, SECOND};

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
        assert_eq!(rig.round().game.moves_made(), 1, "after {wait} ms");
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
    assert_eq!((rig.rows(), rig.selected_tile()), ("..BB/CCDD".into(), None));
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

#[test]
fn a_tap_on_empty_space_drops_the_selection_and_a_palm_does_not() {
    let (mut rig, nowhere) = (Rig::with_board(PAIRS, Shift::None), Vec2::new(195.0, 700.0));
    rig.touch(5, Started, nowhere);
    rig.tap_cell(0, 0);
    rig.touch(5, Ended, nowhere);
    rig.touch(6, Started, nowhere);
    rig.pass(SECOND, SECOND / 4);
    rig.touch(6, Ended, nowhere);
    rig.frame();
    assert_eq!(rig.selected(), Some(Cell::new(0, 0)));
    rig.tap(nowhere);
    assert_eq!(rig.selected(), None);
}

#[test]
fn holding_undo_or_redo_repeats_and_lifting_does_no_more() {
    let mut rig = Rig::playing("continue");
    rig.make_moves(6);
    for (button, moves) in [("undo", 2), ("redo", 6)] {
        let place = rig.button(button).unwrap().center();
        rig.touch(0, Started, place);
        rig.frame();
        rig.pass(Duration::from_millis(1400), Duration::from_millis(50));
        rig.touch(0, Ended, place);
        rig.settle();
        assert_eq!(rig.round().game.moves_made(), moves);
    }
}

#[test]
fn a_system_shortcut_is_not_the_game_s() {
    let mut rig = Rig::playing("continue");
    for modifier in [Key::Control, Key::Alt, Key::Super] {
        for key in [Key::Character("h".into()), Key::Character("p".into()), Key::Space] {
            rig.queue_key(modifier.clone(), ButtonState::Pressed);
            rig.queue_key(key, ButtonState::Pressed);
            rig.queue_key(modifier.clone(), ButtonState::Released);
            rig.settle();
            assert_eq!((rig.screen(), rig.round().hints), (Screen::Play, 0), "{modifier:?}");
        }
    }
    rig.key(Key::Alt);
    rig.queue_key(Key::Meta, ButtonState::Released);
    rig.key(Key::Space);
    assert_eq!(rig.screen(), Screen::Pause, "Alt has come up, under another name");
    rig.key(Key::Space);
    // Alt+Tab: the release goes to another window.
    rig.key(Key::Alt);
    rig.focus(false);
    rig.focus(true);
    rig.key(Key::Character("h".into()));
    assert_eq!(rig.round().hints, 1);
    rig.key(Key::Control);
    rig.key(Key::Character("z".into()));
    assert_eq!(rig.round().game.moves_made(), 0);
    rig.key(Key::Shift);
    rig.key(Key::Character("Z".into()));
    assert_eq!(rig.round().game.moves_made(), 1);
}

#[test]
fn shortcuts_work_under_a_russian_layout() {
    let mut rig = Rig::with_board(PAIRS, Shift::None);
    for (place, letter, tiles) in
        [(KeyCode::KeyH, "р", 6), (KeyCode::KeyZ, "я", 8), (KeyCode::KeyP, "з", 8)]
    {
        rig.queue_key_at(place, Key::Character(letter.into()), ButtonState::Pressed);
        rig.settle();
        assert_eq!(rig.board().tile_count(), tiles);
    }
    assert_eq!(rig.screen(), Screen::Pause);
}

#[test]
fn a_tap_that_spans_slow_frames_is_no_hold() {
    let mut rig = Rig::playing("continue");
    rig.touch(0, Started, rig.layout().hint);
    rig.pass(Duration::from_millis(800), Duration::from_millis(200));
    rig.touch(0, Ended, rig.layout().hint);
    rig.settle();
    assert_eq!(rig.round().hints, 1);
}
