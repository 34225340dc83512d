//! The hint icon.

use std::time::Duration;

use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use lianliankan::board::Link;
use lianliankan::hud::HintIcon;
use lianliankan::state::Screen;
use lianliankan_career::{BoardSource, Ending};
use lianliankan_rules::{Cell, Shift};

use rig::log::logged;
use rig::{FRAME, Rig, SECOND};

fn degrees(rig: &Rig) -> f32 {
    rig.all::<HintIcon>()[0].0.get::<UiTransform>().unwrap().rotation.as_degrees()
}

fn level_one() -> Rig {
    let mut rig = Rig::first_launch();
    rig.settle();
    rig
}

fn hold_for(rig: &mut Rig, milliseconds: u64) -> usize {
    rig.pass(Duration::from_millis(milliseconds), Duration::from_millis(10));
    rig.round().game.moves_made()
}

#[test]
fn a_tap_clears_a_pair_and_draws_its_line_in_the_same_frame() {
    let mut rig = level_one();
    rig.tap(rig.layout().hint);
    assert_eq!((rig.round().game.moves_made(), rig.all::<Link>().len()), (1, 1));
    assert!(degrees(&rig) > 0.0);
}

#[test]
fn the_icon_shakes_twenty_degrees_each_way_a_twentieth_of_a_second_apart() {
    let mut rig = level_one();
    rig.queue_tap(rig.layout().hint);
    rig.frame_after(Duration::ZERO);
    for angle in [20.0, 0.0, -20.0, 0.0, 0.0] {
        rig.frame_after(Duration::from_millis(50));
        assert!((degrees(&rig) - angle).abs() < 0.01, "{} is not {angle}", degrees(&rig));
    }
}

#[test]
fn the_icon_ends_upright_however_fast_it_is_tapped() {
    let mut rig = level_one();
    for gap in [1, 7, 30, 49, 51, 75, 120, 160] {
        rig.tap(rig.layout().hint);
        rig.frame_after(Duration::from_millis(gap));
        assert!(degrees(&rig).abs() <= 20.001);
    }
    rig.settle();
    assert_eq!((degrees(&rig), rig.round().game.moves_made()), (0.0, 8));
}

#[test]
fn hints_win_the_board_and_play_again_deals_it_afresh() {
    let mut rig = level_one();
    let start = rig.rows();
    rig.win_by_hints();
    assert_eq!((rig.screen(), rig.round().ending()), (Screen::Result, Some(Ending::Won)));
    assert!(rig.shows("Play again"));
    rig.press("again");
    assert_eq!((rig.screen(), rig.rows()), (Screen::Play, start));
}

#[test]
fn fifty_hints_in_one_frame_clear_the_board_and_stop() {
    let mut rig = level_one();
    let pairs = rig.board().tile_count() / 2;
    (0..50).for_each(|_| rig.queue_tap(rig.layout().hint));
    rig.settle();
    assert_eq!((rig.screen(), rig.round().hints as usize), (Screen::Result, pairs));
    assert_eq!(rig.career().progress.level_stars(1).count, 3);
}

#[test]
fn a_hold_clears_four_pairs_a_second_after_600_ms() {
    let mut rig = level_one();
    rig.touch(0, Started, rig.layout().hint);
    rig.frame();
    assert_eq!(hold_for(&mut rig, 590), 1);
    assert_eq!(hold_for(&mut rig, 10), 2);
    assert_eq!(hold_for(&mut rig, 2000), 10);
}

#[test]
fn a_hold_ends_when_the_finger_lifts_leaves_or_is_cancelled() {
    for (phase, offset) in [(Ended, 0.0), (Canceled, 0.0), (Moved, -100.0)] {
        let mut rig = level_one();
        rig.touch(0, Started, rig.layout().hint);
        assert_eq!(hold_for(&mut rig, 700), 2);
        rig.touch(0, phase, rig.layout().hint + offset);
        rig.touch(0, Moved, rig.layout().hint);
        assert_eq!(hold_for(&mut rig, 1000), 2, "{phase:?}");
    }
}

#[test]
fn a_hold_never_carries_into_the_next_board() {
    let mut rig = level_one();
    rig.touch(9, Started, rig.layout().hint);
    rig.pass(8 * SECOND, 3 * FRAME);
    rig.press("next");
    assert_eq!((hold_for(&mut rig, 1000), rig.round().source), (0, BoardSource::Level(2)));
}

#[test]
fn the_hint_wins_a_board_that_the_first_pair_would_lose() {
    let mut rig = Rig::with_board("DAB#/DCBC/A#DA/BC#A/CD#B", Shift::None);
    let lines = logged(|| rig.win_by_hints());
    assert!(lines.contains(&"play won".into()) && !lines.contains(&"play shuffle".into()));
}

#[test]
fn taps_behind_a_hint_that_waits_for_its_search_keep_their_order() {
    let mut rig = Rig::with_board("AABBCC/DDEEFF", Shift::None);
    // One frame's worth: the hint comes before any search of this position has begun.
    for x in [4, 5] {
        rig.queue_tap(rig.centre(x, 1));
    }
    rig.queue_tap(rig.layout().hint);
    rig.queue_tap(rig.centre(2, 1));
    rig.frame();
    assert!(degrees(&rig) > 0.0, "the icon shakes at once");
    assert_eq!((rig.round().game.moves_made(), rig.selected()), (1, None));
    rig.catch_up();
    assert_eq!(rig.round().game.moves_made(), 2);
    assert_eq!(rig.selected(), Some(Cell::new(2, 1)));
}

#[test]
fn a_back_swipe_that_begins_on_the_icon_spends_no_hint() {
    let mut rig = level_one();
    let edge = Vec2::new(390.0 - 20.0, rig.layout().hint.y);
    for (phase, moves) in [(Canceled, 0), (Ended, 1)] {
        rig.touch(0, Started, edge);
        assert_eq!(hold_for(&mut rig, 100), 0);
        rig.touch(0, phase, edge);
        assert_eq!(hold_for(&mut rig, 100), moves);
    }
}
