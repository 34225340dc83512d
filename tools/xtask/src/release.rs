//! All that can be published from this machine, in one folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use crate::android::signing::KEYSTORE;
use crate::android::{self, abi};
use crate::shell::{Run, is_set, xtask};
use crate::{debian, listings, project};

/// The same source gives the same APK only with the same compiler.
pub const RUST: &str = "1.95.0";

pub fn run() -> Result<()> {
    let rust = Command::new("rustc").arg("--version").read()?;
    let remedy = format!("set RUSTUP_TOOLCHAIN={RUST}");
    ensure!(rust.split(' ').nth(1) == Some(RUST), "a release needs Rust {RUST}; {remedy}");
    let zip = debian::program("zip", "zip", "install Info-ZIP")?;
    debian::program("convert", "imagemagick", "install ImageMagick")?;
    let (dist, is_signed) = (project::root().join("dist"), is_set(KEYSTORE));
    let (release, stores) = (dist.join("release"), dist.join("listings"));
    project::empty_folder(&release)?;
    project::empty_folder(&stores)?;

    // An APK with a throwaway key could never be updated.
    let build = if is_signed { android::build } else { android::build_unsigned };
    for abi in abi::ALL {
        let apk = build("release", abi)?;
        for file in [apk.with_extension("map"), apk] {
            project::copy(&file, &release.join(file.strip_prefix(&dist)?))?;
        }
    }
    xtask(&["web"]).run()?;
    listings::gather(&stores)?;
    xtask(&["screenshots", "--app-store", "--out"]).arg(stores.join("screenshots")).run()?;
    listings::check_apple_screenshots(&stores.join("screenshots"))?;
    for (folder, name) in [(dist.join("web"), "site.zip"), (stores, "listings.zip")] {
        Command::new(&zip)
            .current_dir(folder)
            .arg("-qrX")
            .arg(release.join(name))
            .arg(".")
            .run()?;
    }

    project::write(&release.join("SHA256SUMS"), &checksums(&release)?)?;
    println!("Wrote {}", release.display());
    if !is_signed {
        println!("The APKs are unsigned. Set {} to sign them.", KEYSTORE);
    }
    Ok(())
}

/// As `sha256sum --check` reads them.
fn checksums(folder: &Path) -> Result<String> {
    let line = |file: PathBuf| {
        let sum = HEXLOWER.encode(&Sha256::digest(fs::read(&file)?));
        Ok(format!("{sum}  {}\n", file.file_name().context("a file has a name")?.display()))
    };
    project::list(folder)?.into_iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_checksum_line_is_as_sha256sum_writes_it() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.apk"), "abc").unwrap();
        let sum = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        assert_eq!(checksums(folder.path()).unwrap(), format!("{sum}  a.apk\n"));
    }

    #[test]
    fn the_workflows_and_the_recipe_pin_the_same_rust() {
        for file in
            [".github/workflows/phones.yml", ".github/workflows/web.yml", "android/fdroid.yml"]
        {
            assert!(project::read(&project::root().join(file)).unwrap().contains(RUST), "{file}");
        }
    }
}
