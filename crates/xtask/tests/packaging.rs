//! Facts that several files must repeat, and that only a phone would otherwise compare.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use yaml_rust2::{Yaml, YamlLoader};

const ANDROID: &str = "http://schemas.android.com/apk/res/android";
const GRADLE: &str = "android/app/build.gradle.kts";

fn root() -> PathBuf {
    PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("../..")
}

fn read(file: &str) -> String {
    fs::read_to_string(root().join(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
}

#[track_caller]
fn assert_says(file: &str, words: &str) {
    assert!(read(file).contains(words), "{file} should say {words}");
}

/// The value at a dotted path in a TOML file.
fn setting(file: &str, path: &str) -> String {
    let table = toml::Value::Table(read(file).parse().unwrap());
    match path.split('.').fold(&table, |value, key| &value[key]) {
        toml::Value::Integer(number) => number.to_string(),
        value => value.as_str().unwrap().to_owned(),
    }
}

fn xcode_project() -> Yaml {
    YamlLoader::load_from_str(&read("ios/project.yml")).unwrap().remove(0)
}

fn xcode_target() -> Yaml {
    xcode_project()["targets"][&*format!("{}_iOS", setting("mobile.toml", "app.name"))].clone()
}

fn xcode_setting(name: &str) -> String {
    xcode_target()["settings"]["base"][name].as_str().unwrap().to_owned()
}

fn manifest_meta_data(name: &str) -> String {
    let text = read("android/app/src/main/AndroidManifest.xml");
    let manifest = roxmltree::Document::parse(&text).unwrap();
    let entry = manifest.descendants().find(|node| node.attribute((ANDROID, "name")) == Some(name));
    entry.unwrap().attribute((ANDROID, "value")).unwrap().to_owned()
}

#[test]
fn one_identifier() {
    let identifier = setting("mobile.toml", "app.identifier");
    assert_eq!(xcode_setting("PRODUCT_BUNDLE_IDENTIFIER"), identifier);
    assert_says(GRADLE, &format!("applicationId = \"{identifier}\""));
    assert_says(GRADLE, &format!("namespace = \"{identifier}\""));
    assert_says("crates/xtask/src/project.rs", &format!("IDENTIFIER: &str = \"{identifier}\""));
    assert_says(".github/play-on-android.sh", &identifier);
    assert_says(".github/watch-on-ios.sh", &identifier);
}

#[test]
fn one_version() {
    let version = setting("Cargo.toml", "workspace.package.version");
    assert_eq!(env!("CARGO_PKG_VERSION"), version, "the APK takes this tool's version");
    assert_eq!(xcode_setting("MARKETING_VERSION"), version);
    assert_eq!(setting("mobile.toml", "apple.bundle-version"), version);
    let cargo = read("Cargo.toml");
    let read_by_gradle = cargo.lines().find(|line| line.starts_with("version ="));
    assert_eq!(read_by_gradle, Some(&*format!("version = \"{version}\"")));
}

#[test]
fn one_range_of_systems() {
    let xtask = "crates/xtask/src/android/mod.rs";
    let oldest = setting("mobile.toml", "android.min-sdk-version");
    assert_says(GRADLE, &format!("minSdk = {oldest}"));
    assert_says(xtask, &format!("MIN_API: &str = \"{oldest}\""));
    assert_says("android/symbols.tsv", &format!("at API {oldest}"));
    assert_says(GRADLE, "targetSdk = 36");
    assert_says(xtask, "TARGET_API: &str = \"36\"");
    let ios = setting("mobile.toml", "apple.ios-version");
    assert_eq!(xcode_project()["options"]["deploymentTarget"]["iOS"].as_str(), Some(&*ios));
}

#[test]
fn one_name_and_launch_colour() {
    let name = setting("mobile.toml", "app.stylized-name");
    assert_eq!(xcode_setting("PRODUCT_NAME"), name);
    assert_says("crates/xtask/src/ios.rs", &format!("{name}.app"));
    for (android, ios, name) in
        [("", "en", &*name), ("-zh", "zh-Hans", "连连看"), ("-b+zh+Hant", "zh-Hant", "連連看")]
    {
        assert_says(&format!("android/app/src/main/res/values{android}/strings.xml"), name);
        assert_says(&format!("ios/Resources/{ios}.lproj/InfoPlist.strings"), name);
    }
    assert_says("android/app/src/main/res/values/theme.xml", "\"launch\">#1C4046<");
    let components = r#""red": "0x1C", "green": "0x40", "blue": "0x46""#;
    assert_says("ios/Assets.xcassets/Launch.colorset/Contents.json", components);
}

#[test]
fn android_finds_its_library_and_entry_point() {
    let package = setting("Cargo.toml", "package.name");
    assert_eq!(setting("mobile.toml", "app.name"), package);
    assert_eq!(manifest_meta_data("android.app.lib_name"), package);
    let entry = manifest_meta_data("android.app.func_name");
    assert_says("src/platform/android/entry.rs", &format!("extern \"C\" fn {entry}("));
    assert_says("crates/xtask/src/android/library.rs", &format!("\"{entry}\""));
}

#[test]
fn ios_finds_its_library_entry_point_and_scene_delegate() {
    let package = setting("Cargo.toml", "package.name");
    assert_eq!(xcode_project()["name"].as_str(), Some(&*package));
    assert!(xcode_setting("OTHER_LDFLAGS").contains(&format!("/lib{package}.a")));
    assert_says("ios/build-library.sh", &format!("$BUILT_PRODUCTS_DIR/lib{package}.a"));
    assert_says("ios/Sources/main.m", "    start_app();");
    assert_says("src/platform/ios/mod.rs", "extern \"C\" fn start_app()");

    let scenes = &xcode_target()["info"]["properties"]["UIApplicationSceneManifest"];
    let scene = &scenes["UISceneConfigurations"]["UIWindowSceneSessionRoleApplication"][0];
    let delegate = scene["UISceneDelegateClassName"].as_str().unwrap();
    assert_says("src/platform/ios/scene.rs", &format!("#[name = \"{delegate}\"]"));
}

/// Each `objc2-*` crate binds the framework that it is named after.
#[test]
fn xcode_links_every_framework_that_the_game_binds() {
    const HEADERS_ONLY: [&str; 2] = ["encode", "coreaudiotypes"];
    let tree = Command::new(env!("CARGO"))
        .current_dir(root())
        .args(["tree", "--package=lianliankan", "--target=aarch64-apple-ios"])
        .args(["--edges=normal", "--prefix=none"])
        .output()
        .unwrap();
    assert!(tree.status.success(), "{}", String::from_utf8_lossy(&tree.stderr));
    let bound: Vec<_> = String::from_utf8_lossy(&tree.stdout)
        .lines()
        .filter_map(|line| Some(line.strip_prefix("objc2-")?.split(' ').next()?.replace('-', "")))
        .filter(|name| !HEADERS_ONLY.contains(&name.as_str()))
        .collect();
    assert!(bound.contains(&"uikit".to_owned()), "{bound:?}");

    let linked: Vec<_> = (xcode_target()["dependencies"].as_vec().unwrap().iter())
        .map(|dependency| dependency["sdk"].as_str().unwrap().to_lowercase())
        .collect();
    for name in bound {
        assert!(linked.contains(&format!("{name}.framework")), "ios/project.yml lacks {name}");
    }
}
