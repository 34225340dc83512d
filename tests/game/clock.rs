//! The clock counts play time only.

use std::time::Duration;

use bevy::math::Vec2;
use lianliankan::state::{Facing, Presence, Screen};
use lianliankan::text::Today;
use lianliankan_career::Ending;

use rig::log::logged;
use rig::{FRAME, Rig, SECOND, TODAY};

const HOUR: Duration = Duration::from_secs(3600);

fn timed() -> Rig {
    let mut rig = Rig::playing("free options smaller smaller timed start");
    rig.pass(2 * SECOND, SECOND);
    rig
}

fn played(rig: &Rig) -> Duration {
    rig.round().clock.played
}

#[test]
fn time_runs_out_at_zero_and_the_board_takes_no_more_moves() {
    let mut rig = timed();
    let (pair, left) = (rig.good_pair(), rig.round().clock.left().unwrap());
    rig.pass(left - FRAME, SECOND);
    assert!(rig.screen() == Screen::Play && rig.shows("0:01"));
    assert!(logged(|| rig.frame_after(SECOND)).contains(&"play timeout".into()));
    rig.join(pair);
    rig.tap_hint();
    rig.settle();
    assert_eq!(rig.round().ending(), Some(Ending::TimedOut));
    assert_eq!(rig.round().clock.left(), Some(Duration::ZERO));
    assert_eq!(rig.round().game.moves_made(), 0);
    assert!(rig.shows("Time is up") && rig.button("again").is_some());
}

#[test]
fn pause_stops_the_clock_hides_the_faces_and_takes_no_moves() {
    let mut rig = timed();
    let (pair, hint) = (rig.good_pair(), rig.layout().hint);
    rig.queue_tap(rig.button("pause").unwrap().center());
    pair.into_iter().for_each(|cell| rig.queue_tap(rig.centre(cell.x, cell.y)));
    rig.frame();
    rig.assert_sprites_match_board();
    let before = played(&rig);
    rig.tap(hint);
    rig.frame_after(HOUR);
    assert_eq!((rig.screen(), rig.round().game.moves_made()), (Screen::Pause, 0));
    rig.queue_tap(rig.button("continue").unwrap().center());
    rig.frame_after(HOUR);
    assert_eq!((rig.screen(), played(&rig)), (Screen::Play, before));
}

#[test]
fn the_clock_stands_still_in_the_background_and_out_of_focus() {
    for (mut rig, screen) in [(timed(), Screen::Pause), (Rig::playing("continue"), Screen::Play)] {
        rig.focus(false);
        let before = played(&rig);
        rig.frame_after(HOUR);
        rig.suspend();
        rig.queue_focus(true);
        rig.resume_after(HOUR);
        assert_eq!((rig.screen(), played(&rig)), (screen, before));
    }
}

#[test]
fn neither_a_sleeping_machine_nor_midnight_ends_a_timed_game() {
    let mut rig = timed();
    let before = played(&rig);
    rig.app.insert_resource(Today(TODAY + 1));
    rig.frame_after(HOUR);
    assert_eq!((rig.screen(), played(&rig)), (Screen::Play, before + 2 * SECOND));
}

#[test]
fn the_clock_waits_for_a_shuffle() {
    let mut rig = Rig::with_board("AB/BA/CC", lianliankan_rules::Shift::None);
    rig.frame_after(5 * SECOND);
    rig.tap_hint();
    let before = played(&rig);
    assert!(rig.settle() >= SECOND / 2);
    assert!(played(&rig) - before <= 2 * FRAME);
}

#[test]
fn an_absence_that_is_reported_only_on_return_is_not_counted() {
    let mut rig = Rig::playing("continue");
    let before = played(&rig);
    rig.queue_focus(false);
    rig.queue_focus(true);
    rig.frame_after(HOUR);
    assert_eq!(played(&rig), before + 2 * SECOND);
}

#[test]
fn no_board_can_be_studied_while_its_clock_stands_still() {
    for way_in in ["continue", "daily start", "puzzles start"] {
        let mut rig = Rig::playing(way_in);
        for (focused, facing) in [(false, Facing::Down), (true, Facing::Up)] {
            rig.focus(focused);
            rig.settle();
            assert_eq!(rig.state().showing().unwrap().1, facing);
            rig.assert_sprites_match_board();
        }
    }
}

#[test]
fn no_time_passes_and_the_trace_gives_no_board_until_the_game_can_be_seen() {
    let mut rig = Rig::playing("");
    let set_loading = |rig: &mut Rig, loading| {
        rig.app.world_mut().resource_mut::<Presence>().set_loading(loading)
    };
    let gives_board = |lines: Vec<String>| lines.iter().any(|line| line.starts_with("play board"));
    set_loading(&mut rig, true);
    assert!(!gives_board(logged(|| (
        rig.follow("board=395200010"),
        rig.pass(15 * SECOND, SECOND)
    )
        .0)));
    assert_eq!(played(&rig), Duration::ZERO);
    set_loading(&mut rig, false);
    assert!(gives_board(logged(|| rig.frame())));
}

#[test]
fn taps_just_after_the_time_runs_out_do_not_dismiss_the_result() {
    let mut rig = timed();
    rig.pass(rig.round().clock.left().unwrap(), SECOND);
    for _ in 0..10 {
        rig.frame_after(SECOND / 10);
        (0..42).for_each(|row| rig.queue_tap(Vec2::new(195.0, 20.0 * row as f32)));
    }
    rig.settle();
    assert_eq!(rig.screen(), Screen::Result);
    rig.press("again");
    assert_eq!(rig.screen(), Screen::Play);
}
