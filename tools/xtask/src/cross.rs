//! Cargo for a phone or a browser. The standard library is rustup's, or else built from its source.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use crate::project;
use crate::shell::{self, Run, which};

const STD_SOURCE: &str = "lib/rustlib/src/rust/library";

pub struct Cross {
    pub target: &'static str,
    target_dir: PathBuf,
    std_source: Option<PathBuf>,
    remaps: Vec<String>,
}

impl Cross {
    /// Fetches the target's standard library if need be.
    pub fn to(target: &'static str) -> Result<Self> {
        let std_source = std_source(target)?;
        let mut target_dir = project::target_dir()?;
        if std_source.is_some() {
            // `RUSTC_BOOTSTRAP` rebuilds the macros, and so all that other targets made with them.
            target_dir.push("std-from-source");
        }
        let remaps = remaps(&target_dir, std_source.as_deref())?;
        Ok(Self { target, target_dir, std_source, remaps })
    }

    /// `cargo ARGUMENTS --target TARGET`, ready for more arguments.
    pub fn cargo(&self, arguments: &[&str]) -> Command {
        let mut cargo = shell::cargo();
        cargo.args(arguments).args(["--target", self.target]);
        cargo.arg(format!("--config=target.{}.rustflags={:?}", self.target, self.remaps));
        cargo.env("CARGO_TARGET_DIR", &self.target_dir);
        if let Some(source) = &self.std_source {
            cargo
                .args(["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"])
                .env("RUSTC_BOOTSTRAP", "1")
                .env("__CARGO_TESTS_ONLY_SRC_ROOT", source);
        }
        cargo
    }

    /// Where cargo leaves what it builds.
    pub fn output(&self, profile: &str) -> PathBuf {
        self.target_dir.join(self.target).join(profile)
    }
}

/// A panic's message holds its file's path, which would name the machine that built the game. The
/// new names begin with `/`, by which `src/shell/crash.rs` tells a library from the game.
fn remaps(target_dir: &Path, std_source: Option<&Path>) -> Result<Vec<String>> {
    let cargo_home = env::var_os("CARGO_HOME").map_or(project::home()?.join(".cargo"), Into::into);
    let sysroot = PathBuf::from(rustc(&["--print", "sysroot"])?);
    // What rustc calls it where `rust-src` is absent, so that the same bytes are built either way.
    let version = rustc(&["--version", "--verbose"])?;
    let commit = version.lines().find_map(|line| line.strip_prefix("commit-hash: "));
    let library = format!("/rustc/{}/library", commit.unwrap_or("unknown"));
    let folders = [
        (cargo_home.join("registry/src"), "/crates"),
        (target_dir.into(), "/target"),
        (std_source.map_or(sysroot.join(STD_SOURCE), Into::into), &library),
    ];
    let flag = |(from, to): (PathBuf, _)| format!("--remap-path-prefix={}={to}", from.display());
    Ok(folders.map(flag).into())
}

/// The toolchain's LLD, if it has one. A system's may be years older.
pub fn own_linker() -> Result<Option<PathBuf>> {
    let libraries = PathBuf::from(rustc(&["--print", "target-libdir"])?);
    Ok(Some(libraries.with_file_name("bin").join("rust-lld")).filter(|it| it.exists()))
}

/// LLD, which links for any machine.
pub fn linker() -> Result<Command> {
    let Some(own) = own_linker()? else {
        let otherwise = "install LLD, or Rust through rustup";
        return crate::debian::program("ld.lld", "lld", otherwise).map(Command::new);
    };
    let mut linker = Command::new(own);
    linker.args(["-flavor", "gnu"]);
    Ok(linker)
}

/// `None` if the target's standard library is installed.
fn std_source(target: &str) -> Result<Option<PathBuf>> {
    let source_in = |prefix: &Path| Some(prefix.join(STD_SOURCE)).filter(|source| source.exists());
    let sysroot = PathBuf::from(rustc(&["--print", "sysroot"])?);
    if sysroot.join("lib/rustlib").join(target).join("lib").exists() {
        return Ok(None);
    }
    eprintln!("Adding Rust's standard library for {target}");
    if Command::new("rustup").args(["target", "add", target]).read().is_ok() {
        return Ok(None);
    }
    if let Some(source) = source_in(&sysroot) {
        return Ok(Some(source));
    }
    let version = rustc(&["--version"])?.split(' ').nth(1).unwrap_or_default().to_owned();
    let download = project::cache_dir()?.join(format!("rust-src-{version}"));
    if source_in(&download).is_none()
        && let Some(micromamba) = which("micromamba")
    {
        Command::new(micromamba)
            .args(["create", "--yes", "--quiet", "--no-deps", "--channel", "conda-forge"])
            .arg(format!("rust-src={version}"))
            .arg("--prefix")
            .arg(&download)
            .run()?;
    }
    match source_in(&download) {
        None => bail!(
            "Rust has no standard library for {target}. Run `rustup target add {target}`, or \
             install Rust's source (rust-src), or install micromamba to have that fetched"
        ),
        source => Ok(source),
    }
}

fn rustc(arguments: &[&str]) -> Result<String> {
    Command::new("rustc").args(arguments).read()
}
