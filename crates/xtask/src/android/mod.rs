//! The APK, made with neither the NDK nor Gradle.

mod framework;
pub mod library;
mod sdk;
mod signing;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::debian;
use crate::project::{self, IDENTIFIER, PACKAGE, VERSION};
use crate::shell::Run;

/// The first with AAudio.
const MIN_API: &str = "26";
const TARGET_API: &str = "36";

pub fn apk(profile: &str, install: bool) -> Result<()> {
    // All that may be missing is found before the long build.
    let zip = debian::program("zip", "zip", "install Info-ZIP")?;
    let zipalign = sdk::build_tool("zipalign", "zipalign")?;
    let mut sign = signing::command()?;
    let adb = install.then(sdk::adb).transpose()?;

    let work = project::target_dir()?.join("apk").join(profile);
    project::empty_folder(&work)?;
    let (loose, aligned) = (work.join("loose.apk"), work.join("aligned.apk"));
    link_resources(&work, &loose)?;
    library::build(profile, library::ARM64.name, &work.join("lib"))?;
    Command::new(zip).current_dir(&work).args(["-qrDX", "loose.apk", "lib"]).run()?;
    // Zopfli takes a minute or two, and saves about 4%.
    let zopfli = (profile == "release").then_some("-z");
    Command::new(zipalign).args(zopfli).arg("4").args([&loose, &aligned]).run()?;

    let dist = project::root().join("dist");
    project::make_folder(&dist)?;
    let suffix = if profile == "release" { String::new() } else { format!("-{profile}") };
    let apk = dist.join(format!("{PACKAGE}{suffix}.apk"));
    sign.arg("--out").args([&apk, &aligned]).run()?;
    println!("{}: {:.2} MB", apk.display(), fs::metadata(&apk)?.len() as f64 / 1e6);
    adb.map_or(Ok(()), |adb| install_and_launch(&adb, &apk))
}

fn link_resources(work: &Path, apk: &Path) -> Result<()> {
    let aapt2 = sdk::build_tool("aapt2", "aapt")?;
    let source = project::root().join("android/app/src/main");
    let (manifest, resources) = (work.join("AndroidManifest.xml"), work.join("resources.zip"));
    // Gradle refuses a manifest that names its package, and aapt2 one that does not.
    let named = format!("<manifest package=\"{IDENTIFIER}\"");
    let text = project::read(&source.join("AndroidManifest.xml"))?;
    project::write(&manifest, &text.replacen("<manifest", &named, 1))?;

    Command::new(&aapt2)
        .args(["compile", "--dir"])
        .arg(source.join("res"))
        .arg("-o")
        .arg(&resources)
        .run()?;
    // Read, because an older aapt2 warns harmlessly about a newer framework.
    Command::new(&aapt2)
        .args(["link", "--min-sdk-version", MIN_API, "--target-sdk-version", TARGET_API])
        .args(["--version-name", VERSION, "--version-code", &version_code(VERSION)?.to_string()])
        .arg("-I")
        .arg(framework::find()?)
        .arg("--manifest")
        .arg(manifest)
        .arg("-o")
        .args([apk, &resources])
        .read()
        .map(drop)
}

/// Three digits to a part, as in app/build.gradle.kts.
fn version_code(version: &str) -> Result<u32> {
    version.split('.').try_fold(0, |code, part| {
        let part: u32 = part.parse().with_context(|| format!("{version} is not three numbers"))?;
        ensure!(part < 1000, "a part of {version} is over 999");
        Ok(code * 1000 + part)
    })
}

fn install_and_launch(adb: &Path, apk: &Path) -> Result<()> {
    Command::new(adb).args(["install", "-r"]).arg(apk).run().context(
        "connect one phone with USB debugging on; if it has the game under another key, \
         uninstalling that will delete its progress",
    )?;
    let activity = format!("{IDENTIFIER}/android.app.NativeActivity");
    Command::new(adb).args(["shell", "am", "start", "-n", &activity]).run()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_codes_grow_with_versions() {
        assert_eq!(version_code("0.1.0").unwrap(), 1_000);
        assert_eq!(version_code("0.999.999").unwrap(), 999_999);
        assert_eq!(version_code("1.2.3").unwrap(), 1_002_003);
        assert!(version_code("1.1000.0").is_err());
        assert!(version_code("1.0.0-beta").is_err());
    }
}
