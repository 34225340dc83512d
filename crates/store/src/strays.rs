//! Progress that is not yet in the main save.

use std::path::{Path, PathBuf};
use std::time::Duration;

use lianliankan_career::{Career, save};

use crate::disk::Disk;
use crate::files::{BASE, CURRENT, Files, NEW, PREVIOUS, SPARE};
use crate::lock::PATIENCE;
use crate::read::{Block, Save};
use crate::report::{Report, Trouble};

/// Where a release of this format saves while it must leave the main save alone.
pub fn stem(folder: &Path, version: u32) -> PathBuf {
    folder.join(format!("save-format-{version}"))
}

pub fn exist(disk: &dyn Disk, folder: &Path) -> bool {
    (1..=save::VERSION).any(|version| Files::exist(disk, &stem(folder, version)))
}

/// The save in one format's side files.
pub struct Stray {
    files: Files,
    save: Save,
    is_ours: bool,
}

impl Stray {
    pub fn find(
        disk: &'static dyn Disk,
        folder: &Path,
        version: u32,
        report: &mut Report,
    ) -> Option<Self> {
        let (stem, is_ours) = (stem(folder, version), version == save::VERSION);
        let patience = if is_ours { PATIENCE } else { Duration::ZERO };
        let files = Files::exist(disk, &stem).then(|| Files::lock(disk, stem, patience))?;
        // An earlier release may be writing its files now, and format 1 takes no lock.
        let found = if is_ours { files.tidy(report) } else { files.look() };
        match found.block {
            None => return Some(Self { files, save: found.newest?, is_ours }),
            Some(Block::Unreadable(why)) => report.add(Trouble::Unreadable, why),
            Some(Block::Newer | Block::Stuck) => {}
        }
        None
    }

    pub fn merge_into(&self, career: Option<Career>) -> Career {
        let Some(mut career) = career else { return self.save.career.clone() };
        career.merge_once(&self.save.career, self.files.career(BASE).as_ref());
        career
    }

    /// Call it once the main save holds this one. If it is cut short, that save's memory of what
    /// it took in keeps the games from being counted again.
    pub fn settle(&self) {
        if self.is_ours {
            self.files.remove(&[PREVIOUS, CURRENT, NEW, SPARE, BASE]);
        } else if self.files.read(BASE).ok().flatten().as_ref() != Some(&self.save.bytes) {
            // The earlier release goes on using its files.
            let _ = self.files.put(BASE, &self.save.bytes);
        }
    }
}
