//! The game as a static site, in `dist/web`.

mod app_links;
mod check;
mod holes;
mod machine;
mod site;
mod words;

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use clap::{Args, Subcommand};

use self::app_links::AppLinks;
use crate::cross::Cross;
use crate::lint::build_with_clippy;
use crate::project::{self, PACKAGE};
use crate::shell::{Run, cargo};

const TARGET: &str = "wasm32-unknown-unknown";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Build {
    Release,
    /// Several times the size, and links in seconds. It shares the release's build of Bevy.
    Quick,
    /// The same, under clippy.
    Linted,
}

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Options {
    #[command(subcommand)]
    check: Option<Check>,
    /// A larger site that builds much sooner
    #[arg(long)]
    quick: bool,
    /// Also serve it, to this machine alone
    #[arg(long, value_name = "PORT", num_args = 0..=1, default_missing_value = "8000")]
    serve: Option<u16>,
}

#[derive(Subcommand)]
enum Check {
    /// Run clippy, ESLint and tsc on a quick build
    Lint,
    /// Do that, and play it in Chromium
    Test,
    /// Give the release build those tests, the slow ones, and a game in Firefox and WebKitGTK
    TestAll,
    /// Check the release build's size and speed in Chromium
    Figures,
}

pub fn run(Options { check, quick, serve }: Options) -> Result<()> {
    match check {
        Some(Check::Lint) => return check::lint(),
        Some(Check::Test) => return check::test(),
        Some(Check::TestAll) => return check::test_all(),
        Some(Check::Figures) => return check::figures(),
        None => {}
    }
    let site = build(if quick { Build::Quick } else { Build::Release })?;
    match serve {
        Some(port) => tool()?.arg("serve").arg(site).arg(port.to_string()).run(),
        None => Ok(()),
    }
}

fn build(how: Build) -> Result<PathBuf> {
    // A wrong setting should not wait for the build.
    let app_links = AppLinks::from_environment()?;
    let cross = Cross::to(TARGET)?;
    let library = |package| cross.cargo(&["rustc", "--release", "--lib", "--package", package]);
    let (mut game, mut sound) = (library(PACKAGE), library("lianliankan-worklet"));
    game.args(["--crate-type", "cdylib"]);
    if how != Build::Release {
        game.arg(format!("--config=profile.release.package.{PACKAGE}.opt-level=0"));
        game.args(["--", "-Clto=off", "-Ccodegen-units=16"]);
    }
    sound.args(["--", "-Cstrip=symbols"]);
    for mut command in [game, sound] {
        if how == Build::Linted { build_with_clippy(&mut command) } else { command.run() }?;
    }

    let built = cross.output("release");
    let bound = built.join("bound");
    project::empty_folder(&bound)?;
    tool()?.arg("bind").arg(built.join(format!("{PACKAGE}.wasm"))).arg(&bound).run()?;
    if how == Build::Release {
        tool()?.arg("pack").arg(bound.join(site::MODULE)).run()?;
    }
    let (web, site) = (project::root().join("web"), project::root().join("dist/web"));
    project::write(&web.join("src/game.d.ts"), &project::read(&bound.join("game.d.ts"))?)?;
    let code = [
        ("game.js", bound.join("game.js")),
        (site::MODULE, bound.join(site::MODULE)),
        ("sound.wasm", built.join("lianliankan_worklet.wasm")),
    ];
    site::assemble(&web, &code, &site)?;
    machine::check_absent(&site, &machine::folders()?)?;
    println!("Wrote {}", site.display());
    if let Some(app_links) = app_links {
        app_links.write(&site)?.iter().for_each(|advice| eprintln!("warning: {advice}"));
    }
    Ok(site)
}

/// `cargo COMMAND` on the package in `tools/site`.
fn cargo_on_tool(command: &str) -> Result<Command> {
    let mut cargo = cargo();
    cargo.args([command, "--release", "--locked", "--manifest-path"]);
    cargo.arg(project::root().join("tools/site/Cargo.toml"));
    cargo.env("CARGO_TARGET_DIR", project::target_dir()?);
    Ok(cargo)
}

fn tool() -> Result<Command> {
    let mut tool = cargo_on_tool("run")?;
    tool.arg("--");
    Ok(tool)
}
