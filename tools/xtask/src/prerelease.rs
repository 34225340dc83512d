//! The checks that are too slow for every change. Each ABI is another build of Bevy.

use std::env;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::android::abi::{ARMV7, X86_64};
use crate::cross::Cross;
use crate::project::{self, PACKAGE};
use crate::shell::{Run, cargo, xtask};

/// It needs no C library from the system, and a 64-bit PC runs it as it is.
const TARGET_32_BIT: &str = "i686-unknown-linux-musl";
/// Their tests pin the deals, the Daily boards, the puzzles, the duels and the formats.
const PINNED: [&str; 7] = ["rules", "levels", "coach", "puzzles", "duel", "career", "save"];

const STEPS: [&[&str]; 11] = [
    &["test", "sweeps"],
    &["test", "32-bit"],
    &["apk", "--abi", "all"],
    // Emulation is slow, so only those that compare it with a 64-bit build: one on each backend.
    &["scenarios", "--abi", ARMV7.short, "64_bits"],
    &["scenarios", "won_by_hints"],
    &["scenarios", "--abi", X86_64.short, "--all"],
    &["ios"],
    &["web", "test-all"],
    &["web", "figures"],
    &["measure", "kills"],
    &["test", "monkey"],
];

pub fn run() -> Result<()> {
    let mobile_toml = project::root().join("tools/mobile-toml/Cargo.toml");
    let mut check = cargo();
    check.args(["run", "--quiet", "--locked", "--manifest-path"]).arg(mobile_toml);
    check.env("CARGO_TARGET_DIR", project::target_dir()?).run()?;
    STEPS.into_iter().try_for_each(|step| {
        xtask(step).run().with_context(|| format!("`cargo xtask {}` failed", step.join(" ")))
    })
}

fn pinned() -> [String; PINNED.len()] {
    PINNED.map(|name| format!("--package={PACKAGE}-{name}"))
}

pub fn sweep() -> Result<()> {
    cargo().args(["test", "--tests"]).args(pinned()).args(["--", "--ignored"]).run()
}

pub fn run_monkey() -> Result<()> {
    let optimised = format!("--config=profile.dev.package.{PACKAGE}.opt-level=2");
    let mut test = cargo();
    test.args(["test", "--package", PACKAGE, "--test", "game", &optimised]);
    // It saves at each step, which a disk would make most of the time.
    let memory = Some(("TMPDIR", "/dev/shm")).filter(|(_, folder)| Path::new(folder).is_dir());
    test.args(["--", "--ignored", "million"]).envs(memory).run()
}

pub fn test_on_32_bits() -> Result<()> {
    let host = (env::consts::OS, env::consts::ARCH);
    ensure!(host == ("linux", "x86_64"), "the 32-bit tests need Linux on x86_64");
    let mut test = Cross::to(TARGET_32_BIT)?.cargo(&["test", "--tests"]);
    test.arg(format!("--config=target.{TARGET_32_BIT}.linker='rust-lld'"));
    test.args(pinned()).run()
}
