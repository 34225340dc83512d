//! Commands that build for this machine. Play, tests and pictures share one build of Bevy, and
//! measurements are of the release.

use std::env::consts::OS;
use std::ffi::OsString;
use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::debian;
use crate::project::{self, PACKAGE};
use crate::shell::{Run, cargo, is_set};

pub const BUILD_PACKAGES: &[&str] = &["gcc", "pkg-config", "libasound2-dev", "libwayland-dev"];
const WINDOW_PACKAGES: &[&str] =
    &["libvulkan1", "libx11-xcb1", "libxcursor1", "libxi6", "libxkbcommon-x11-0"];

/// The packages that need Bevy.
pub const WITH_BEVY: [&str; 4] = [PACKAGE, "measure", "rig", "screenshots"];

/// All the others. They are built apart, or their features would leak into Bevy's and build it again.
pub fn without_bevy() -> Vec<String> {
    ["--workspace".into()]
        .into_iter()
        .chain(WITH_BEVY.map(|it| format!("--exclude={it}")))
        .collect()
}

pub fn play(arguments: &[OsString]) -> Result<()> {
    debian::require(BUILD_PACKAGES)?;
    if has_display() {
        require_window()?;
    }
    cargo().args(["run", "--package", PACKAGE, "--"]).args(arguments).run()
}

pub fn test() -> Result<()> {
    debian::require(BUILD_PACKAGES)?;
    cargo().args(["test", "--package", PACKAGE]).run()?;
    if has_gpu_driver() {
        let pictures = ["--test", "game", "--", "--ignored", "stored_pictures"];
        cargo().args(["test", "--package", PACKAGE]).args(pictures).run()?;
    } else {
        ensure!(!is_set("CI"), "there is no Vulkan driver, which the stored pictures need");
        println!("SKIPPED: with no Vulkan driver, no screen was compared with its stored picture.");
    }
    cargo().arg("test").args(without_bevy()).run()
}

pub fn bake(part: Option<String>) -> Result<()> {
    debian::require(&["libharfbuzz-bin", "fonts-noto-cjk"])?;
    cargo().args(["run", "--package", "bake", "--"]).args(part).run()
}

pub fn screenshots(arguments: &[OsString]) -> Result<()> {
    cargo_on_a_screen()?.args(["run", "--package", "screenshots", "--"]).args(arguments).run()
}

pub fn measure(arguments: &[OsString]) -> Result<()> {
    debian::require(&["xdotool"])?;
    let mut measure = cargo_on_a_screen()?;
    cargo().args(["build", "--release", "--package", PACKAGE, "--package", "measure"]).run()?;
    measure.args(["run", "--release", "--package", "measure", "--"]).args(arguments).run()
}

fn has_display() -> bool {
    OS != "linux" || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

pub fn require_window() -> Result<()> {
    debian::require(WINDOW_PACKAGES)?;
    if has_gpu_driver() { Ok(()) } else { debian::require(&["mesa-vulkan-drivers"]) }
}

fn has_gpu_driver() -> bool {
    let has_files = |folder| fs::read_dir(folder).is_ok_and(|mut files| files.next().is_some());
    OS != "linux" || ["/usr/share/vulkan/icd.d", "/etc/vulkan/icd.d"].into_iter().any(has_files)
}

fn cargo_on_a_screen() -> Result<Command> {
    debian::require(BUILD_PACKAGES)?;
    require_window()?;
    if has_display() {
        return Ok(cargo());
    }
    debian::require(&["xauth", "mesa-vulkan-drivers"])?;
    let mut command = Command::new(debian::program("xvfb-run", "xvfb", "install Xvfb")?);
    // Without `-noreset` the server restarts between two windows, and may refuse the second.
    command.args(["--auto-servernum", "--server-args=-screen 0 2800x2800x24 -noreset"]);
    command.arg(cargo().get_program());
    if !is_set("XDG_RUNTIME_DIR") {
        // Mesa complains at every start without one.
        command.env("XDG_RUNTIME_DIR", project::target_dir()?);
    }
    Ok(command)
}
