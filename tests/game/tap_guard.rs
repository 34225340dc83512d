//! A tap counts only on what was on screen long enough to be seen.

use std::time::Duration;

use bevy::input::touch::TouchPhase::{Ended, Started};
use bevy::prelude::*;
use lianliankan::platform::SystemEvent;
use lianliankan::state::{Action, Screen};
use lianliankan::text::Phrase;
use lianliankan_career::{Career, Settings};
use lianliankan_rules::Shift;

use rig::log::logged;
use rig::{FRAME, Rig, SECOND};

fn double_tap(rig: &mut Rig, button: &str, milliseconds: u64) {
    let place = rig.button(button).unwrap().center();
    rig.queue_tap(place);
    rig.pass(Duration::from_millis(milliseconds), FRAME);
    rig.queue_tap(place);
    rig.settle();
}

#[test]
fn a_double_tap_is_one_action() {
    for gap in [0, 150, 250] {
        let mut rig = Rig::playing("continue");
        rig.make_moves(1);
        for (button, screen) in [
            ("pause", Screen::Pause),
            ("settings", Screen::Settings),
            ("back", Screen::Pause),
            ("restart", Screen::Confirm(Action::Restart)),
            ("keep", Screen::Pause),
            ("continue", Screen::Play),
            ("pause", Screen::Pause),
            ("home", Screen::Home),
            ("continue", Screen::Play),
        ] {
            double_tap(&mut rig, button, gap);
            let now = (rig.screen(), rig.career().settings, rig.selected());
            assert_eq!(now, (screen, Settings::default(), None), "{button} after {gap} ms");
        }
        rig.win_by_hand();
        double_tap(&mut rig, "next", gap);
        assert_eq!((rig.selected(), rig.notice()), (None, Some(Phrase::TeachTurns)));
    }
}

#[test]
fn a_slow_frame_does_not_let_the_second_tap_through() {
    let mut rig = Rig::playing("continue pause");
    let place = rig.button("settings").unwrap().center();
    rig.tap(place);
    rig.queue_tap(place);
    rig.frame_after(SECOND);
    rig.settle();
    assert_eq!((rig.screen(), rig.career().settings), (Screen::Settings, Settings::default()));
}

#[test]
fn any_other_tap_on_a_new_board_counts_at_once() {
    let mut rig = Rig::playing("continue pause");
    rig.tap(rig.button("continue").unwrap().center());
    rig.tap(rig.layout().hint);
    rig.join(rig.good_pair());
    assert_eq!(rig.round().game.moves_made(), 2);
}

#[test]
fn a_script_can_tap_whatever_the_trace_has_given() {
    let mut rig = Rig::playing("");
    let tap_and_await = |rig: &mut Rig, place: Vec2, line: &str| {
        rig.queue_tap(place);
        let is_logged = |_| logged(|| rig.frame()).iter().any(|it| it.starts_with(line));
        assert!((0..60).any(is_logged), "{line}");
    };
    for (button, line) in [("settings", "play button back"), ("credits", "play button back")] {
        let place = rig.button(button).unwrap().center();
        tap_and_await(&mut rig, place, line);
    }
    rig.tap(rig.button("back").unwrap().center());
    assert_eq!(rig.screen(), Screen::Settings);
    rig.settle();
    rig.press("back");
    let place = rig.button("continue").unwrap().center();
    tap_and_await(&mut rig, place, "play board");
    rig.tap(place);
    assert_eq!(rig.selected(), Some(rig.layout().cell_at(place).unwrap()));
}

#[test]
fn each_screen_line_is_followed_by_its_buttons_even_if_they_stay_in_place() {
    let mut rig = Rig::playing("settings");
    rig.hear(SystemEvent::Pasted(None));
    let lines = logged(|| rig.hear(SystemEvent::Pasted(Some(String::new()))));
    assert_eq!(lines[0], "play screen not-imported");
    assert!(lines.iter().any(|it| it.starts_with("play button close=")), "{lines:?}");
}

#[test]
fn a_result_stays_while_the_player_goes_on_tapping() {
    // At five frames a second, taps come in bursts with frames between them that read none.
    for (frame, between_taps) in
        [(3 * FRAME, SECOND / 4), (SECOND / 5, SECOND / 5), (SECOND / 5, SECOND * 4 / 5)]
    {
        let mut rig = Rig::with_board("AA", Shift::None);
        rig.join(rig.good_pair());
        for _ in 0..20 {
            rig.pass(between_taps, frame);
            rig.buttons().iter().for_each(|(_, area)| rig.queue_tap(area.center()));
        }
        rig.settle();
        assert_eq!(rig.screen(), Screen::Result);
        rig.press("again");
        assert_eq!(rig.screen(), Screen::Play);
    }
}

#[test]
fn a_tap_that_comes_early_after_a_wait_does_not_hold_up_the_next() {
    let mut rig = Rig::with_board("AA", Shift::None);
    rig.join(rig.good_pair());
    rig.pass(Duration::from_millis(800), FRAME);
    for screen in [Screen::Result, Screen::Play] {
        rig.queue_tap(rig.button("again").unwrap().center());
        rig.pass(SECOND / 4, FRAME);
        assert_eq!(rig.screen(), screen);
    }
}

#[test]
fn a_result_can_be_put_aside_and_brought_back() {
    let mut rig = Rig::with_board("AA", Shift::None);
    rig.win_by_hand();
    rig.press("aside");
    assert!(!rig.shows("Cleared!") && rig.state().showing().is_some());
    rig.press("result");
    assert!(rig.shows("Cleared!") && rig.button("again").is_some());
}

#[test]
fn taps_on_a_menu_all_count_however_close_they_come() {
    let mut rig = Rig::playing("settings");
    let places = ["music", "motion"].map(|name| rig.button(name).unwrap().center());
    for phase in [Started, Ended] {
        (0..2).for_each(|finger| rig.touch(finger as u64, phase, places[finger]));
        rig.frame();
    }
    rig.settle();
    assert_eq!(
        rig.career().settings,
        Settings { music: true, reduce_motion: Some(true), ..default() }
    );

    rig.press_all("back free options");
    for name in ["larger", "larger", "more-stones"] {
        rig.queue_tap(rig.button(name).unwrap().center());
    }
    rig.settle();
    let (chosen, before) = (rig.career().choices.board, Career::new(0).choices.board);
    assert_eq!((chosen.size, chosen.stones), (before.size + 2, 1));

    rig.press_all("back back map");
    (0..3).for_each(|_| rig.queue_tap(rig.button("next").unwrap().center()));
    rig.settle();
    assert_eq!(rig.screen(), Screen::Map { chapter: 3 });
}
