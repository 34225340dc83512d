//! Which backend a launch uses, and how a player gets away from one that hangs or draws wrongly.

use std::path::Path;

use crate::phone::{Phone, TINY, fresh_folder};

/// Launches until the board is on screen, and is then killed.
fn backend(folder: &Path, options: &str) -> String {
    let mut phone = Phone::launch(folder, &format!("{TINY} {options}"));
    phone.obey("settle");
    let backend = phone.backend().to_owned();
    phone.kill();
    backend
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

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn a_powervr_bxm_gets_gl_unless_the_player_switches() {
    let folder = fresh_folder("powervr");
    let launch = |by| backend(&folder, &format!("--api 36 --graphics vulkan-powervr{by}"));
    assert_eq!(["", "", " --by shortcut", ""].map(launch), ["GL", "GL", "Vulkan", "Vulkan"]);
}
