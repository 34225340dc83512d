//! Screens that are too long for a small window.

use bevy::input::keyboard::Key;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use lianliankan::pacing::Tempo;
use lianliankan::state::Screen;
use lianliankan::ui::Scroll;

use rig::Rig;
use rig::log::logged;

fn small(buttons: &str) -> Rig {
    let mut rig = Rig::playing("");
    rig.resize(UVec2::splat(320), 1.0);
    rig.settle();
    rig.press_all(buttons);
    rig
}

fn top_of(rig: &Rig, button: &str) -> f32 {
    rig.button(button).unwrap().min.y
}

#[test]
fn a_drag_scrolls_and_presses_nothing_and_the_place_is_kept() {
    let mut rig = small("settings");
    let (settings, start) = (rig.career().settings, top_of(&rig, "hand"));
    let lines = logged(|| rig.drag(200.0));
    assert_eq!((rig.career().settings, top_of(&rig, "hand")), (settings, start - 200.0));
    let is_named =
        |name: &str| lines.iter().any(|it| it.starts_with(&format!("play button {name}=")));
    assert!(is_named("hand") && !is_named("effects"), "{lines:?}");

    rig.press_all("hand credits back");
    assert_eq!(top_of(&rig, "hand"), start - 200.0);
    rig.press_all("back settings");
    assert_eq!(top_of(&rig, "hand"), start);
}

#[test]
fn a_button_that_has_scrolled_under_the_title_takes_no_tap() {
    let mut rig = small("settings");
    rig.drag(50.0);
    let settings = rig.career().settings;
    rig.tap(rig.button("effects").unwrap().center());
    assert_eq!((rig.screen(), rig.career().settings), (Screen::Settings, settings));
}

#[test]
fn a_result_that_scrolls_opens_with_its_gold_button_in_view() {
    let mut rig = small("continue");
    rig.win_by_hints();
    assert!(rig.get::<Scroll>().has_more(-1.0) && rig.button("next").unwrap().max.y <= 320.0);
}

#[test]
fn a_fling_glides_to_rest_and_a_touch_stops_it_without_pressing() {
    let fling = |rig: &mut Rig| {
        use TouchPhase::{Ended, Moved, Started};
        for (phase, y) in [(Started, 250.0), (Moved, 240.0), (Moved, 230.0), (Ended, 220.0)] {
            rig.touch(0, phase, Vec2::new(160.0, y));
            rig.frame();
        }
    };
    let mut rig = small("settings");
    let (settings, start) = (rig.career().settings, top_of(&rig, "hand"));
    fling(&mut rig);
    rig.tap(Vec2::new(160.0, 200.0));
    rig.settle();
    let stopped = top_of(&rig, "hand");
    assert!(start - stopped < 60.0 && rig.career().settings == settings);
    fling(&mut rig);
    rig.settle();
    assert!(stopped - top_of(&rig, "hand") > 120.0 && rig.tempo() == Tempo::Still);
}

#[test]
fn the_credits_scroll_by_wheel_and_by_keys_to_their_ends() {
    let mut rig = small("settings credits next");
    let (unit, phase, window) = (MouseScrollUnit::Line, TouchPhase::Moved, Entity::PLACEHOLDER);
    rig.send(MouseWheel { unit, x: 0.0, y: -1.0, window, phase });
    rig.frame();
    assert!(rig.get::<Scroll>().has_more(-1.0));
    for (key, way) in [(Key::ArrowDown, 1.0), (Key::PageUp, -1.0)] {
        (0..40).for_each(|_| rig.key(key.clone()));
        assert!(!rig.get::<Scroll>().has_more(way) && rig.get::<Scroll>().has_more(-way));
    }
}

#[test]
fn a_number_is_typed_with_no_scrolling_and_its_digits_in_sight() {
    let mut rig = small("free keypad");
    for key in ["digit-1", "digit-0"] {
        rig.tap(rig.button(key).unwrap().center());
    }
    let texts = rig.all::<Text>();
    let unclipped = texts.iter().filter(|(entity, _)| Rig::clip(*entity).is_none());
    let mut digits: Vec<_> = unclipped.filter_map(|(_, text)| text.parse::<u8>().ok()).collect();
    digits.sort();
    assert_eq!(digits, [0, 1]);
}
