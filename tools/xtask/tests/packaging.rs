//! The built APK, and the files that must agree with it but cannot be built or run here.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};
use tempfile::TempDir;
use yaml_rust2::YamlLoader;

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

fn built_apk() -> PathBuf {
    env::var_os("APK").map_or_else(|| root().join("dist/lianliankan.apk"), PathBuf::from)
}

/// The faults that the stand-in's checker finds, in a checkout that holds a copy of it.
fn faults(checkout: &Path, apk: &Path) -> Vec<String> {
    let abi = env::var("APK_ABI").unwrap_or("arm64".into());
    let checker = checkout.join("tools/android-stand-in/check-apk");
    let output = Command::new(checker).arg(apk).args(["--abi", &abi]).output().unwrap();
    let mut lines: Vec<_> =
        String::from_utf8_lossy(&output.stdout).lines().map(Into::into).collect();
    assert!(lines.pop().is_some(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(output.status.success(), lines.is_empty());
    lines
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn the_apk_is_this_game_and_android_would_load_it() {
    assert_eq!(faults(&root(), &built_apk()), [""; 0]);
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn a_stale_or_altered_apk_is_refused() {
    let checkout = TempDir::new().unwrap();
    let (folder, apk) = (checkout.path(), checkout.path().join("altered.apk"));
    let run = |command: &mut Command| assert!(command.status().unwrap().success());
    run(Command::new("cp").arg("-R").arg(root().join("tools")).arg(folder));
    fs::create_dir(folder.join("android")).unwrap();
    let version = format!("\"{}\"", env!("CARGO_PKG_VERSION"));
    for (file, from, to) in [
        ("Cargo.toml", &*version, "\"7.8.9\""),
        ("mobile.toml", "identifier = \"", "identifier = \"another."),
        ("android/symbols.tsv", "\nmalloc\t", "\n#"),
        ("tools/android-stand-in/host/java.txt", "    hasSystemFeature", "#"),
    ] {
        fs::write(folder.join(file), read(file).replace(from, to)).unwrap();
    }
    fs::copy(built_apk(), &apk).unwrap();
    fs::write(folder.join("classes.dex"), format!("{}/src/lib.rs", folder.display())).unwrap();
    run(Command::new("zip").current_dir(folder).args(["-q", "altered.apk", "classes.dex"]));

    let found = faults(folder, &apk).join("\n");
    let of_settings = ["not 7.8.9", "not 7008009", "not another.", "imports malloc,", "String;I)Z"];
    let of_contents = ["v2 signature", "load no class", "paths of its builder's"];
    for fault in of_settings.into_iter().chain(of_contents) {
        assert!(found.contains(fault), "{fault} is not among:\n{found}");
    }
}

/// Whether a build holds such code is chance, so some is planted.
#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn code_that_a_cortex_a53_gets_wrong_is_refused() {
    const LIBRARY: &str = "lib/arm64-v8a/liblianliankan.so";
    // adrp x0, 0; str x1, [sp]; ldr x2, [x0]
    const ERRATUM: [u32; 3] = [0x9000_0000, 0xf900_03e1, 0xf940_0002];
    if env::var("APK_ABI").is_ok_and(|abi| abi != "arm64") {
        return;
    }
    let scratch = TempDir::new().unwrap();
    let (folder, apk) = (scratch.path(), scratch.path().join("altered.apk"));
    let run = |program, arguments: [&str; 3]| {
        let status = Command::new(program).current_dir(folder).args(arguments).status();
        assert!(status.unwrap().success());
    };
    fs::copy(built_apk(), &apk).unwrap();
    run("unzip", ["-q", "altered.apk", LIBRARY]);
    let mut library = fs::read(folder.join(LIBRARY)).unwrap();
    let at = (library.len() / 2).next_multiple_of(4096) - 8;
    library[at..at + 12].copy_from_slice(ERRATUM.map(u32::to_le_bytes).as_flattened());
    fs::write(folder.join(LIBRARY), library).unwrap();
    run("zip", ["-q1", "altered.apk", LIBRARY]);

    let found = faults(&root(), &apk).join("\n");
    assert!(found.contains("a Cortex-A53 could go wrong in 1 places"), "{found}");
}

/// The checker holds the APK to the same settings.
#[test]
fn gradle_and_the_hosted_scripts_name_the_same_app() {
    let identifier = setting("mobile.toml", "app.identifier");
    assert_says(GRADLE, &format!("applicationId = \"{identifier}\""));
    assert_says(GRADLE, &format!("namespace = \"{identifier}\""));
    assert_says(".github/play-on-android.sh", &identifier);
    assert_says(".github/watch-on-ios.sh", &identifier);
    assert_says("android/app/src/main/AndroidManifest.xml", &format!("\"{identifier}.files\""));
    let package = format!("android:targetPackage=\"{identifier}\"");
    assert_says("android/app/src/main/res/xml/shortcuts.xml", &package);
    assert_eq!(setting("mobile.toml", "app.name"), setting("Cargo.toml", "package.name"));

    let cargo = read("Cargo.toml");
    let read_by_gradle = cargo.lines().find(|line| line.starts_with("version ="));
    assert_eq!(read_by_gradle, Some(&*format!("version = \"{}\"", env!("CARGO_PKG_VERSION"))));

    let oldest = setting("mobile.toml", "android.min-sdk-version");
    assert_says(GRADLE, &format!("minSdk = {oldest}"));
    assert_says("android/symbols.tsv", &format!("at API {oldest}"));
    assert_says(GRADLE, "targetSdk = 36");
}

#[cfg(unix)]
#[test]
#[ignore = "needs zip and curl: see `cargo xtask scenarios`"]
fn gradlew_fetches_gradle_once_and_only_with_the_right_checksum() {
    let scratch = TempDir::new().unwrap();
    let folder = scratch.path();
    let sh = |script: &str| {
        let mut sh = Command::new("sh");
        sh.args(["-ec", script]).current_dir(folder).env("XDG_CACHE_HOME", folder.join("cache"));
        let output = sh.output().unwrap();
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
    };
    fs::copy(root().join("android/gradlew"), folder.join("gradlew")).unwrap();
    sh("mkdir -p gradle/wrapper gradle-1/bin; ln -s /bin/echo gradle-1/bin/gradle; \
        zip -qry gradle-1-bin.zip gradle-1")
    .expect("zip");
    let right =
        HEXLOWER.encode(&Sha256::digest(fs::read(folder.join("gradle-1-bin.zip")).unwrap()));
    let run = |sum: &str| {
        let url = format!("file\\://{}/gradle-1-bin.zip", folder.display());
        let properties = format!("distributionSha256Sum={sum}\r\ndistributionUrl={url}\r\n");
        fs::write(folder.join("gradle/wrapper/gradle-wrapper.properties"), properties).unwrap();
        sh("./gradlew a task")
    };
    assert_eq!(run("0"), None);
    assert_eq!(run(&right).as_deref(), Some("a task\n"));
    fs::remove_file(folder.join("gradle-1-bin.zip")).unwrap();
    assert_eq!(run(&right).as_deref(), Some("a task\n"));
}

#[cfg(unix)]
#[test]
fn only_a_tagged_release_fails_for_want_of_a_key() {
    let workflow = YamlLoader::load_from_str(&read(".github/workflows/phones.yml")).unwrap();
    let steps = workflow[0]["jobs"]["apk"]["steps"].as_vec().unwrap();
    let step = steps.iter().find(|step| step["id"].as_str() == Some("key")).unwrap();
    let passes = |kind, key| {
        let folder = TempDir::new().unwrap();
        let mut bash = Command::new("bash");
        bash.args(["-ec", step["run"].as_str().unwrap()]);
        bash.envs([("GITHUB_REF_TYPE", kind), ("KEYSTORE_BASE64", key)]);
        bash.env("RUNNER_TEMP", folder.path()).env("GITHUB_OUTPUT", folder.path().join("output"));
        bash.output().unwrap().status.success()
    };
    assert!(!passes("tag", ""));
    assert!(passes("tag", "a2V5") && passes("branch", ""));
}

#[test]
fn cargo_mobile2_and_xcode_name_the_same_oldest_ios() {
    assert_says(
        "ios/project.yml",
        &format!("iOS: \"{}\"", setting("mobile.toml", "apple.ios-version")),
    );
}
