//! A still screen asks for no frames.

use lianliankan::internals::{Screen, Tempo};
use lianliankan_career::Settings;

use crate::rig::{Rig, SECOND};

#[test]
fn every_screen_comes_to_rest_and_only_a_running_clock_ticks() {
    Rig::first_launch().tour(Settings::default(), &mut |rig, name| {
        rig.pass(5 * SECOND, SECOND);
        let ticks = rig.screen() == Screen::Play
            && (rig.round().is_timed() || rig.round().ghost.as_ref().is_some());
        assert_eq!(rig.tempo(), if ticks { Tempo::Ticking } else { Tempo::Still }, "{name}");
    });
}

#[test]
fn a_tap_after_a_long_rest_is_animated_from_its_start() {
    let mut rig = Rig::playing("continue");
    let [cell, _] = rig.good_pair();
    rig.queue_tap(rig.centre(cell.x, cell.y));
    rig.frame_after(600 * SECOND);
    let size = rig.sprite(cell.x, cell.y).scale.x;
    assert!(1.05 < size && size < 1.15, "{size}");
}

#[test]
fn games_leave_no_entities_behind() {
    let mut rig = Rig::playing("free smaller smaller start");
    let counts = [(); 5].map(|()| {
        rig.win_by_hints();
        rig.press("again");
        rig.entity_count()
    });
    assert_eq!(counts, [counts[0]; 5]);
}
