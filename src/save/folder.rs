//! The save files. A write goes to a draft, is synced, and only then takes the last save's
//! place, so a whole save is on disk at every moment.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use bevy::log::warn;
use lianliankan_career::Career;
use lianliankan_career::save::{self, SaveError};

/// The files of one career, newest first.
const DRAFT: &str = "new";
const CURRENT: &str = "llk";
const PREVIOUS: &str = "old";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Damaged,
    Newer,
    CannotWrite,
}

pub struct Folder {
    /// The save's path without its extension.
    stem: PathBuf,
}

pub struct Opened {
    pub folder: Folder,
    pub career: Option<Career>,
    pub trouble: Option<Trouble>,
}

impl Folder {
    pub fn open(path: PathBuf) -> Opened {
        let main = Self { stem: path.join("save") }.read();
        if main.trouble != Some(Trouble::Newer) {
            return main;
        }
        // A later release's files stay untouched, and this one keeps its own beside them.
        let own = Self { stem: path.join(format!("save-format-{}", save::VERSION)) }.read();
        Opened {
            folder: own.folder,
            trouble: own.trouble.or(main.trouble.filter(|_| own.career.is_none())),
            career: own.career.or(main.career),
        }
    }

    pub fn path(&self) -> &Path {
        self.stem.parent().unwrap_or(&self.stem)
    }

    pub fn write(&self, text: &str) -> io::Result<()> {
        fs::create_dir_all(self.path())?;
        let mut draft = File::create(self.file(DRAFT))?;
        draft.write_all(text.as_bytes())?;
        draft.sync_all()?;
        drop(draft);
        self.promote_draft()
    }

    fn promote_draft(&self) -> io::Result<()> {
        match fs::rename(self.file(CURRENT), self.file(PREVIOUS)) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => fs::rename(self.file(DRAFT), self.file(CURRENT))?,
        }
        // Not every system can sync a folder, and a draft left behind is read anyway.
        let _ = File::open(self.path()).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn read(self) -> Opened {
        let (mut career, mut trouble) = (None, None);
        let (mut damaged, mut from_draft) = (Vec::new(), false);
        for kind in [DRAFT, CURRENT, PREVIOUS] {
            let file = self.file(kind);
            let decoded = match read_up_to_limit(&file) {
                Err(error) if is_absent(&error) => continue,
                Err(error) => Err(error.to_string()),
                Ok(bytes) => match save::decode(&bytes) {
                    Err(SaveError::Newer(_)) => {
                        trouble = Some(Trouble::Newer);
                        continue;
                    }
                    decoded => decoded.map_err(|error| error.to_string()),
                },
            };
            match decoded {
                Ok(whole) if career.is_none() => {
                    (career, from_draft) = (Some(whole), kind == DRAFT)
                }
                // A draft cut short is just a write that the system interrupted.
                Err(why) if kind != DRAFT => damaged.push((file, why)),
                _ => {}
            }
        }
        if trouble.is_none() {
            for (file, why) in &damaged {
                self.set_aside(file, why);
                trouble = Some(Trouble::Damaged);
            }
            if from_draft {
                // Or the next write would begin by emptying the newest whole save.
                let _ = self.promote_draft();
            }
        }
        Opened { folder: self, career, trouble }
    }

    fn set_aside(&self, file: &Path, why: &str) {
        let mut names = (1..).map(|number| self.file(&format!("damaged-{number}")));
        let Some(aside) = names.find(|name| !name.exists()) else { return };
        match fs::rename(file, &aside) {
            Ok(()) => warn!("moved {} to {}: {why}", file.display(), aside.display()),
            Err(error) => warn!("cannot read {} ({why}) or move it: {error}", file.display()),
        }
    }

    fn file(&self, extension: &str) -> PathBuf {
        self.stem.with_extension(extension)
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn read_up_to_limit(file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(save::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
