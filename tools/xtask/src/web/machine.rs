//! Holds the site to naming no folder of the machine that built it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use memchr::memmem;

use super::TARGET;
use crate::project;
use crate::shell::Run;

/// Where source files come from. Each is a level below its root, as a root such as `/src` is short
/// enough to be found by chance.
pub fn folders() -> Result<Vec<PathBuf>> {
    let cargo = env::var_os("CARGO_HOME").map_or(project::home()?.join(".cargo"), Into::into);
    let sysroot = PathBuf::from(Command::new("rustc").args(["--print", "sysroot"]).read()?);
    let mut folders = vec![cargo.join("registry"), cargo.join("git"), sysroot.join("lib/rustlib")];
    folders.extend([project::target_dir()?.join(TARGET), project::cache_dir()?]);
    folders.extend(["src", "crates", "patches", "assets"].map(|it| project::root().join(it)));
    Ok(folders)
}

/// Fails if any file in `site`, however deep, names one of `folders`.
pub fn check_absent(site: &Path, folders: &[PathBuf]) -> Result<()> {
    for entry in site.read_dir().with_context(|| format!("cannot list {}", site.display()))? {
        let path = entry?.path();
        if path.is_dir() {
            check_absent(&path, folders)?;
            continue;
        }
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let is_named =
            |it: &&PathBuf| memmem::find(&bytes, it.as_os_str().as_encoded_bytes()).is_some();
        if let Some(folder) = folders.iter().find(is_named) {
            bail!(
                "{} names this machine's {}. If RUSTFLAGS is set, unset it: it replaces the flags \
                 that keep paths out",
                path.display(),
                folder.display()
            );
        }
    }
    Ok(())
}

#[test]
fn a_path_is_found_in_any_file_and_its_remapped_form_is_not() {
    let (site, folders) = (tempfile::tempdir().unwrap(), folders().unwrap());
    let module = site.path().join("version/module");
    project::make_folder(module.parent().unwrap()).unwrap();
    fs::write(&module, b"\xff/crates/index/bevy/src/lib.rs\0src/game.rs").unwrap();
    check_absent(site.path(), &folders).unwrap();
    let source = project::root().join("src/game.rs");
    fs::write(&module, [b"\xffpanic", source.as_os_str().as_encoded_bytes()].concat()).unwrap();
    let error = check_absent(site.path(), &folders).unwrap_err().to_string();
    assert!(error.contains("module names this machine's"), "{error}");
}
