//! The screen stays on only while a board is being played.

use bevy::math::Vec2;
use lianliankan::input::KeepScreenOn;
use lianliankan_career::Settings;

use rig::{Rig, SECOND};

fn is_on(rig: &Rig) -> bool {
    rig.get::<KeepScreenOn>().0
}

#[test]
fn the_screen_stays_on_over_a_board_and_nowhere_else() {
    Rig::first_launch().tour(Settings::default(), &mut |rig, name| {
        assert_eq!(is_on(rig), rig.screen().is_board(), "{name}");
    });
}

#[test]
fn it_may_sleep_after_five_minutes_with_no_touch() {
    let mut rig = Rig::playing("free start");
    for _ in 0..2 {
        rig.tap(Vec2::ZERO);
        assert_eq!(rig.alarm(), Some(300 * SECOND), "a still board gets that frame");
        rig.frame_after(299 * SECOND);
        assert!(is_on(&rig));
        rig.frame_after(SECOND);
        assert_eq!((is_on(&rig), rig.alarm()), (false, None));
    }
    rig.focus(false);
    assert!(!is_on(&rig));
    rig.focus(true);
    assert!(is_on(&rig));
}
