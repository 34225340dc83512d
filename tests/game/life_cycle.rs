//! Back, suspending, resizing and relaunching.

use bevy::prelude::*;
use lianliankan::state::Screen;
use lianliankan_career::BoardSource;
use lianliankan_rules::Shift;

use rig::{Rig, SECOND};

#[test]
fn back_closes_a_dialog_then_pauses_then_goes_home() {
    let mut rig = Rig::playing("continue");
    rig.make_moves(1);
    rig.back();
    rig.settle();
    for over_pause in ["settings", "restart"] {
        rig.press(over_pause);
        rig.back();
        rig.settle();
        assert_eq!(rig.screen(), Screen::Pause);
    }
    rig.back();
    assert_eq!(rig.screen(), Screen::Home);
    rig.back();
    assert_eq!((rig.screen(), rig.round().game.moves_made()), (Screen::Home, 1));
}

#[test]
fn a_launch_opens_the_last_unfinished_board_whichever_screen_was_left() {
    let mut rig = Rig::playing("daily start");
    rig.make_moves(3);
    rig.press_all("undo pause home settings theme");
    let career = rig.saved();
    let mut rig = rig.relaunch();
    assert_eq!((rig.screen(), rig.career()), (Screen::Play, &career));
    rig.settle();
    rig.press("redo");
    assert_eq!(rig.round().game.moves_made(), 3);
}

#[test]
fn a_timed_board_opens_paused_with_its_clock() {
    let mut rig = Rig::playing("classic start");
    rig.pass(20 * SECOND, SECOND);
    rig.suspend();
    let left = |rig: &Rig| rig.round().clock.left().unwrap().as_secs_f32();
    let before = left(&rig);
    let rig = rig.relaunch();
    assert!(
        rig.screen() == Screen::Pause && (left(&rig) - before).abs() < 0.001,
        "a save keeps milliseconds"
    );
}

#[test]
fn a_win_is_saved_before_its_dialog_shows() {
    let mut rig = Rig::first_launch();
    (0..50).for_each(|_| rig.queue_tap(rig.layout().hint));
    rig.frame();
    assert_eq!(rig.saved().progress.level_stars(1).count, 3);
    let mut rig = rig.relaunch();
    rig.settle();
    rig.press("continue");
    assert_eq!(rig.round().source, BoardSource::Level(2));
}

#[test]
fn the_frame_of_a_suspend_writes_every_tap_before_it() {
    let mut rig = Rig::with_board("AABBCC/DDEEFF", Shift::None);
    for pixel in [rig.centre(4, 1), rig.centre(5, 1), rig.layout().hint] {
        rig.queue_tap(pixel);
    }
    rig.suspend();
    // Read with no flush of the test's own.
    let bytes = std::fs::read(rig.folder.path().join("save.llk")).unwrap();
    let saved = lianliankan_save::file::decode(&bytes).unwrap().career;
    assert_eq!(saved.round().unwrap().game.moves_made(), 2);
}

#[test]
fn a_resize_in_mid_move_leaves_the_board_whole_and_playable() {
    let mut rig = Rig::playing("free options next-shift start");
    for (width, height, density) in [(844, 390, 3.0), (0, 0, 1.0), (360, 300, 2.75), (1, 900, 1.0)]
    {
        rig.join(rig.good_pair());
        rig.resize(UVec2::new(width, height), density);
        rig.settle();
        rig.assert_sprites_match_board();
        rig.resize(UVec2::new(390, 844), 1.0);
        rig.settle();
    }
    assert_eq!(rig.round().game.moves_made(), 4);
}
