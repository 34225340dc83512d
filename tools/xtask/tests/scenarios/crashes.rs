//! Launches that fail or are cut short, and the launches after them.

use std::fs;
use std::path::Path;

use lianliankan_career::Career;

use crate::phone::{Phone, TINY, fresh_folder};
use crate::player::{press, reach_screen, take_hint};
use crate::saves::put_save;

const REPORT: &str = "data/crash.txt";

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn neither_backend_shows_a_message_and_the_next_launch_offers_the_report() {
    let folder = fresh_folder("neither");
    let phone = Phone::doomed(&folder, &format!("{TINY} --graphics none"));
    let message = phone.latest("host: toast").expect("a message");
    assert!(message.contains("needs Vulkan or OpenGL ES 3"), "{message}");
    let report = read_report(&folder, &["Reason: no GPU", "vulkan did not", "gl did not"]);

    let mut phone = Phone::start(&folder, TINY);
    reach_screen(&mut phone, "report");
    phone.screenshot("1-report");
    press(&mut phone, "share", "report");
    phone.until("it is shared", |phone| phone.latest("host: share").is_some());
    assert_eq!(phone.latest("host: share").unwrap().replace('\t', "\n"), report.trim());
    press(&mut phone, "close", "play");
    phone.until("the report is put away", |_| !folder.join(REPORT).exists());
    phone.kill();
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn a_vulkan_crash_moves_the_next_launch_to_gl_with_a_save_from_64_bits() {
    let folder = fresh_folder("vulkan-crash");
    let mut career = Career::new(u64::MAX);
    career.play_hint().unwrap();
    put_save(&folder, &career);
    let options = format!("{TINY} --graphics vulkan-crashes");
    let phone = Phone::doomed(&folder, &options);
    assert_eq!(phone.latest("run-apk: ended"), Some("by SIGSEGV"));
    assert!(phone.latest("host: the Vulkan driver crashes").is_some());
    read_report(&folder, &["GPU: vulkan", "Reason: SIGSEGV"]);

    // The report's screen has its own scenario.
    fs::remove_file(folder.join(REPORT)).unwrap();
    let mut phone = Phone::launch(&folder, &options);
    assert_eq!(phone.backend(), "GL");
    assert_eq!(phone.latest("host: Vulkan starts"), None);
    assert_eq!(phone.board().rows(), career.round().unwrap().game.board().rows());
    take_hint(&mut phone);
    phone.kill();
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn a_lost_device_shows_a_message_and_moves_the_next_launch_to_gl() {
    let (folder, options) = (fresh_folder("lost"), format!("{TINY} --graphics vulkan-lost"));
    let phone = Phone::doomed(&folder, &options);
    let message = phone.latest("host: toast").expect("a message");
    assert!(message.contains("hit a fault and must close"), "{message}");
    read_report(&folder, &["GPU: vulkan", "lost"]);

    let mut phone = Phone::start(&folder, &options);
    assert_eq!(phone.backend(), "GL");
    phone.kill();
}

/// The build renames the libraries' folders, by which their panics are told from the game's.
#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn a_panic_in_a_library_moves_the_next_launch_to_gl() {
    let (folder, options) = (fresh_folder("panic"), format!("{TINY} --graphics vulkan-no-surface"));
    Phone::doomed(&folder, &options);
    read_report(&folder, &["GPU: vulkan", "At: wgpu-hal-"]);

    let mut phone = Phone::start(&folder, &options);
    assert_eq!(phone.backend(), "GL");
    phone.kill();
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn an_interrupted_launch_stays_on_vulkan() {
    let folder = fresh_folder("interrupted");
    Phone::start(&folder, TINY).kill_at("host: Vulkan starts");

    let mut phone = Phone::start(&folder, TINY);
    phone.obey("home");
    assert_eq!(phone.latest("host: GL starts"), None);
    phone.kill();

    let mut phone = Phone::start(&folder, TINY);
    assert_eq!(phone.backend(), "Vulkan");
    assert!(!folder.join(REPORT).exists());
    phone.kill();
}

#[track_caller]
fn read_report(folder: &Path, facts: &[&str]) -> String {
    let report = fs::read_to_string(folder.join(REPORT)).unwrap();
    for fact in [env!("CARGO_PKG_VERSION"), "API 36"].iter().chain(facts) {
        assert!(report.contains(fact), "the report lacks {fact}:\n{report}");
    }
    report
}
