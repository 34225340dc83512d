//! What the phone's disk keeps: through a kill, and from earlier releases.

use std::fs;
use std::path::Path;
use std::time::Duration;

use lianliankan_career::{Career, NewGame};
use lianliankan_save::{FileSystem, Folder, file};

use crate::phone::{Phone, TINY, fresh_folder, root};
use crate::player::{await_button, press, reach_screen, take_hint};

/// The save of an earlier release.
pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(root().join(format!("crates/save/tests/fixtures/saves/{name}.llk"))).unwrap()
}

pub fn put_save(folder: &Path, career: &Career) {
    fs::write(folder.join("data/save.llk"), file::encode(career)).unwrap();
}

/// Waits until the save on the disk is as hoped, and returns it.
#[track_caller]
pub fn await_save(phone: &mut Phone, hope: &str, met: impl Fn(&Career) -> bool) -> Career {
    let (data, mut found) = (phone.folder.join("data"), None);
    phone.until(hope, |_| {
        found = Folder::peek(&FileSystem, &data).filter(&met);
        found.is_some()
    });
    found.unwrap()
}

/// Has won the first level, and begun the second.
pub fn beginner() -> Career {
    let mut career = Career::new(1);
    while career.play_hint().is_some() {}
    assert!(career.deal_and_start(NewGame::Level(2)));
    career
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn the_saves_of_formats_1_to_3_open_whole_and_are_played_on() {
    for (format, name) in (1..).zip(["format-1-journey", "format-2-daily", "format-3-two-journeys"])
    {
        let (folder, bytes) = (fresh_folder(name), fixture(name));
        let old = file::decode(&bytes).unwrap();
        assert_eq!(old.format, format);
        fs::write(folder.join("data/save.llk"), bytes).unwrap();
        let mut phone = Phone::start(&folder, TINY);
        resume(&mut phone);
        assert_eq!(phone.board().rows(), old.career.round().unwrap().game.board().rows());
        take_hint(&mut phone);
        let rows = phone.board().rows();
        let new = await_save(&mut phone, "the move is saved", |career| {
            career.round().unwrap().game.board().rows() == rows
        });
        assert_eq!(new.progress.levels, old.career.progress.levels);
        assert_eq!(new.rounds.open().count(), old.career.rounds.open().count());
        phone.kill();
    }
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn a_kill_gives_no_thinking_time_back_and_a_backup_holds_the_game() {
    const THOUGHT: Duration = Duration::from_secs(8);
    /// The clock is noted once a second.
    const LEEWAY: Duration = Duration::from_secs(2);
    let (folder, mut career) = (fresh_folder("thinking"), beginner());
    assert!(career.deal_and_start(NewGame::Run));
    put_save(&folder, &career);
    let mut phone = Phone::start(&folder, TINY);
    resume(&mut phone);
    take_hint(&mut phone);
    let rows = phone.board().rows();
    let is_there = |career: &Career| career.round().unwrap().game.board().rows() == rows;
    let left = |career: Career| career.round().unwrap().clock.left().unwrap();
    let before = left(await_save(&mut phone, "the move is saved", is_there));
    phone.obey(&format!("wait {}", THOUGHT.as_secs()));
    phone.kill();

    // It opens paused, so the clock stays as the launch found it. A change has that saved.
    let mut phone = Phone::start(&folder, TINY);
    reach_screen(&mut phone, "pause");
    press(&mut phone, "settings", "settings");
    press(&mut phone, "music", "settings");
    let reopened = await_save(&mut phone, "the setting is saved", |it| it.settings.music);
    assert!(is_there(&reopened));
    let lost = before - left(reopened.clone());
    assert!(lost >= THOUGHT - LEEWAY, "only {lost:?} was taken off the clock");
    phone.kill();

    let rules = fs::read_to_string(root().join("android/app/src/main/res/xml/backup.xml")).unwrap();
    let restored = fresh_folder("restored").join("data");
    for file in fs::read_dir(folder.join("data")).unwrap().map(Result::unwrap) {
        if rules.contains(&format!("path=\"{}\"", file.file_name().display())) {
            fs::copy(file.path(), restored.join(file.file_name())).unwrap();
        }
    }
    assert_eq!(Folder::peek(&FileSystem, &restored), Some(reopened));
}

/// A board with a clock opens paused.
pub fn resume(phone: &mut Phone) {
    phone.until("a screen shows", |phone| phone.latest("play screen").is_some());
    if phone.latest("play screen") == Some("pause") {
        press(phone, "continue", "play");
    }
    await_button(phone, "pause");
}
