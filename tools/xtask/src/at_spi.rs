//! The desktop game, played as a screen reader would on Linux.

use std::env::consts::OS;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::project::{self, PACKAGE};
use crate::shell::{Run, cargo};
use crate::{debian, desktop};

const SCRIPT: &str = "tests/at_spi.py";

/// It has a screen, a bus and settings of its own, so a desktop that runs it is left as it was.
pub fn test() -> Result<()> {
    ensure!(OS == "linux", "AT-SPI is Linux's");
    debian::require(desktop::BUILD_PACKAGES)?;
    desktop::require_window()?;
    debian::require(&["at-spi2-core", "dbus", "python3-pyatspi", "xauth", "xdotool", "xvfb"])?;
    cargo().args(["build", "--package", PACKAGE]).run()?;
    let sockets = project::target_dir()?.join("at-spi");
    project::empty_folder(&sockets)?;
    Command::new("xvfb-run")
        .args(["--auto-servernum", "--server-args=-screen 0 640x480x24 -noreset"])
        // Debian's own Python is the one that has its packages.
        .args(["dbus-run-session", "/usr/bin/python3"])
        .arg(project::root().join(SCRIPT))
        .arg(project::target_dir()?.join("debug").join(PACKAGE))
        .env("XDG_RUNTIME_DIR", sockets)
        .env("GSETTINGS_BACKEND", "memory")
        .env_remove("AT_SPI_BUS_ADDRESS")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .run()
}
