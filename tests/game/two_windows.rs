//! One window writes the save at a time.

use lianliankan::state::Screen;
use rig::{Rig, TODAY};
use tempfile::TempDir;

fn second_window(first: &Rig) -> Rig {
    first.saved_text();
    let mut second = Rig::launch_in(None, first.folder.path().into(), TempDir::new().unwrap());
    second.settle();
    assert!(second.screen() == Screen::Elsewhere && second.shows("Open elsewhere"));
    second
}

/// Runs the frames of these windows until the first has the save.
fn wait_for_turn<const N: usize>(mut windows: [&mut Rig; N]) {
    while windows[0].screen() == Screen::Elsewhere {
        windows.iter_mut().for_each(|window| window.frame());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    windows.iter_mut().for_each(|window| _ = window.settle());
}

#[test]
fn play_here_takes_the_game_over_with_nothing_lost_and_it_can_be_taken_back() {
    let mut first = Rig::playing("daily start");
    let mut second = second_window(&first);
    first.make_moves(2);
    second.press("play-here");
    wait_for_turn([&mut second, &mut first]);
    assert_eq!((first.screen(), second.rows()), (Screen::Elsewhere, first.rows()));
    second.win_by_hand();
    first.press("play-here");
    wait_for_turn([&mut first, &mut second]);
    assert_eq!(first.saved().progress.day_stars(TODAY).count, 3);
}

#[test]
fn a_link_takes_over_unasked_and_a_frozen_window_neither_blocks_it_nor_writes_when_it_thaws() {
    let mut frozen = Rig::playing("continue");
    let mut second = second_window(&frozen);
    second.follow("daily=2026-12-25");
    wait_for_turn([&mut second]);
    second.win_by_hand();
    second.finish_saving();
    frozen.tap_hint();
    frozen.finish_saving();
    assert_eq!(
        (frozen.screen(), frozen.saved().progress.day_stars(TODAY).count),
        (Screen::Elsewhere, 3)
    );
}

#[test]
fn a_win_that_could_not_be_saved_is_still_there_when_its_window_takes_the_game_back() {
    for is_frozen in [false, true] {
        let mut first = Rig::playing("daily start");
        let mut second = second_window(&first);
        let obstacle = first.folder.path().join("save.new");
        std::fs::create_dir(&obstacle).unwrap();
        first.win_by_hand();
        second.press("play-here");
        if is_frozen {
            wait_for_turn([&mut second]);
            first.suspend();
            first.resume_after(rig::SECOND);
            first.finish_saving();
            first.settle();
        } else {
            wait_for_turn([&mut second, &mut first]);
        }
        std::fs::remove_dir(obstacle).unwrap();
        first.press("play-here");
        wait_for_turn([&mut first, &mut second]);
        assert_eq!(first.saved().progress.day_stars(TODAY).count, 3, "frozen: {is_frozen}");
    }
}
