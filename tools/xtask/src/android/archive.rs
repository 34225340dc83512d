//! The APK as a zip file, with nothing in it of when or by whom it was built.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, UNIX_EPOCH};

use anyhow::Result;

use super::sdk;
use crate::debian;
use crate::shell::Run;

/// The start of 1980 in UTC, where a zip file's dates begin.
const EARLIEST: Duration = Duration::from_secs(315_532_800);

pub struct Archiver {
    zip: PathBuf,
    zipalign: PathBuf,
}

impl Archiver {
    pub fn find() -> Result<Self> {
        let zip = debian::program("zip", "zip", "install Info-ZIP")?;
        Ok(Self { zip, zipalign: sdk::build_tool("zipalign", "zipalign")? })
    }

    /// Adds files by their paths in `folder`, and overwrites their times and modes to do so.
    pub fn add(&self, archive: &Path, folder: &Path, files: &[&str]) -> Result<()> {
        for name in files {
            let file = File::options().write(true).open(folder.join(name))?;
            file.set_modified(UNIX_EPOCH + EARLIEST)?;
            #[cfg(unix)]
            file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o644))?;
        }
        let mut zip = Command::new(&self.zip);
        zip.current_dir(folder).env("TZ", "UTC").env_remove("ZIP").env_remove("ZIPOPT");
        zip.arg("-qX").arg(archive).args(files).run()
    }

    /// Zopfli takes a minute or two, and saves about 4%.
    pub fn align(&self, from: &Path, to: &Path, with_zopfli: bool) -> Result<()> {
        let mut zipalign = Command::new(&self.zipalign);
        zipalign.env("TZ", "UTC").args(with_zopfli.then_some("-z")).arg("4").args([from, to]).run()
    }
}
