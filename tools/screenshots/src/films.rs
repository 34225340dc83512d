//! Animations, frame by frame.

use std::path::Path;
use std::time::Duration;

use bevy::prelude::*;
use lianliankan_career::{Career, Settings};
use lianliankan_rules::{Game, Shift};

use rig::{Rig, after_chapters};

pub fn film(rig: &mut Rig, folder: &Path, frames: usize, milliseconds: u64) {
    for frame in 0..frames {
        rig.photograph().write(&folder.join(format!("{frame:03}")));
        rig.frame_after(Duration::from_millis(milliseconds));
    }
}

pub fn animations(rig: &mut Rig, folder: &Path) {
    rig.resize(UVec2::new(360, 640), 1.0);
    rig.seat(Career::new(7), Settings::default());
    rig.press_all("pause home");
    rig.tap(rig.button("continue").unwrap().center());
    film(rig, &folder.join("deal"), 12, 40);
    film(rig, &folder.join("lesson"), 12, 170);
    for (name, rows, shift, taps, step) in [
        ("match", "ABCD/EDCA/EFBF", Shift::None, [(2, 0), (2, 1)], 40),
        ("turns", "ABCA/EDCB/EFDF", Shift::None, [(0, 0), (3, 0)], 40),
        ("blocked", "ABCA/EDCB/EFDF", Shift::None, [(1, 0), (3, 1)], 80),
        ("different", "ABCA/EDCB/EFDF", Shift::None, [(1, 0), (2, 1)], 80),
        ("shift", "ABDA/EDFB/ECCF", Shift::Down, [(1, 2), (2, 2)], 40),
        ("shuffle", "ABEE/BACD/..DC", Shift::None, [(2, 0), (3, 0)], 80),
        ("win", "A../.../..A", Shift::None, [(0, 0), (2, 2)], 130),
    ] {
        let mut career = Career::new(7);
        career.start_custom(Game::new(rows.parse().unwrap(), shift, 1).unwrap()).unwrap();
        rig.seat(career, Settings::default());
        rig.tap_cell(taps[0].0, taps[0].1);
        rig.settle();
        rig.tap_cell(taps[1].0, taps[1].1);
        film(rig, &folder.join(name), 12, step);
    }

    rig.seat(after_chapters(4), Settings::default());
    rig.press_all("map level-49");
    rig.play_to_dead_end();
    rig.press("why");
    rig.tap(rig.button("why").unwrap().center());
    film(rig, &folder.join("coach"), 12, 300);
    rig.press_all("close pause home map level-60 confirm");
    while rig.board().tile_count() > 2 {
        rig.make_moves(1);
    }
    rig.join(rig.good_pair());
    film(rig, &folder.join("chapter"), 12, 300);
}
