//! The simulator's app, made with no Xcode project. Where Xcode is installed, it is also run.

mod bundle;
mod check;
mod executable;
mod launch;
mod simulator;
mod stubs;

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use clap::Args;

pub use self::executable::{IPHONE, cargo_without_xcode};
use self::simulator::Simulator;
use crate::shell::{Run, which};

const NAME: &str = "Lianliankan";
/// wgpu sets up each surface with `wantsExtendedDynamicRangeContent`, which iOS 15 lacks.
const OLDEST_IOS: u32 = 16;

#[derive(Args)]
pub struct Options {
    // Long enough to compile the shaders, and for a game that fails to show its message and end.
    /// How long the game must stay up
    #[arg(long, value_name = "SECONDS", default_value_t = 15)]
    watch: u32,
}

pub fn run(Options { watch: seconds }: Options) -> Result<()> {
    // iCloud marks the folders that it syncs, such as Desktop, and `codesign` refuses the marks.
    let temporary = tempfile::tempdir().context("cannot make a temporary folder")?;
    match which("xcrun") {
        Some(_) => build_and_launch(temporary.path(), seconds),
        None => link_only(temporary.path()),
    }
}

fn build_and_launch(folder: &Path, seconds: u32) -> Result<()> {
    // First, so that a missing simulator is not found out only after the build.
    let simulator = Simulator::choose()?;
    let executable = executable::build()?;
    let app = bundle::assemble(&executable, folder)?;
    Command::new("codesign").args(["--force", "--sign", "-"]).arg(&app).run()?;
    check::app(&app)?;
    println!("Wrote {}", bundle::keep(&app)?.display());
    simulator.boot()?;
    launch::and_watch(&simulator, &app, seconds)?;
    // Last, since it is no reason not to play.
    check::names_no_folder(&executable)
}

fn link_only(folder: &Path) -> Result<()> {
    let executable = executable::link_without_xcode()?;
    let app = bundle::assemble(&executable, folder)?;
    check::app(&app)?;
    check::xcode_project(&executable)?;
    check::names_no_folder(&executable)?;
    let kept = bundle::keep(&app)?;
    println!("Wrote and checked {}. Running it needs a Mac with Xcode.", kept.display());
    Ok(())
}
