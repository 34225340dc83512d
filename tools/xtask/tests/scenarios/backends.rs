//! Which backend a launch uses, and how a player gets away from one that hangs or draws wrongly.

use std::path::Path;

use crate::phone::{Phone, TINY, fresh_folder};
use crate::player::win_by_hints;

/// Launches until the board is on screen, and is then killed.
fn backend(folder: &Path, options: &str) -> String {
    let mut phone = Phone::launch(folder, &format!("{TINY} {options}"));
    phone.obey("settle");
    let backend = phone.backend().to_owned();
    phone.kill();
    backend
}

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
    assert_eq!(win("only-gl", "--api 36 --graphics gl", "GL"), ["GL"]);
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn a_driver_that_hangs_is_left_for_good() {
    const HANGS: &str = "--graphics vulkan-hangs";
    let folder = fresh_folder("hang");
    let hang = || Phone::start(&folder, &format!("{TINY} {HANGS}")).kill_at("driver hangs");
    hang();
    // Even so, the splash screen does not stay for ever.
    let mut phone = Phone::start(&folder, &format!("{TINY} {HANGS}"));
    phone.until("the driver hangs", |phone| phone.count("driver hangs") > 0);
    phone.frames_behind_splash();
    phone.kill();
    assert_eq!(backend(&folder, HANGS), "GL");
    hang();
    assert_eq!([(); 2].map(|()| backend(&folder, HANGS)), ["GL"; 2]);
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn a_good_phone_that_is_killed_early_comes_back_to_vulkan() {
    let folder = fresh_folder("killed");
    for _ in 0..2 {
        Phone::start(&folder, TINY).kill_at("host: Vulkan starts");
    }
    assert_eq!([(); 3].map(|()| backend(&folder, "--api 36")), ["GL", "Vulkan", "Vulkan"]);
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn the_shortcut_ends_the_game_and_switches_the_backend() {
    let folder = fresh_folder("shortcut");
    assert_eq!(backend(&folder, "--api 36"), "Vulkan");
    let mut phone = Phone::start(&folder, &format!("{TINY} --by shortcut"));
    assert_eq!(phone.backend(), "GL");
    assert_eq!(phone.count("host: the game's process is killed"), 1);
    phone.kill();
    // Even an update of Android leaves the player's choice alone.
    assert_eq!(backend(&folder, "--api 37"), "GL");
    assert_eq!(backend(&folder, "--api 37 --by shortcut"), "Vulkan");
}
