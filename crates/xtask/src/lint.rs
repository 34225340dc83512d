//! rustfmt and clippy, with warnings denied.

use anyhow::Result;

use crate::cross::Cross;
use crate::project::{self, PACKAGE};
use crate::shell::{Run, cargo};
use crate::{android, debian, desktop, ios};

const DENY: [&str; 3] = ["--", "--deny", "warnings"];
/// The packages that are workspaces of their own, so that their dependencies stay out of the game's.
const OUTSIDE: [&str; 2] = ["fuzz/Cargo.toml", ".ci/mobile-toml/Cargo.toml"];

pub fn desktop() -> Result<()> {
    debian::require(desktop::BUILD_PACKAGES)?;
    cargo().args(["fmt", "--all", "--check"]).run()?;
    cargo().args(["clippy", "--workspace", "--all-targets"]).args(DENY).run()?;
    for manifest in OUTSIDE.map(|manifest| project::root().join(manifest)) {
        if manifest.exists() {
            cargo().args(["fmt", "--check", "--manifest-path"]).arg(&manifest).run()?;
            cargo()
                .args(["clippy", "--all-targets", "--manifest-path"])
                .arg(&manifest)
                .args(DENY)
                .env("CARGO_TARGET_DIR", project::target_dir()?)
                .run()?;
        }
    }
    Ok(())
}

/// In the release profile, to share build scripts and macros with the APK.
pub fn phones() -> Result<()> {
    let clippy = ["clippy", "--package", PACKAGE, "--lib", "--release"];
    ios::cargo_without_xcode(&Cross::to(ios::IPHONE)?, &clippy).args(DENY).run()?;
    Cross::to(android::library::ARM64.target)?.cargo(&clippy).args(DENY).run()
}
