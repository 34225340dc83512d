//! One save and the copies round it. A write is whole under a name of its own before it takes the
//! last save's place, so there is a whole save at every moment.

use std::io;
use std::path::PathBuf;

use super::disk::{Disk, is_absent};
use super::{Report, Trouble};
use crate::file::{self, Save, SaveError};

/// The extensions of the saves, newest first.
pub const NEW: &str = "new";
pub const CURRENT: &str = "llk";
pub const PREVIOUS: &str = "old";

pub struct Files<'a> {
    pub disk: &'a dyn Disk,
    /// Their path without its extension.
    pub stem: PathBuf,
}

#[derive(Default)]
pub struct Found {
    /// The newest whole save, and its bytes.
    pub newest: Option<(Save, Vec<u8>)>,
    /// Why the files must be left alone.
    pub block: Option<(Trouble, String)>,
    is_unfinished: bool,
    damaged: Vec<(&'static str, SaveError)>,
}

impl Files<'_> {
    pub fn path(&self, extension: &str) -> PathBuf {
        self.stem.with_extension(extension)
    }

    pub fn read(&self, extension: &str) -> io::Result<Option<Vec<u8>>> {
        self.disk.read(&self.path(extension))
    }

    /// The save in one file, if it holds one.
    pub fn save_in(&self, extension: &str) -> Option<Save> {
        file::decode(&self.read(extension).ok()??).ok()
    }

    /// Makes `text` the newest save.
    pub fn write(&self, text: &str) -> io::Result<()> {
        self.disk.write(&self.path(NEW), text.as_bytes())?;
        // It counts from here on, since a `NEW` that is left behind is read first.
        let _ = self.finish_write();
        Ok(())
    }

    fn finish_write(&self) -> io::Result<()> {
        if self.read(PREVIOUS).is_ok() {
            match self.disk.rename(&self.path(CURRENT), &self.path(PREVIOUS)) {
                Err(error) if !is_absent(&error) => return Err(error),
                _ => {}
            }
        }
        self.disk.rename(&self.path(NEW), &self.path(CURRENT))
    }

    /// Changes no file.
    pub fn find(&self) -> Found {
        let mut found = Found::default();
        for extension in [NEW, CURRENT, PREVIOUS] {
            let path = self.path(extension);
            let bytes = match self.read(extension) {
                Ok(Some(bytes)) => bytes,
                // One that is older than a whole save holds nothing more.
                Err(error) if found.newest.is_none() || extension == CURRENT => {
                    let why = format!("cannot read {}: {error}", path.display());
                    found.block.get_or_insert((Trouble::Unreadable, why));
                    continue;
                }
                _ => continue,
            };
            match (file::decode(&bytes), &mut found.newest) {
                (Err(why @ SaveError::Newer(_)), _) => {
                    found.block = Some((Trouble::Newer, format!("{}: {why}", path.display())));
                }
                (Ok(save), None) => {
                    (found.newest, found.is_unfinished) = (Some((save, bytes)), extension == NEW);
                }
                (Ok(older), Some((newest, _))) if newest.fault.is_some() => {
                    newest.career.progress.add(&older.career.progress);
                }
                (Ok(_), Some(_)) => {}
                // Format 1 wrote straight to this file, so it may be a write that was cut short.
                (Err(_), _) if extension == NEW => {}
                (Err(why), _) => found.damaged.push((extension, why)),
            }
        }
        found
    }

    /// Sets the faulty files aside, and finishes a write that was cut short.
    pub fn tidy(&self, found: &Found, report: &mut Report) {
        for (extension, why) in &found.damaged {
            let (path, aside) = (self.path(extension), self.place_aside(None));
            let kept = self.disk.rename(&path, &aside).map(|()| aside);
            report.set_aside(Trouble::Damaged, &path, why, kept);
        }
        if let Some((Save { fault: Some(why), .. }, bytes)) = &found.newest {
            let aside = self.place_aside(Some(bytes));
            let kept = self.disk.write(&aside, bytes).map(|()| aside);
            report.set_aside(Trouble::PartLost, &self.path(CURRENT), why, kept);
        }
        if found.is_unfinished {
            let _ = self.finish_write();
        }
    }

    /// The first name that is free, or that has these very bytes already.
    fn place_aside(&self, bytes: Option<&Vec<u8>>) -> PathBuf {
        let names = (1..=u16::MAX).map(|number| format!("damaged-{number}"));
        let serves =
            |name: &String| self.read(name).is_ok_and(|it| it.is_none() || it.as_ref() == bytes);
        self.path(&{ names }.find(serves).unwrap_or("damaged".into()))
    }
}
