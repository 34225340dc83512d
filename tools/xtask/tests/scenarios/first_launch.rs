//! A new player taps the hint icon until they win, on each graphics backend and on Android 8, 10
//! and 16. CI plays these at every change.

use std::time::{SystemTime, UNIX_EPOCH};

use lianliankan_levels::{daily, journey};

use crate::links::{free_board, reach_board};
use crate::phone::{Phone, TINY, fresh_folder};
use crate::player::{await_button, press, take_hint, win_by_hints};
use crate::saves::await_save;

const HOUR: i64 = 3600;
const DAY: i64 = 24 * HOUR;

/// What the APK deals and saves is held against this 64-bit test's own build of the same crates.
#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn vulkan_is_won_by_hints_then_deals_and_saves_as_on_64_bits() {
    let (folder, (zone, today)) = (fresh_folder("vulkan"), far_zone());
    let mut phone = Phone::launch(&folder, &format!("{TINY} --zone {zone} --splash-clock stopped"));
    assert_eq!(phone.backend(), "Vulkan");
    assert_eq!(phone.board().rows(), journey::level(1).unwrap().deal.board.rows());
    phone.screenshot("1-first-board");
    assert!(phone.frames_behind_splash() > 0, "the window was black");
    win_by_hints(&mut phone);
    phone.screenshot("2-won");

    for (button, screen) in [("home", "home"), ("daily", "daily"), ("start", "play")] {
        press(&mut phone, button, screen);
    }
    assert_eq!(phone.board().rows(), daily(today).board.rows());
    await_button(&mut phone, "pause");
    take_hint(&mut phone);
    let board = phone.board().rows();
    phone.obey("home");
    let career = await_save(&mut phone, "the Daily board is saved", |career| {
        career.round().is_some_and(|round| round.game.board().rows() == board)
    });
    assert_eq!(career.progress.next_level(), 2);
    phone.kill();
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn gl_is_won_by_hints_through_leaving_on_an_old_phone() {
    let mut phone = Phone::launch(&fresh_folder("gl"), &format!("{TINY} --api 26"));
    assert_eq!(phone.backend(), "GL");
    assert_eq!(phone.latest("host: Vulkan starts"), None);
    phone.screenshot("1-first-board");
    take_hint(&mut phone);

    let board = phone.board().rows();
    let frames = phone.obey("home");
    phone.obey("open");
    phone.screenshot("2-resumed");
    assert!(phone.obey("wait 0") > frames);
    assert_eq!(phone.board().rows(), board);

    win_by_hints(&mut phone);
    phone.screenshot("3-won");
    phone.rest();
    phone.kill();
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn a_link_opens_android_10_and_its_board_is_won_by_hints() {
    let (number, rows) = free_board(1);
    let options = format!("{TINY} --api 29 --by view lianliankan://open#board={number}");
    let mut phone = Phone::launch(&fresh_folder("linked"), &options);
    assert_eq!(phone.backend(), "Vulkan");
    reach_board(&mut phone, &rows);
    phone.screenshot("1-linked-board");
    win_by_hints(&mut phone);
    phone.kill();
}

/// Returns the backends that were tried.
fn win(scenario: &str, options: &str, backend: &str) -> Vec<String> {
    let mut phone = Phone::launch(&fresh_folder(scenario), &format!("{TINY} {options}"));
    assert_eq!(phone.backend(), backend);
    win_by_hints(&mut phone);
    let tried =
        phone.log.iter().filter_map(|it| it.strip_prefix("host: ")?.strip_suffix(" starts"));
    let tried = tried.map(Into::into).collect();
    phone.kill();
    tried
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn android_8_with_no_gl_is_won_by_hints_on_vulkan() {
    assert_eq!(win("only-vulkan", "--api 26 --graphics vulkan", "Vulkan"), ["GL", "Vulkan"]);
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn android_10_with_vulkan_1_0_is_won_by_hints_on_gl() {
    assert_eq!(win("old-vulkan", "--api 29 --graphics vulkan-old", "GL"), ["GL"]);
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn android_16_with_no_vulkan_is_won_by_hints_on_gl() {
    assert_eq!(win("only-gl", "--api 36 --graphics gl-new", "GL"), ["GL"]);
}

/// A time zone whose date is not Greenwich's and will last an hour or more, and its day's number.
fn far_zone() -> (&'static str, i32) {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() as i64;
    // These names have the opposite sign to their offsets.
    let (zone, hours) =
        if now % DAY < 11 * HOUR { ("Etc/GMT+12", -12) } else { ("Etc/GMT-14", 14) };
    (zone, ((now + hours * HOUR) / DAY) as i32)
}
