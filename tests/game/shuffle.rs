//! A dead board shuffles itself.

use std::time::Duration;

use bevy::prelude::*;
use lianliankan::state::Screen;
use lianliankan::text::Phrase;
use lianliankan_rules::{Cell, Game, Outlook, Shift};
use tempfile::TempDir;

use rig::log::logged;
use rig::{FRAME, Rig};

fn shuffles(action: impl FnOnce()) -> usize {
    logged(action).iter().filter(|line| *line == "play shuffle").count()
}

#[test]
fn a_board_that_is_dead_when_loaded_shuffles_at_once() {
    let game = Game::new("AB/BA".parse().unwrap(), Shift::None, 1).unwrap();
    let mut rig = None;
    assert_eq!(shuffles(|| rig = Some(Rig::launch(Some(game), TempDir::new().unwrap()))), 1);
    let mut rig = rig.unwrap();
    assert_eq!(rig.notice(), Some(Phrase::Shuffled));
    assert_eq!(rig.round().game.outlook(), Some(Outlook::Clearable));
    rig.settle();
    rig.win_by_hand();
    assert_eq!(
        (rig.round().stars().count, rig.round().is_clean()),
        (3, true),
        "it was not the player's doing"
    );
}

#[test]
fn a_move_or_a_hint_that_kills_the_board_shuffles_it() {
    let by_hand = |rig: &mut Rig| rig.join([Cell::new(0, 2), Cell::new(1, 2)]);
    for play in [by_hand as fn(&mut Rig), Rig::tap_hint] {
        let mut rig = Rig::with_board("AB/BA/CC", Shift::None);
        assert_eq!(shuffles(|| play(&mut rig)), 1);
        assert_eq!((rig.board().tile_count(), rig.board().is_dead()), (4, false));
        assert_eq!(shuffles(|| rig.win_by_hints()), 0);
    }
}

#[test]
fn shuffled_tiles_are_seen_to_travel() {
    let mut rig = Rig::with_board("AB/BA/CC", Shift::None);
    let before = rig.board().clone();
    rig.join([Cell::new(0, 2), Cell::new(1, 2)]);
    rig.pass(Duration::from_millis(550), FRAME);
    let moved = rig.board().tiles().find(|(cell, tile)| before.cell_of(tile.id) != Some(*cell));
    let (to, tile) = moved.unwrap();
    let drawn = rig.sprite(to.x, to.y).translation.xy() * Vec2::new(1.0, -1.0);
    for end in [to, before.cell_of(tile.id).unwrap()] {
        assert!(drawn.distance(rig.centre(end.x, end.y)) > rig.layout().pitch.x / 4.0);
    }
    rig.settle();
    rig.assert_sprites_match_board();
}

#[test]
fn a_cleared_board_is_won_and_not_dead() {
    let mut rig = Rig::with_board("AA", Shift::None);
    assert_eq!(shuffles(|| rig.make_moves(1)), 0);
    assert_eq!(rig.screen(), Screen::Result);
}

#[test]
fn the_dead_check_sees_the_board_after_the_shift() {
    for (shift, expected) in [(Shift::None, 0), (Shift::Down, 1)] {
        let mut rig = Rig::with_board("AB/CC/BA", shift);
        assert_eq!(shuffles(|| rig.join([Cell::new(0, 1), Cell::new(1, 1)])), expected);
    }
}

#[test]
fn a_board_with_ice_is_shuffled_off_the_frame_and_the_hints_behind_it_wait() {
    let mut rig = Rig::playing("free options next-shift more-ice more-ice start pause");
    let before = rig.rows();
    rig.hold_jobs(true);
    rig.tap(rig.button("shuffle").unwrap().center());
    rig.tap(rig.layout().hint);
    assert_eq!(rig.rows(), before);
    assert_eq!((shuffles(|| _ = rig.settle()), rig.round().hints), (1, 1));
}
