//! Lints the site, and plays it in browsers.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use super::{Build, build, cargo_on_tool};
use crate::lint::build_with_clippy;
use crate::shell::{Run, cargo};
use crate::{debian, project};

/// With a display that needs no screen, and GL that needs no GPU.
const OTHER_BROWSERS: &[&str] =
    &["firefox-esr", "webkit2gtk-driver", "xvfb", "libgl1-mesa-dri", "libegl1", "libgles2"];

pub fn lint() -> Result<()> {
    install_packages()?;
    let manifest = project::root().join("tools/site/Cargo.toml");
    cargo().args(["fmt", "--check", "--manifest-path"]).arg(manifest).run()?;
    build_with_clippy(&mut cargo_on_tool("test")?)?;
    build(Build::Linted)?;
    npm(&["run", "lint"]).run()
}

pub fn test() -> Result<()> {
    let browser = browser()?;
    lint()?;
    npm(&["test"]).env("CHROMIUM", browser).run()
}

/// A browser that is missing is skipped with a word, unless `CI` is set.
pub fn test_all() -> Result<()> {
    let browser = browser()?;
    install_packages()?;
    if let Err(why) = debian::require(OTHER_BROWSERS) {
        eprintln!("warning: {why:#}");
    }
    build(Build::Release)?;
    npm(&["run", "test-all"]).env("CHROMIUM", browser).run()
}

/// Fails if the release build misses a target.
pub fn figures() -> Result<()> {
    let browser = browser()?;
    install_packages()?;
    build(Build::Release)?;
    npm(&["run", "figures"]).env("CHROMIUM", browser).run()
}

fn install_packages() -> Result<()> {
    debian::program("npm", "npm", "install Node.js 20 or later")?;
    npm(&["ci", "--no-audit", "--no-fund"]).run()
}

fn browser() -> Result<PathBuf> {
    match env::var_os("CHROMIUM") {
        Some(browser) => Ok(browser.into()),
        None => debian::program("chromium", "chromium", "set CHROMIUM to Chromium or Chrome"),
    }
}

fn npm(arguments: &[&str]) -> Command {
    let mut npm = Command::new("npm");
    npm.args(arguments).current_dir(project::root().join("web"));
    npm
}
