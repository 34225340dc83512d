//! The launch after a crash.

use std::fs;

use bevy::prelude::*;
use lianliankan::state::Screen;
use lianliankan::ui::Viewport;
use tempfile::TempDir;

use rig::Rig;

fn after_crash(report: &[u8]) -> Rig {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("crash.txt"), report).unwrap();
    let mut rig = Rig::launch(None, folder);
    rig.settle();
    rig
}

#[test]
fn the_report_is_offered_until_it_has_been_seen_and_then_play_goes_on() {
    const REPORT: &str = "Lianliankan 0.1.0\nGPU: gl Acme\nReason: out of memory";
    let mut rig = after_crash(REPORT.as_bytes()).relaunch();
    rig.settle();
    assert!(rig.screen() == Screen::Report && rig.shows(REPORT));
    rig.press("close");
    assert_eq!(rig.screen(), Screen::Play);
    let rig = rig.relaunch();
    assert_eq!(rig.screen(), Screen::Play);
    assert_eq!(fs::read_to_string(rig.folder.path().join("last-crash.txt")).unwrap(), REPORT);
}

#[test]
fn a_report_that_is_cut_short_shows_it() {
    assert!(after_crash(&[b'a'; 301]).shows(&format!("{}...", "a".repeat(300))));
}

#[test]
fn any_file_leaves_the_way_on_in_reach() {
    for report in [&b""[..], &[0xff; 100_000], &[b'W'; 100_000], &[b'\n'; 1000]] {
        let mut rig = after_crash(report);
        rig.resize(UVec2::new(360, 568), 1.0);
        rig.settle();
        assert!(rig.get::<Viewport>().safe.contains(rig.button("close").unwrap().max));
    }
}
