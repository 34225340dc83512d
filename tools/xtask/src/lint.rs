//! rustfmt and clippy, with warnings denied.

use std::process::Command;

use anyhow::Result;

use crate::android::library;
use crate::cross::Cross;
use crate::project::{self, PACKAGE};
use crate::shell::{Run, cargo};
use crate::{debian, desktop, ios};

const DENY: [&str; 3] = ["--", "--deny", "warnings"];
/// The packages that are workspaces of their own, so that their dependencies stay out of the game's.
const OUTSIDE: [&str; 2] = ["tools/fuzz/Cargo.toml", "tools/mobile-toml/Cargo.toml"];

pub fn desktop() -> Result<()> {
    debian::require(desktop::BUILD_PACKAGES)?;
    // For libFuzzer.
    debian::require(&["g++"])?;
    cargo().args(["fmt", "--all", "--check"]).run()?;
    let with_bevy = desktop::WITH_BEVY.map(|package| format!("--package={package}"));
    build_with_clippy(cargo().args(["build", "--all-targets"]).args(with_bevy))?;
    cargo().args(["clippy", "--all-targets"]).args(desktop::without_bevy()).args(DENY).run()?;
    for manifest in OUTSIDE.map(|manifest| project::root().join(manifest)) {
        cargo().args(["fmt", "--check", "--manifest-path"]).arg(&manifest).run()?;
        cargo()
            .args(["clippy", "--all-targets", "--manifest-path"])
            .arg(&manifest)
            .args(DENY)
            .env("CARGO_TARGET_DIR", project::target_dir()?)
            .run()?;
    }
    Ok(())
}

/// In the release profile, to share macros and libraries with the APK.
pub fn phones() -> Result<()> {
    let iphone = Cross::to(ios::IPHONE)?;
    ios::cargo_without_xcode(&iphone, "clippy", "release").args(DENY).run()?;
    let android = Cross::to(library::ARM64.target)?;
    let unoptimised = format!("--config=profile.release.package.{PACKAGE}.opt-level=0");
    build_with_clippy(library::cargo(&android, "build", "release").arg(unoptimised))
}

/// What `cargo clippy` does to a check, done to a build. It reuses the Bevy that is built already,
/// where a check would go through all of it again.
pub fn build_with_clippy(build: &mut Command) -> Result<()> {
    build.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").env("CLIPPY_ARGS", "-Dwarnings").run()
}
