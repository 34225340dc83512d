//! The checks that are too slow for every change. Each ABI is another build of Bevy.

use std::env;

use anyhow::{Context, Result, ensure};

use crate::android::abi::{ARMV7, X86_64};
use crate::cross::Cross;
use crate::shell::{Run, cargo};

/// It needs no C library from the system, and a 64-bit PC runs it as it is.
const TARGET_32_BIT: &str = "i686-unknown-linux-musl";
/// Their tests pin the deals, the Daily boards and the save file.
const PINNED: [&str; 3] = ["lianliankan-rules", "lianliankan-levels", "lianliankan-career"];

const STEPS: [&[&str]; 7] = [
    &["test", "32-bit"],
    &["apk", "--abi", "all"],
    // Emulation is slow, so only those that compare it with a 64-bit build: one on each backend.
    &["scenarios", "--abi", ARMV7.short, "64_bits"],
    &["scenarios", "won_by_hints"],
    &["scenarios", "--abi", X86_64.short],
    &["ios"],
    &["web", "test-all"],
    &["web", "figures"],
];

/// Goes through cargo, so that each step is just what its printed line would run again.
pub fn run() -> Result<()> {
    for step in STEPS {
        let line = format!("cargo xtask {}", step.join(" "));
        println!("== {line}");
        cargo().arg("xtask").args(step).run().with_context(|| format!("`{line}` failed"))?;
    }
    Ok(())
}

pub fn test_on_32_bits() -> Result<()> {
    let host = (env::consts::OS, env::consts::ARCH);
    ensure!(host == ("linux", "x86_64"), "the 32-bit tests need Linux on x86_64");
    let mut test = Cross::to(TARGET_32_BIT)?.cargo(&["test", "--tests"]);
    test.arg(format!("--config=target.{TARGET_32_BIT}.linker='rust-lld'"));
    test.args(PINNED.map(|package| format!("--package={package}"))).run()
}
