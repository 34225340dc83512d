//! A few screens, drawn by the real renderer, against stored pictures.

use std::env;
use std::path::Path;

use bevy::prelude::*;
use lianliankan_career::{Language, Settings, Theme, TileSet};

use rig::camera::Photo;
use rig::{Rig, VETERAN};

/// Drivers round and filter differently, so a pixel differs only if a channel is this far off.
const TOLERANCE: u8 = 24;
/// Fewer than one letter has.
const STRAY_PIXELS: usize = 30;

fn pixels_that_differ(a: &Photo, b: &Photo) -> usize {
    assert_eq!(a.size, b.size);
    let differ =
        |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > TOLERANCE);
    a.rgb.chunks(3).zip(b.rgb.chunks(3)).filter(differ).count()
}

#[test]
#[ignore = "needs a GPU driver; `cargo xtask test` runs it where there is one"]
fn screens_look_as_their_stored_pictures_do() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut faults = Vec::new();
    let mut check = |rig: &mut Rig, name: &str| {
        let (photo, stored) = (rig.photograph(), root.join(format!("tests/pictures/{name}.png")));
        if env::var_os("UPDATE_PICTURES").is_some() {
            photo.write(&stored);
        }
        let count = pixels_that_differ(&photo, &Photo::read(&stored));
        if count > STRAY_PIXELS {
            photo.write(&root.join("dist/pictures").join(name));
            faults.push(format!("{count} pixels of {name} differ"));
        }
    };
    let mut rig = Rig::filmed();
    rig.resize(UVec2::new(360, 640), 1.0);
    rig.seat(
        VETERAN.clone(),
        Settings { language: Some(Language::English), theme: Theme::Dark, ..default() },
    );
    let [cell, _] = rig.good_pair();
    rig.tap_cell(cell.x, cell.y);
    rig.settle();
    check(&mut rig, "board");
    rig.press_all("pause home");
    check(&mut rig, "home");
    rig.press_all("settings theme language");
    check(&mut rig, "settings-light-zh");
    let settings =
        Settings { theme: Theme::Light, tiles: TileSet::Characters, ..rig.career().settings };
    rig.seat(VETERAN.clone(), settings);
    check(&mut rig, "characters");
    assert!(faults.is_empty(), "{faults:?}; what was drawn is in dist/pictures");
}
