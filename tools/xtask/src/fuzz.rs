//! Runs each fuzz target once on each of its seeds.
//!
//! libFuzzer does that when it is given files, and needs no instrumented or optimised build for it.

use anyhow::{Result, ensure};

use crate::shell::{Run, cargo};
use crate::{debian, project};

const SEEDS: [(&str, &str); 4] = [
    ("board", "tools/fuzz/seeds/board"),
    ("export", "tools/fuzz/seeds/export"),
    ("save", "crates/save/tests/fixtures/saves"),
    ("link", "tools/fuzz/seeds/link"),
];

pub fn run_seeds() -> Result<()> {
    debian::require(&["g++"])?;
    for (target, folder) in SEEDS {
        let mut seeds = project::list(&project::root().join(folder))?;
        seeds.retain(|seed| seed.is_file());
        // With no file it would start to fuzz.
        ensure!(!seeds.is_empty(), "{folder} holds no seed");
        cargo()
            .args(["run", "--bin", target, "--manifest-path"])
            .arg(project::root().join("tools/fuzz/Cargo.toml"))
            .arg("--")
            .args(seeds)
            // Where the lint has compiled libFuzzer already.
            .env("CARGO_TARGET_DIR", project::target_dir()?)
            .run()?;
    }
    Ok(())
}
