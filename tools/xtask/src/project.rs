//! The game's names, and where things are kept.

use std::env;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};

pub const PACKAGE: &str = "lianliankan";
pub const IDENTIFIER: &str = "org.lianliankan.game";
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Asked of cargo at run time, as one build of this tool may serve several checkouts.
pub fn root() -> PathBuf {
    let own = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&own).ancestors().take(3).last().expect("a path is its own ancestor").to_owned()
}

pub fn target_dir() -> Result<PathBuf> {
    match env::var_os("CARGO_TARGET_DIR") {
        Some(folder) => path::absolute(folder).context("CARGO_TARGET_DIR is not a path"),
        None => Ok(root().join("target")),
    }
}

pub fn home() -> Result<PathBuf> {
    env::home_dir().context("there is no home folder; set HOME")
}

/// For downloads, which should outlive `cargo clean`.
pub fn cache_dir() -> Result<PathBuf> {
    let base = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|base| base.is_absolute());
    Ok(base.unwrap_or(home()?.join(".cache")).join(PACKAGE))
}

pub fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))
}

pub fn empty_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot empty {}", folder.display()))?;
    }
    make_folder(folder)
}

pub fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))
}

pub fn write(file: &Path, text: &str) -> Result<()> {
    fs::write(file, text).with_context(|| format!("cannot write {}", file.display()))
}

/// What a folder holds, in order.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder).and_then(|all| all.map(|it| Ok(it?.path())).collect());
    let mut paths: Vec<_> = paths.with_context(|| format!("cannot list {}", folder.display()))?;
    paths.sort();
    Ok(paths)
}

/// A file, or a folder with all in it.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to)
            .map(drop)
            .with_context(|| format!("cannot copy {}", from.display()));
    }
    make_folder(to)?;
    list(from)?.iter().try_for_each(|path| copy(path, &to.join(path.strip_prefix(from)?)))
}
