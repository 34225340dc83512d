//! The iOS simulator on a Mac. Elsewhere, as much of the build as needs no Xcode.

use std::env::consts::OS;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::cross::Cross;
use crate::project::{self, IDENTIFIER, PACKAGE};
use crate::shell::{Run, which};

pub const IPHONE: &str = "aarch64-apple-ios";

pub fn run() -> Result<()> {
    if OS == "macos" { run_in_simulator() } else { compile_only() }
}

/// What this builds would not link: `DOCS_RS` makes the logger leave out its one C file.
pub fn cargo_without_xcode(cross: &Cross, arguments: &[&str]) -> Command {
    let mut cargo = cross.cargo(arguments);
    cargo.env("DOCS_RS", "1");
    cargo
}

fn compile_only() -> Result<()> {
    let cross = Cross::to(IPHONE)?;
    let libraries = cross.output("quick").join("native-libraries.txt");
    cargo_without_xcode(&cross, &["rustc", "--package", PACKAGE, "--lib", "--profile", "quick"])
        .args(["--config=profile.quick.opt-level=0", "--crate-type", "staticlib", "--"])
        .arg(format!("--print=native-static-libs={}", libraries.display()))
        .run()?;
    let spec = project::read(&project::root().join("ios/project.yml"))?;
    for wanted in project::read(&libraries)?.split("-framework ").skip(1) {
        let framework = wanted.split_whitespace().next().unwrap_or_default();
        let linked = spec.contains(&format!("sdk: {framework}.framework"));
        ensure!(linked, "the library needs {framework}, which ios/project.yml does not link");
    }
    println!("The iOS library compiles. Linking and running it need a Mac with Xcode.");
    Ok(())
}

fn run_in_simulator() -> Result<()> {
    let devices = simctl(&["list", "devices", "available"])
        .read()
        .context("install Xcode, then run `sudo xcode-select --switch /Applications/Xcode.app`")?;
    let iphone = choose_iphone(&devices)
        .context("there is no iPhone simulator; run `xcodebuild -downloadPlatform iOS`")?;
    let xcodegen = which("xcodegen").context("XcodeGen is missing; run `brew install xcodegen`")?;

    let (ios, target_dir) = (project::root().join("ios"), project::target_dir()?);
    Command::new(xcodegen).current_dir(&ios).arg("generate").run()?;
    Command::new("xcodebuild")
        .current_dir(&ios)
        .args(["build", "-project", "lianliankan.xcodeproj", "-scheme", "lianliankan_iOS"])
        .args(["-configuration", "debug", "-destination", &format!("id={iphone}")])
        .arg("-derivedDataPath")
        .arg(target_dir.join("xcode"))
        .args(["ONLY_ACTIVE_ARCH=YES", "CODE_SIGNING_ALLOWED=NO"])
        .env("CARGO_TARGET_DIR", &target_dir)
        .run()?;

    simctl(&["bootstatus", iphone, "-b"]).run()?;
    if let Err(error) = Command::new("open").args(["-a", "Simulator"]).read() {
        eprintln!("The simulator runs, but its window did not open: {error:#}");
    }
    let app = target_dir.join("xcode/Build/Products/debug-iphonesimulator/Lianliankan.app");
    simctl(&["install", iphone]).arg(app).run()?;
    simctl(&["launch", "--terminate-running-process", iphone, IDENTIFIER]).run()
}

fn simctl(arguments: &[&str]) -> Command {
    let mut command = Command::new("xcrun");
    command.arg("simctl").args(arguments);
    command
}

/// The identifier of a booted iPhone, or else of one with the newest iOS, which is listed last.
fn choose_iphone(devices: &str) -> Option<&str> {
    let iphones = devices.lines().filter(|line| line.trim_start().starts_with("iPhone"));
    let chosen = iphones.max_by_key(|line| line.contains("(Booted)"))?;
    // A name may have brackets of its own, so count from the end.
    chosen.rsplit('(').nth(1)?.split(')').next()
}

#[cfg(test)]
mod tests {
    use super::*;

    const DEVICES: &str = "== Devices ==\n-- iOS 18.5 --\n    iPhone 16 (A-1) (Shutdown) \n\
        -- iOS 26.0 --\n    iPhone SE (3rd generation) (B-2) (Shutdown) \n    iPad (C-3) (Booted) ";

    #[test]
    fn a_booted_iphone_is_preferred_to_the_newest() {
        assert_eq!(choose_iphone(DEVICES), Some("B-2"));
        assert_eq!(choose_iphone(&DEVICES.replacen("Shutdown", "Booted", 1)), Some("A-1"));
        assert_eq!(choose_iphone("== Devices ==\n"), None);
    }
}
