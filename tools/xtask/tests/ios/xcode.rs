//! The Xcode project's scripts, and what only Xcode would otherwise find wrong with it.

use std::os::unix::fs::symlink;
use std::process::Command;

use plist::{Dictionary, Value};
use yaml_rust2::{Yaml, YamlLoader};

use crate::mac::{Mac, assert_says, fails, read, root, succeeds};

pub fn project() -> Yaml {
    YamlLoader::load_from_str(&read("ios/project.yml")).unwrap().remove(0)
}

/// One of cargo-mobile2's settings.
pub fn mobile(table: &str, key: &str) -> String {
    read("mobile.toml").parse::<toml::Table>().unwrap()[table][key].as_str().unwrap().to_owned()
}

fn target() -> Yaml {
    project()["targets"][&*format!("{}_iOS", mobile("app", "name"))].clone()
}

pub fn setting(name: &str) -> String {
    target()["settings"]["base"][name].as_str().unwrap().to_owned()
}

/// The project's first script of that kind, as Xcode runs it.
fn phase(mac: &Mac, kind: &str) -> Command {
    let mut shell = mac.command("/bin/sh");
    shell.args(["-c", target()[kind][0]["script"].as_str().unwrap()]);
    shell.env("SRCROOT", mac.path("game/ios")).env("CARGO_HOME", mac.path(""));
    shell.env("PATH", format!("{}:/usr/bin:/bin", mac.path("bin").display()));
    shell
}

#[test]
fn the_library_is_built_with_the_proxy_but_not_the_sdk_and_left_where_xcode_links_it() {
    let mac = Mac::with_xcode(26);
    let network = ["https_proxy=proxy.invalid:1", "NO_PROXY=a b", "CARGO_HTTP_CAINFO=/ca.pem"];
    succeeds(
        phase(&mac, "preBuildScripts")
            .envs(network.map(|pair| pair.split_once('=').unwrap()))
            .envs([("SDKROOT", "/iPhoneOS.sdk"), ("IPHONEOS_DEPLOYMENT_TARGET", "16.0")])
            .envs([("CONFIGURATION", "debug"), ("PLATFORM_NAME", "iphoneos"), ("ARCHS", "arm64")])
            .env("BUILT_PRODUCTS_DIR", mac.path("products")),
    );
    let environment = read(mac.path("cargo-environment"));
    for pair in network.into_iter().chain(["IPHONEOS_DEPLOYMENT_TARGET=16.0"]) {
        assert_says(&environment, &[pair]);
    }
    assert!(!environment.contains("SDKROOT"));
    let library = format!("lib{}.a", mobile("app", "name"));
    let built = format!("aarch64-apple-ios/quick/{library} -output ~/products/{library}\n");
    assert_says(&mac.calls(), &["cargo rustc", "--target aarch64-apple-ios\n", "lipo", &built]);
    assert_says(&setting("OTHER_LDFLAGS"), &[&format!("$(BUILT_PRODUCTS_DIR)/{library}")]);
}

#[test]
fn the_library_is_built_with_the_same_renamed_paths_as_the_commands_executable() {
    let mac = Mac::with_xcode(26);
    let cargo_home = mac.path("cargo");
    succeeds(mac.xtask("0").env("CARGO_HOME", &cargo_home));
    // The script looks for its tools there first, so the mocks must be there.
    symlink(".", &cargo_home).unwrap();
    succeeds(
        phase(&mac, "preBuildScripts")
            .env("CARGO_HOME", &cargo_home)
            .envs([("CONFIGURATION", "debug"), ("PLATFORM_NAME", "iphonesimulator")])
            .env("ARCHS", "arm64")
            .env("BUILT_PRODUCTS_DIR", mac.path("products")),
    );
    let calls = mac.calls();
    let flags: Vec<_> =
        calls.split("--config=").skip(1).map(|rest| rest.split(']').next().unwrap()).collect();
    assert_eq!(flags.len(), 2, "{calls}");
    assert_eq!(flags[0], flags[1]);
    assert_says(flags[0], &["--remap-path-prefix=~/cargo/registry/src=/crates"]);
}

/// What XcodeGen runs before it writes the project.
fn generate(mac: &Mac, site: Option<&str>) -> Command {
    let mut shell = mac.command("/bin/bash");
    shell.args(["-c", project()["options"]["preGenCommand"].as_str().unwrap()]);
    shell.current_dir(mac.path("game/ios")).env("PATH", "/usr/bin:/bin");
    shell.envs(site.map(|site| ("LIANLIANKAN_SITE", site)));
    shell
}

#[test]
fn only_with_a_site_does_the_app_ask_for_universal_links() {
    let mac = Mac::with_xcode(26);
    let file = mac.path("game/ios").join(setting("CODE_SIGN_ENTITLEMENTS"));
    for (site, domain) in [
        (Some("https://a-b.example.org/game/"), Some("applinks:a-b.example.org")),
        (None, None),
        (Some("https://example.org"), Some("applinks:example.org")),
        (Some(""), None),
        (Some("http://example.org/"), None),
    ] {
        succeeds(&mut generate(&mac, site));
        let entry = |domain: &str| {
            ("com.apple.developer.associated-domains", Value::Array(vec![domain.into()]))
        };
        let expected = Dictionary::from_iter(domain.map(entry));
        assert_eq!(Value::from_file(&file).unwrap(), expected.into(), "{site:?}");
    }
    for site in ["example.org", "ftp://example.org/", "https://", "https://a<b/"] {
        assert_says(&fails(&mut generate(&mac, Some(site))), &["must be like https://", site]);
    }
    assert_eq!(setting("LIANLIANKAN_SITE"), "${LIANLIANKAN_SITE}");
}

#[test]
fn a_run_from_xcode_leaves_metals_validation_off() {
    let run = &project()["schemes"]["lianliankan_iOS"]["run"];
    assert_eq!(run["enableGPUValidationMode"].as_bool(), Some(false));
}

#[test]
fn the_version_comes_from_cargo_toml() {
    let mac = Mac::with_xcode(26);
    let mut stamp = phase(&mac, "postBuildScripts");
    stamp.env("TARGET_BUILD_DIR", mac.path("products")).env("INFOPLIST_PATH", "A.app/Info.plist");
    let version = format!("\nversion = \"{}\"", env!("CARGO_PKG_VERSION"));
    mac.edit("game/Cargo.toml", &version, "\nversion = \"7.8.9\"");
    mac.edit("game/Cargo.toml", "\n", "\r\n");
    succeeds(&mut stamp);
    let calls = ["CFBundleShortVersionString", "CFBundleVersion"]
        .map(|key| format!("plutil -replace {key} -string 7.8.9 ~/products/A.app/Info.plist\n"));
    assert_eq!(mac.calls(), calls.concat());

    mac.edit("game/Cargo.toml", "version = \"7.8.9\"", "");
    assert_says(&fails(&mut stamp), &["Cargo.toml states no version"]);
}

#[test]
fn the_project_has_the_name_entry_point_and_launch_colour_that_others_expect() {
    assert_eq!(project()["name"].as_str(), Some(&*mobile("app", "name")));
    let entry = read("src/shell/entry_ios.rs");
    let entry = entry.split("extern \"C\" fn ").nth(1).unwrap().split('(').next().unwrap();
    for main in ["ios/Sources/main.m", "ios/app/main.rs"] {
        assert_says(&read(main), &[&format!("    {entry}();")]);
    }
    let theme = read("android/app/src/main/res/values/theme.xml");
    let colour = theme.split("\"launch\">#").nth(1).unwrap();
    let parts = [("red", 0), ("green", 2), ("blue", 4)]
        .map(|(name, at)| format!("\"{name}\": \"0x{}\"", &colour[at..at + 2]));
    assert_says(&read("ios/Assets.xcassets/Launch.colorset/Contents.json"), &[&parts.join(", ")]);
}

/// Each `objc2-*` crate binds the framework that it is named after.
#[test]
fn the_project_links_every_framework_that_the_game_binds() {
    const HEADERS_ONLY: [&str; 2] = ["encode", "coreaudiotypes"];
    let tree = succeeds(
        Command::new(env!("CARGO"))
            .current_dir(root())
            .args(["tree", "--package=lianliankan", "--target=aarch64-apple-ios"])
            .args(["--edges=normal", "--prefix=none"]),
    );
    let bound: Vec<_> = (tree.lines())
        .filter_map(|line| Some(line.strip_prefix("objc2-")?.split(' ').next()?.replace('-', "")))
        .filter(|name| !HEADERS_ONLY.contains(&name.as_str()))
        .collect();
    assert!(bound.contains(&"uikit".to_owned()), "{bound:?}");

    let linked: Vec<_> = (target()["dependencies"].as_vec().unwrap().iter())
        .map(|dependency| dependency["sdk"].as_str().unwrap().to_lowercase())
        .collect();
    for name in bound {
        assert!(linked.contains(&format!("{name}.framework")), "ios/project.yml lacks {name}");
    }
}
