//! The app that the command writes.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use object::macho::PLATFORM_IOS;
use plist::{Dictionary, Value};

use crate::executable::Executable;
use crate::mac::{Mac, assert_says, fails, read, succeeds};
use crate::xcode;

const APP: &str = "game/dist/Lianliankan.app";

fn build(mac: &Mac) -> Dictionary {
    succeeds(&mut mac.xtask("0"));
    Value::from_file(mac.path(APP).join("Info.plist")).unwrap().into_dictionary().unwrap()
}

#[test]
fn the_app_is_the_one_that_xcode_and_cargo_describe() {
    let info = build(&Mac::with_xcode(26));
    let says = |key| info[key].as_string().unwrap();
    assert_eq!(says("CFBundleShortVersionString"), env!("CARGO_PKG_VERSION"));
    assert_eq!(says("CFBundleVersion"), env!("CARGO_PKG_VERSION"));
    assert_eq!(says("CFBundleIdentifier"), xcode::mobile("app", "identifier"));
    assert_eq!(says("CFBundleIdentifier"), xcode::setting("PRODUCT_BUNDLE_IDENTIFIER"));
    assert_eq!(says("CFBundleDisplayName"), xcode::mobile("app", "stylized-name"));
    assert_eq!(says("CFBundleExecutable"), xcode::setting("PRODUCT_NAME"));
    assert_eq!(xcode::setting("INFOPLIST_FILE"), "Info.plist");
    let oldest = &xcode::project()["options"]["deploymentTarget"]["iOS"];
    assert_eq!(Some(says("MinimumOSVersion")), oldest.as_str());
    assert_eq!(says("MinimumOSVersion"), xcode::mobile("apple", "ios-version"));
    assert_eq!(info["UILaunchScreen"], Dictionary::new().into());
}

#[test]
fn the_app_opens_the_links_that_the_game_shares_and_copies_of_text_files() {
    let info = build(&Mac::with_xcode(26));
    let first = |list: &str, key: &str| {
        let entry = info[list].as_array().unwrap()[0].as_dictionary().unwrap();
        entry[key].as_array().unwrap()[0].as_string().unwrap()
    };
    let scheme = first("CFBundleURLTypes", "CFBundleURLSchemes");
    assert_says(&read("src/platform/share.rs"), &[&format!("APP_ADDRESS: &str = \"{scheme}://")]);
    assert_eq!(first("CFBundleDocumentTypes", "LSItemContentTypes"), "public.plain-text");
    // A file opened in place could not be read without asking for access.
    assert_eq!(info["LSSupportsOpeningDocumentsInPlace"], false.into());
}

#[test]
fn an_executable_that_names_a_folder_of_this_machine_is_refused() {
    let holding = |path: &str| [Executable::default().bytes(), path.into(), vec![0]].concat();
    let linux = Mac::linux();
    let in_home = linux.path("any/lib.rs");
    for path in [in_home.to_str().unwrap(), "/opt/cargo/registry/src/lib.rs"] {
        linux.set("executable", holding(path));
        let said = fails(linux.xtask("0").env("CARGO_HOME", "/opt/cargo"));
        assert_says(&said, &["a path of this machine", path]);
        assert!(!linux.path(APP).exists());
    }
    linux.set("executable", holding("/crates/index/wgpu/src/lib.rs"));
    succeeds(linux.xtask("0").env("CARGO_HOME", "/src"));

    let mac = Mac::with_xcode(26);
    mac.set("executable", holding(mac.path("game/src/lib.rs").to_str().unwrap()));
    assert_says(&fails(&mut mac.xtask("0")), &["The game is running", "a path of this machine"]);
}

#[test]
fn the_app_holds_its_executable_icon_and_names_and_nothing_stale() {
    let mac = Mac::with_xcode(26);
    let app = mac.path(APP);
    build(&mac);
    fs::write(app.join("stale"), "").unwrap();
    fs::write(mac.path("game/ios/Resources/.DS_Store"), "").unwrap();
    let info = build(&mac);
    assert!(!app.join("stale").exists() && !app.join(".DS_Store").exists());

    assert_eq!(app.join("Lianliankan").metadata().unwrap().permissions().mode() & 0o111, 0o111);
    let icon = &info["CFBundleIcons"].as_dictionary().unwrap()["CFBundlePrimaryIcon"];
    let stem = &icon.as_dictionary().unwrap()["CFBundleIconFiles"].as_array().unwrap()[0];
    let png = fs::read(app.join(format!("{}@2x.png", stem.as_string().unwrap()))).unwrap();
    assert!(png.starts_with(b"\x89PNG"));
    let names = [("en", "Lianliankan"), ("zh-Hans", "连连看"), ("ja", "四川省"), ("pt-BR", "Onet")];
    for (language, name) in names {
        let strings = read(app.join(format!("{language}.lproj/InfoPlist.strings")));
        assert_says(&strings, &[&format!("\"CFBundleDisplayName\" = \"{name}\";")]);
    }
}

#[test]
fn without_xcode_the_same_app_is_linked_against_stubs_and_not_run() {
    let linux = Mac::linux();
    assert_eq!(build(&linux), build(&Mac::with_xcode(26)));
    let calls = linux.calls();
    assert_says(&calls, &["cargo rustc", "ios-app-without-xcode", "ios-simulator 16.0 26.0"]);
    assert!(!calls.contains("codesign") && !calls.contains("open"), "{calls}");
}

#[test]
fn the_table_of_symbols_is_read_however_it_was_saved() {
    let linux = Mac::linux();
    let table = linux.path("game/ios/symbols.tsv");
    let rows = "\u{feff}# Names\r\n_sin\tlibSystem.B.dylib\r\n\r\n-  AVFAudio.framework \r\n";
    fs::write(&table, rows).unwrap();
    build(&linux);
    let sdk = linux.path("game/target/aarch64-apple-ios-sim/quick/iPhoneSimulator.sdk");
    assert_says(&read(sdk.join("usr/lib/libm.tbd")), &["/usr/lib/libSystem.B.dylib", "[ '_sin' ]"]);
    let audio = "System/Library/Frameworks/AVFAudio.framework/AVFAudio";
    assert_says(&read(sdk.join(format!("{audio}.tbd"))), &[&format!("'/{audio}'"), "[  ]"]);

    fs::write(&table, "_sin\tlibSystem.B.dylib\n_cos\n").unwrap();
    assert_says(&fails(&mut linux.xtask("0")), &["line 2: expected a symbol and a library"]);
}

#[test]
fn an_executable_that_would_not_run_is_refused() {
    let good = Executable::default;
    let linux = Mac::linux();
    for (executable, complaint) in [
        (Executable { platform: PLATFORM_IOS, ..good() }, "not for the simulator"),
        (Executable { oldest_ios: 17, ..good() }, "for iOS 17.0, and Info.plist for 16.0"),
        (Executable { has_entry: false, ..good() }, "no entry point"),
        (Executable { is_signed: false, ..good() }, "not signed"),
        (Executable { frameworks: vec!["Metal"], ..good() }, "does not load UIKit"),
        (Executable { frameworks: vec!["UIKit", "GameKit"], ..good() }, "needs GameKit"),
        (Executable { class: "Other".into(), ..good() }, "lacks the scene delegate"),
    ] {
        linux.set("executable", executable.bytes());
        assert_says(&fails(&mut linux.xtask("0")), &[complaint]);
    }
    linux.set("executable", "#!/bin/sh");
    assert_says(&fails(&mut linux.xtask("0")), &["no Mach-O file"]);
}

#[test]
fn a_faulty_info_plist_stops_the_command_before_the_simulator_boots() {
    for (from, to, complaint) in [
        ("<string>APPL<", "<string>$(TYPE)<", "CFBundlePackageType in Info.plist is a variable"),
        ("UIApplicationSceneManifest", "Scenes", "names no scene delegate"),
        ("</array>", "", "cannot read"),
    ] {
        let mac = Mac::with_xcode(26);
        mac.edit("game/ios/Info.plist", from, to);
        assert_says(&fails(&mut mac.xtask("0")), &[complaint]);
        assert!(!mac.calls().contains("bootstatus"));
    }
}
