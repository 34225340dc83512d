//! The game as a static site, in `dist/web`.

mod check;
mod site;
mod words;

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::cross::Cross;
use crate::lint::build_with_clippy;
use crate::project::{self, PACKAGE};
use crate::shell::{Run, cargo};

const TARGET: &str = "wasm32-unknown-unknown";
const PORT: u16 = 8000;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Build {
    Release,
    /// Several times the size, and links in seconds. It shares the release's build of Bevy.
    Quick,
    /// The same, under clippy.
    Linted,
}

pub fn run(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["test"] => return check::test(),
        ["figures"] => return check::figures(),
        _ => {}
    }
    let (how, port) = options(arguments)?;
    let site = build(how)?;
    match port {
        Some(port) => tool()?.arg("serve").arg(site).arg(port.to_string()).run(),
        None => Ok(()),
    }
}

fn options(arguments: &[&str]) -> Result<(Build, Option<u16>)> {
    let how = if arguments.contains(&"--quick") { Build::Quick } else { Build::Release };
    let others: Vec<_> = arguments.iter().copied().filter(|it| *it != "--quick").collect();
    let port = match others[..] {
        [] => None,
        ["--serve"] => Some(PORT),
        ["--serve", port] => {
            Some(port.parse().ok().with_context(|| format!("`{port}` is not a port number"))?)
        }
        _ => bail!("expected `web [--quick] [--serve [PORT]]`, `web test` or `web figures`"),
    };
    Ok((how, port))
}

fn build(how: Build) -> Result<PathBuf> {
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
    println!("Wrote {}", site.display());
    Ok(site)
}

/// `cargo COMMAND` on the package in `web/tool`.
fn cargo_on_tool(command: &str) -> Result<Command> {
    let mut cargo = cargo();
    cargo.args([command, "--release", "--locked", "--manifest-path"]);
    cargo.arg(project::root().join("web/tool/Cargo.toml"));
    cargo.env("CARGO_TARGET_DIR", project::target_dir()?);
    Ok(cargo)
}

fn tool() -> Result<Command> {
    let mut tool = cargo_on_tool("run")?;
    tool.arg("--");
    Ok(tool)
}

#[test]
fn options_come_in_any_order_and_a_bad_one_is_named() {
    assert_eq!(options(&[]).unwrap(), (Build::Release, None));
    assert_eq!(options(&["--serve", "--quick"]).unwrap(), (Build::Quick, Some(PORT)));
    assert_eq!(options(&["--quick", "--serve", "81"]).unwrap(), (Build::Quick, Some(81)));
    let error = options(&["--serve", "70000"]).unwrap_err();
    assert_eq!(error.to_string(), "`70000` is not a port number");
    assert!(options(&["--fast"]).is_err());
}
