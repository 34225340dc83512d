//! Animations, frame by frame, and the README's pictures.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use lianliankan_career::{Career, Language, Settings, Theme, TileSet};
use lianliankan_rules::{Game, Shift};

use rig::{Rig, VETERAN};

fn film(rig: &mut Rig, folder: &Path, frames: usize, milliseconds: u64) {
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
}

pub fn readme(rig: &mut Rig, folder: &Path) -> Result {
    for (language, tag) in [(Language::English, "en"), (Language::SimplifiedChinese, "zh")] {
        rig.resize(UVec2::new(390, 760), 1.5);
        let dark = Settings { language: Some(language), ..default() };
        let light = Settings { theme: Theme::Light, tiles: TileSet::Characters, ..dark };
        let shot = |index: usize| folder.join(format!("{tag}-{index}.png"));
        rig.seat(VETERAN.clone(), dark);
        let [cell, _] = rig.good_pair();
        rig.tap_cell(cell.x, cell.y);
        rig.settle();
        rig.photograph().write(&shot(2));
        rig.press_all("pause home");
        rig.photograph().write(&shot(0));
        rig.press("map");
        rig.photograph().write(&shot(1));
        rig.seat(VETERAN.clone(), light);
        rig.press_all("pause home daily start");
        rig.make_moves(9);
        rig.join(rig.good_pair());
        rig.frame_after(Duration::from_millis(90));
        rig.photograph().write(&shot(3));
        let strip =
            format!("-splice 12x0 +append -chop 12x0 -quality 80 docs/images/screens-{tag}.jpg");
        convert((0..4).map(shot), &strip)?;
    }

    rig.resize(UVec2::new(360, 640), 1.0);
    rig.seat(Career::new(7), Settings::default());
    rig.touch(0, TouchPhase::Started, rig.layout().hint);
    let (frames, film_folder) = (140, folder.join("hint"));
    film(rig, &film_folder, frames, 50);
    let frames = (0..frames).map(|frame| film_folder.join(format!("{frame:03}.png")));
    convert(
        frames,
        "-set delay 5 ( +clone -set delay 150 ) +dither +map -layers Optimize docs/images/hint.gif",
    )
}

fn convert(inputs: impl Iterator<Item = std::path::PathBuf>, options: &str) -> Result {
    std::fs::create_dir_all("docs/images")?;
    let status = Command::new("convert").args(inputs).args(options.split(' ')).status();
    let status = status.map_err(|why| format!("cannot run ImageMagick's convert: {why}"))?;
    if status.success() { Ok(()) } else { Err(format!("convert ended with {status}").into()) }
}
