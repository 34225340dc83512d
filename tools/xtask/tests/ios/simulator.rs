//! The command's steps on a Mac.

use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use crate::mac::{Mac, assert_says, fails, read, succeeds};

const SE_ON_18: &str = "18000000-0000-4000-8000-000000000001";
const PRO_ON_26: &str = "26000000-0000-4000-8000-000000000001";
const PRO_ON_27: &str = "27000000-0000-4000-8000-000000000001";

#[test]
fn xcode_26_builds_signs_boots_shows_installs_and_launches() {
    let mac = Mac::with_xcode(26);
    let said = succeeds(&mut mac.xtask("0"));
    assert_says(&said, &["Starting iPhone 17 Pro", "The game is running"]);
    assert_says(
        &mac.calls(),
        &[
            "cargo build --package lianliankan --bin lianliankan-ios --target aarch64-apple-ios-sim",
            "codesign --force --sign - ~/tmp/",
            "/Lianliankan.app\n",
            &format!("xcrun simctl bootstatus {PRO_ON_26} -b\n"),
            "open -a ~/Xcode.app/Contents/Developer/Applications/Simulator.app\nxcrun",
            &format!("simctl install {PRO_ON_26} ~/tmp/"),
            "/Lianliankan.app\n",
            "xcrun simctl launch --terminate-running-process",
            &format!("{PRO_ON_26} org.lianliankan.game\n"),
        ],
    );
    let environment = read(mac.path("cargo-environment"));
    assert!(environment.contains("IPHONEOS_DEPLOYMENT_TARGET=16.0\n"));
    assert!(!environment.contains("DOCS_RS") && !environment.contains("SDKROOT"));
}

#[test]
fn a_checkout_that_icloud_syncs_gets_a_signed_app_and_nothing_is_left_behind() {
    let mac = Mac::with_xcode(26);
    mac.set("icloud", "");
    assert_says(&succeeds(&mut mac.xtask("0")), &["The game is running"]);
    assert!(mac.path("game/dist/Lianliankan.app/_CodeSignature").exists());
    assert_eq!(mac.path("tmp").read_dir().unwrap().count(), 0);
}

#[test]
fn xcode_27_shows_the_iphone_in_device_hub() {
    let mac = Mac::with_xcode(27);
    let said = succeeds(&mut mac.xtask("0"));
    assert!(!said.contains("did not open"), "{said}");
    let hub = "open -a ~/Xcode.app/Contents/Applications/DeviceHub.app";
    let open = format!("{hub} devices://device/open?id={PRO_ON_27}\nxcrun simctl install");
    assert_says(&mac.calls(), &[&open, "simctl launch"]);
}

#[test]
fn the_game_runs_when_no_window_opens() {
    let mac = Mac::with_xcode(27);
    fs::remove_dir_all(mac.path("Xcode.app")).unwrap();
    let said = succeeds(&mut mac.xtask("0"));
    assert!(said.contains("its window did not open") && said.contains("The game is running"));
    assert_says(&mac.calls(), &[&format!("open devices://device/open?id={PRO_ON_27}\n")]);
}

#[test]
fn an_intel_mac_gets_an_intel_game() {
    let mac = Mac::with_xcode(26);
    mac.set("intel", "");
    succeeds(&mut mac.xtask("0"));
    assert_says(&mac.calls(), &["cargo build", "--target x86_64-apple-ios "]);
}

#[test]
fn a_booted_iphone_is_preferred_to_the_newest_unless_it_is_too_old() {
    for (booted, chosen) in
        [(SE_ON_18, SE_ON_18), ("15000000-0000-4000-8000-000000000001", PRO_ON_26)]
    {
        let mac = Mac::with_xcode(26);
        mac.edit("state/devices", &format!("{booted}) (Shutdown"), &format!("{booted}) (Booted"));
        succeeds(&mut mac.xtask("0"));
        assert_says(&mac.calls(), &[&format!("bootstatus {chosen}")]);
    }
}

#[test]
fn what_is_missing_is_said_before_the_build() {
    let mac = Mac::with_xcode(26);
    assert_says(&fails(&mut mac.xtask("soon")), &["invalid value 'soon' for '--watch"]);
    mac.set("devices", "== Devices ==\n");
    assert_says(&fails(&mut mac.xtask("0")), &["no iPhone simulator", "-downloadPlatform iOS"]);
    mac.set("no-xcode", "");
    assert_says(&fails(&mut mac.xtask("0")), &["install Xcode", "unable to find utility"]);
    assert!(!mac.calls().contains("cargo"));
}

#[test]
fn a_game_that_dies_is_reported_with_the_end_of_this_launchs_log() {
    let mac = Mac::with_xcode(27);
    mac.set("stderr", "from an earlier launch\n");
    succeeds(&mut mac.xtask("0"));
    fs::remove_file(mac.path("state/launched")).unwrap();

    let mut game = Command::new("sleep").arg("600").spawn().unwrap();
    let (pid, launched) = (game.id(), mac.path("state/launched"));
    mac.set("pid", pid.to_string());
    mac.set("stderr", b"thread 'main' panicked: no surface \xff\n");
    mac.set("log", format!("long ago\n{}the GPU is lost\n", "play screen play\n".repeat(500)));
    let said = thread::scope(|scope| {
        let xtask = scope.spawn(|| fails(&mut mac.xtask("600")));
        while !launched.exists() && !xtask.is_finished() {
            thread::sleep(Duration::from_millis(50));
        }
        game.kill().unwrap();
        game.wait().unwrap();
        xtask.join().unwrap()
    });
    assert_says(&said, &["the GPU is lost", "panicked: no surface", "the game died at launch"]);
    assert!(!said.contains("earlier launch") && !said.contains("long ago"), "{said}");
    assert_says(&mac.calls(), &["log show", &format!("processID == {pid} AND")]);
}

#[test]
fn a_refused_launch_is_reported_even_when_the_log_cannot_be_read() {
    let mac = Mac::with_xcode(26);
    fs::remove_file(mac.path("state/pid")).unwrap();
    mac.set("stderr", "dyld: Symbol not found\n");
    let said = fails(&mut mac.xtask("0"));
    let pieces = ["not to be had", "Symbol not found", "did not launch", "The request to open"];
    assert_says(&said, &pieces);
}
