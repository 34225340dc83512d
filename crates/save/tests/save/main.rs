//! What is stored and shared, read back.

mod damage;
mod exports;
mod folder;
mod links;
mod releases;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use lianliankan_career::{Career, NewGame};
use lianliankan_save::file;

/// Each was written by the release that it is named for. Never rewrite one.
fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn text_of(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap()
}

#[track_caller]
fn whole(text: &str) -> Career {
    let save = file::decode(text.as_bytes()).unwrap();
    assert!(save.fault.is_none(), "{:?}", save.fault);
    save.career
}

/// A game under way in every mode.
fn veteran() -> Career {
    whole(&text_of("saves/format-3-every-mode.llk"))
}

/// Clears the current board by hand, as the hint would.
fn finish(career: &mut Career, seconds: u64) {
    while let Some(round) = career.round().filter(|round| round.ending().is_none()) {
        let [first, second] = round.game.clone().wait_for_hint().unwrap();
        career.elapse(Duration::from_secs(seconds));
        career.play(first, second).unwrap();
    }
}

fn with_levels(levels: usize) -> Career {
    let mut career = Career::new(1);
    for level in 1..=levels {
        career.deal_and_start(NewGame::Level(level));
        finish(&mut career, 1);
    }
    career
}

fn full_width(text: &str) -> String {
    let wide = |it: char| {
        char::from_u32(u32::from(it) + 0xfee0).filter(|_| it.is_ascii_graphic()).unwrap_or(it)
    };
    text.chars().map(wide).collect()
}
