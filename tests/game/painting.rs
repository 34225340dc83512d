//! The real painter, while the player and the window do not wait for it.

use bevy::prelude::*;
use lianliankan::ui::Art;

use rig::Rig;

const PHONE: UVec2 = UVec2::new(360, 640);

fn image_count(rig: &Rig) -> usize {
    rig.get::<Assets<Image>>().len()
}

#[test]
fn pictures_catch_up_with_a_window_that_changed_while_they_were_painted() {
    let mut rig = Rig::with_painter();
    rig.hold_jobs(true);
    for size in [PHONE, 2 * PHONE, PHONE + 20, PHONE] {
        rig.resize(size, 0.5);
        rig.tap(rig.layout().hint);
        assert!(rig.is_waiting());
    }
    rig.settle();
    assert_eq!(rig.round().hints, 4);
    assert!(rig.all::<Art>().iter().all(|(_, art)| art.is_shown()));
}

#[test]
fn the_pictures_of_an_earlier_window_are_let_go() {
    let mut rig = Rig::playing("");
    let counts = [0, 20, 40, 60, 0].map(|growth| {
        rig.resize(PHONE + growth, 0.5);
        rig.settle();
        rig.settle();
        image_count(&rig)
    });
    assert_eq!(counts[4], counts[0]);
}
