//! The APK, made with neither the NDK nor Gradle.

pub mod abi;
pub mod app_links;
mod classes;
mod device;
mod dex;
mod framework;
pub mod library;
mod link_map;
mod sdk;
mod signing;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Args;

use self::abi::{ARM64, Abi, Abis};
use self::device::Device;
use crate::debian;
use crate::project::{self, IDENTIFIER, PACKAGE, VERSION};
use crate::shell::Run;

const SOURCE: &str = "android/app/src/main";
/// The first with AAudio's library.
const MIN_API: &str = "26";
const TARGET_API: &str = "36";

#[derive(Args)]
pub struct Options {
    /// arm64, armv7, x86_64 or all [default: the connected device's, or else arm64]
    #[arg(long, value_parser = abi::asked_for)]
    abi: Option<Abis>,
    /// A larger library that links in seconds
    #[arg(long)]
    quick: bool,
    /// Also send it to a phone, and launch it
    #[arg(long)]
    install: bool,
}

pub fn apk(Options { abi, quick, install }: Options) -> Result<()> {
    let (profile, abis) = (if quick { "quick" } else { "release" }, abi.map(|abis| abis.0));
    let offered = abis.as_deref().unwrap_or(&abi::ALL);
    let device = install.then(|| Device::connect(sdk::adb()?, offered)).transpose()?;
    for abi in abis.unwrap_or(vec![device.as_ref().map_or(ARM64, |device| device.abi)]) {
        let apk = build(profile, abi)?;
        if let Some(device) = device.as_ref().filter(|device| device.abi == abi) {
            device.install_and_launch(&apk)?;
        }
    }
    Ok(())
}

fn build(profile: &str, abi: Abi) -> Result<PathBuf> {
    // All that may be missing is found before the long build.
    let zip = debian::program("zip", "zip", "install Info-ZIP")?;
    let zipalign = sdk::build_tool("zipalign", "zipalign")?;
    let mut sign = signing::command()?;

    let work = project::target_dir()?.join("apk").join(profile);
    project::empty_folder(&work)?;
    let (loose, aligned) = (work.join("loose.apk"), work.join("aligned.apk"));
    link_resources(&work, &loose)?;
    let java = project::root().join(SOURCE).join("java").join(IDENTIFIER.replace('.', "/"));
    fs::write(work.join("classes.dex"), dex::write(&classes::read_all(&java)?))?;
    let map = library::build(profile, abi, &work.join("lib"))?;
    Command::new(zip)
        .current_dir(&work)
        .args(["-qrDX", "loose.apk", "classes.dex", "lib"])
        .run()?;
    // Zopfli takes a minute or two, and saves about 4%.
    let zopfli = (profile == "release").then_some("-z");
    Command::new(zipalign).args(zopfli).arg("4").args([&loose, &aligned]).run()?;

    let dist = project::root().join("dist");
    project::make_folder(&dist)?;
    let apk = dist.join(file_name(profile, abi));
    sign.arg("--out").args([&apk, &aligned]).run()?;
    fs::copy(map, apk.with_extension("map")).context("cannot write the link map")?;
    println!("{}: {:.2} MB", apk.display(), fs::metadata(&apk)?.len() as f64 / 1e6);
    Ok(apk)
}

/// The one that nearly everyone wants has the plain name.
pub fn file_name(profile: &str, abi: Abi) -> String {
    let parts = [PACKAGE, abi.short, profile].into_iter();
    let said: Vec<_> = parts.filter(|part| ![ARM64.short, "release"].contains(part)).collect();
    format!("{}.apk", said.join("-"))
}

fn link_resources(work: &Path, apk: &Path) -> Result<()> {
    let aapt2 = sdk::build_tool("aapt2", "aapt")?;
    let source = project::root().join(SOURCE);
    let (manifest, resources) = (work.join("AndroidManifest.xml"), work.join("resources.zip"));
    app_links::write_manifest(&source.join("AndroidManifest.xml"), &manifest)?;
    // Gradle refuses a manifest that names its package, and aapt2 one that does not.
    let named = format!("<manifest package=\"{IDENTIFIER}\"");
    project::write(&manifest, &project::read(&manifest)?.replacen("<manifest", &named, 1))?;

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

#[cfg(test)]
mod tests {
    use super::abi::{ARMV7, X86_64};
    use super::*;

    #[test]
    fn each_build_has_its_own_file() {
        assert_eq!(file_name("release", ARM64), "lianliankan.apk");
        assert_eq!(file_name("quick", ARM64), "lianliankan-quick.apk");
        assert_eq!(file_name("release", ARMV7), "lianliankan-armv7.apk");
        assert_eq!(file_name("quick", X86_64), "lianliankan-x86_64-quick.apk");
    }

    #[test]
    fn version_codes_grow_with_versions() {
        assert_eq!(version_code("0.1.0").unwrap(), 1_000);
        assert_eq!(version_code("0.999.999").unwrap(), 999_999);
        assert_eq!(version_code("1.2.3").unwrap(), 1_002_003);
        assert!(version_code("1.1000.0").is_err());
        assert!(version_code("1.0.0-beta").is_err());
    }
}
