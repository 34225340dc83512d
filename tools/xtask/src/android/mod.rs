//! The APK, made with neither the NDK nor Gradle.

pub mod abi;
pub mod app_links;
mod archive;
mod classes;
mod device;
mod dex;
mod framework;
pub mod library;
mod link_map;
mod sdk;
pub mod signing;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Args;

use self::abi::{ARM64, Abi, Abis};
use self::archive::Archiver;
use self::device::Device;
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
    /// Leave it unsigned, for a store to sign. It then repeats byte for byte
    #[arg(long, conflicts_with = "install")]
    unsigned: bool,
}

pub fn apk(Options { abi, quick, install, unsigned }: Options) -> Result<()> {
    let (profile, abis) = (if quick { "quick" } else { "release" }, abi.map(|abis| abis.0));
    let offered = abis.as_deref().unwrap_or(&abi::ALL);
    let device = install.then(|| Device::connect(sdk::adb()?, offered)).transpose()?;
    for abi in abis.unwrap_or(vec![device.as_ref().map_or(ARM64, |device| device.abi)]) {
        let apk = if unsigned { build_unsigned(profile, abi)? } else { build(profile, abi)? };
        if let Some(device) = device.as_ref().filter(|device| device.abi == abi) {
            device.install_and_launch(&apk)?;
        }
    }
    Ok(())
}

/// Returns the signed APK in `dist`. Its link map lies beside it, with the extension `map`.
pub fn build(profile: &str, abi: Abi) -> Result<PathBuf> {
    // A wrong key should not wait for the long build.
    let mut sign = signing::command()?;
    build_as(&file_name(profile, abi), profile, abi, |unsigned, apk| {
        sign.arg("--out").args([apk, unsigned]).run()
    })
}

/// The same source and tools give the same bytes, in any folder and on any day.
pub fn build_unsigned(profile: &str, abi: Abi) -> Result<PathBuf> {
    build_as(&unsigned_name(profile, abi), profile, abi, |unsigned, apk| {
        Ok(fs::copy(unsigned, apk).map(drop)?)
    })
}

fn build_as(
    name: &str,
    profile: &str,
    abi: Abi,
    finish: impl FnOnce(&Path, &Path) -> Result<()>,
) -> Result<PathBuf> {
    let archiver = Archiver::find()?;
    let work = project::target_dir()?.join("apk").join(profile);
    project::empty_folder(&work)?;
    let (loose, unsigned) = (work.join("loose.apk"), work.join("unsigned.apk"));
    link_resources(abi, &work, &loose)?;
    let java = project::root().join(SOURCE).join("java").join(IDENTIFIER.replace('.', "/"));
    fs::write(work.join("classes.dex"), dex::write(&classes::read_all(&java)?))?;
    let map = library::build(profile, abi, &work.join("lib"))?;
    archiver.add(&loose, &work, &["classes.dex", &format!("lib/{}/lib{PACKAGE}.so", abi.name)])?;
    archiver.align(&loose, &unsigned, profile == "release")?;

    let dist = project::root().join("dist");
    project::make_folder(&dist)?;
    let apk = dist.join(name);
    finish(&unsigned, &apk).with_context(|| format!("cannot write {}", apk.display()))?;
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

fn unsigned_name(profile: &str, abi: Abi) -> String {
    file_name(profile, abi).replace(".apk", "-unsigned.apk")
}

fn link_resources(abi: Abi, work: &Path, apk: &Path) -> Result<()> {
    let aapt2 = sdk::build_tool("aapt2", "aapt")?;
    let source = project::root().join(SOURCE);
    let (manifest, resources) = (work.join("AndroidManifest.xml"), work.join("resources"));
    app_links::write_manifest(&source.join("AndroidManifest.xml"), &manifest)?;
    // Gradle refuses a manifest that names its package, and aapt2 one that does not.
    let named = format!("<manifest package=\"{IDENTIFIER}\"");
    project::write(&manifest, &project::read(&manifest)?.replacen("<manifest", &named, 1))?;

    project::make_folder(&resources)?;
    for kind in listed(&source.join("res"))? {
        Command::new(&aapt2).args(["compile", "-o"]).arg(&resources).args(listed(&kind)?).run()?;
    }
    // Read, because an older aapt2 warns harmlessly about a newer framework.
    Command::new(&aapt2)
        .args(["link", "--min-sdk-version", MIN_API, "--target-sdk-version", TARGET_API])
        .args(["--version-name", VERSION, "--version-code"])
        .arg(version_code(VERSION, abi)?.to_string())
        .arg("-I")
        .arg(framework::find()?)
        .arg("--manifest")
        .arg(manifest)
        .arg("-o")
        .arg(apk)
        .args(listed(&resources)?)
        .read()
        .map(drop)
}

/// Without hidden files, and sorted, since a folder's own order differs between disks.
fn listed(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("no {}", folder.display()))?;
    let seen = entries.flatten().filter(|it| !it.file_name().to_string_lossy().starts_with('.'));
    Ok(seen.map(|entry| entry.path()).collect())
}

/// Three digits to a part and one for the ABI, as in app/build.gradle.kts.
fn version_code(version: &str, abi: Abi) -> Result<u32> {
    let code = version.split('.').try_fold(0, |code, part| {
        let part: u32 = part.parse().with_context(|| format!("{version} is not three numbers"))?;
        ensure!(part < 1000, "a part of {version} is over 999");
        Ok(code * 1000 + part)
    })?;
    ensure!(code < 210_000_000, "the version code of {version} is more than Google Play takes");
    Ok(code * 10 + abi.rank)
}

#[cfg(test)]
mod tests {
    use yaml_rust2::YamlLoader;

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
    fn version_codes_grow_with_versions_and_then_with_the_abi() {
        assert_eq!(
            abi::ALL.map(|abi| version_code("0.2.0", abi).unwrap()),
            [20_002, 20_001, 20_004]
        );
        assert_eq!(version_code("0.999.999", X86_64).unwrap(), 9_999_994);
        assert_eq!(version_code("1.2.3", ARMV7).unwrap(), 10_020_031);
        for version in ["1.1000.0", "1.0.0-beta", "210.0.0"] {
            assert!(version_code(version, ARM64).is_err(), "{version}");
        }
    }

    #[test]
    fn gradle_and_f_droid_count_versions_alike() {
        let read = |file| project::read(&project::root().join(file)).unwrap();
        let gradle = read("android/app/build.gradle.kts");
        let recipe = &YamlLoader::load_from_str(&read("android/fdroid.yml")).unwrap()[0];
        let builds = recipe["Builds"].as_vec().unwrap();
        assert_eq!(builds.len(), abi::ALL.len());
        for (build, abi) in builds.iter().zip([ARMV7, ARM64, X86_64]) {
            assert!(gradle.contains(&format!("\"{}\" to {}", abi.name, abi.rank)));
            assert_eq!(build["versionName"].as_str(), Some(VERSION));
            assert_eq!(build["commit"].as_str(), Some(&*format!("v{VERSION}")));
            assert_eq!(
                build["versionCode"].as_i64(),
                version_code(VERSION, abi).ok().map(i64::from)
            );
            let output = format!("dist/{}", unsigned_name("release", abi));
            assert_eq!(build["output"].as_str(), Some(&*output));
            let command = build["build"].as_vec().unwrap().last().unwrap().as_str().unwrap();
            assert!(command.ends_with(&format!("apk --unsigned --abi {}", abi.short)), "{command}");
        }
    }
}
