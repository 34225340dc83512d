//! The folder that the save is kept in. One game writes to it at a time.

mod disk;
mod files;
mod side_files;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use disk::{Disk, FileSystem};
use files::Files;
use lianliankan_career::Career;
use serde::{Deserialize, Serialize};

use crate::file::{self, FORMAT, SaveError};

/// Names the game that opened the folder last. The platform's lock keeps others out, but is taken
/// from a frozen game, which must then write nothing when it thaws.
const OWNER: &str = "save.owner";
/// How long the clock has run since the save was written.
const CLOCK: &str = "save.clock";

/// Something that the player should hear of. Of several at once, the later one here is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    /// A later release wrote the save. It is left alone, and this release keeps its own.
    Newer,
    /// A round or another part of the save had a fault, and the rest was kept.
    PartLost,
    /// A file was torn or damaged, and is kept under another name.
    Damaged,
    /// The save cannot be read now. It is left alone, and is joined with this one once it can be.
    Unreadable,
}

/// The right to write. It is plain data, so that it can go to the thread that does.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Folder {
    /// The save's path without its extension.
    stem: PathBuf,
    owner: String,
    /// Whether the disk had room for the owner's name.
    is_named: bool,
}

#[derive(Debug)]
pub struct Opened {
    pub folder: Folder,
    /// All that could be read, if anything could.
    pub career: Option<Career>,
    pub trouble: Option<Trouble>,
    /// Details, for the log.
    pub notes: Vec<String>,
}

#[derive(Default)]
struct Report {
    trouble: Option<Trouble>,
    notes: Vec<String>,
}

impl Folder {
    /// The newest whole save, for a game that may not write.
    pub fn peek(disk: &dyn Disk, path: &Path) -> Option<Career> {
        Files { disk, stem: path.join("save") }.find().newest.map(|(save, _)| save.career)
    }

    /// Takes the folder over. No other game may have the same `owner`.
    pub fn open(disk: &dyn Disk, path: &Path, owner: &str) -> Opened {
        // On a full disk the last owner's name must go all the same.
        disk.remove(&path.join(OWNER));
        let is_named = disk.jot(&path.join(OWNER), owner.as_bytes()).is_ok();
        let (mut files, mut report) = (Files { disk, stem: path.join("save") }, Report::default());
        let mut found = files.find();
        let block = found.block.take();
        if let Some((trouble, why)) = block.clone() {
            files = side_files::of_format(disk, path, FORMAT);
            let side = files.find();
            // A later format is news only once.
            if side.newest.is_none() || trouble == Trouble::Unreadable {
                report.add(trouble, why);
            }
            files.tidy(&side, &mut report);
            found.newest = side.newest.or(found.newest);
        } else {
            files.tidy(&found, &mut report);
        }
        let (mut save, bytes) = found.newest.unzip();
        if let Some((save, time)) =
            save.as_mut().zip(bytes.and_then(|it| noted_time(disk, path, &it)))
        {
            save.career.elapse(time);
        }
        if block.is_none() {
            let folded;
            (save, folded) = side_files::fold(&files, save, &mut report);
            let is_new = |it: &&file::Save| it.format < FORMAT || !folded.is_empty();
            if save
                .as_ref()
                .filter(is_new)
                .is_none_or(|it| files.write(&file::encode(&it.career)).is_ok())
            {
                side_files::remove(&files, &folded);
            }
        }
        let folder = Self { stem: files.stem, owner: owner.into(), is_named };
        let Report { trouble, notes } = report;
        Opened { folder, career: save.map(|save| save.career), trouble, notes }
    }

    /// A browser's tabs hear of each other's writes late, but in order. So once the owner's name
    /// has gone, the next tab knows that it sees the last save.
    pub fn close(self, disk: &dyn Disk) {
        if !self.is_taken(disk) {
            disk.remove(&self.stem.with_file_name(OWNER));
        }
    }

    /// Whether another game has opened the folder since.
    pub fn is_taken(&self, disk: &dyn Disk) -> bool {
        let has_save =
            || matches!(disk.read(&self.stem.with_extension(files::CURRENT)), Ok(Some(_)));
        match disk.read(&self.stem.with_file_name(OWNER)) {
            // A full disk cuts the name short.
            Ok(Some(name)) if !self.is_named => !self.owner.as_bytes().starts_with(&name),
            Ok(Some(name)) => name != self.owner.as_bytes(),
            // The other has closed it too, unless the whole folder was emptied.
            Ok(None) => self.is_named && has_save(),
            Err(_) => false,
        }
    }

    /// Makes `text`, from [`file::encode`], the newest save.
    pub fn write(&self, disk: &dyn Disk, text: &str) -> io::Result<()> {
        if self.is_taken(disk) {
            return Err(io::Error::other("another game has taken the folder over"));
        }
        let (files, owner) =
            (Files { disk, stem: self.stem.clone() }, self.stem.with_file_name(OWNER));
        if self.is_named && matches!(disk.read(&owner), Ok(None)) {
            disk.write(&owner, self.owner.as_bytes())?;
        }
        let holds = |extension, text: Option<&str>| {
            files.read(extension).is_ok_and(|it| it.as_deref() == text.map(str::as_bytes))
        };
        if holds(files::CURRENT, Some(text)) && holds(files::NEW, None) {
            return Ok(());
        }
        files.write(text)
    }

    /// Notes that the clock of the game in this save has run on, so that a kill forgets none of it.
    pub fn note_time(&self, disk: &dyn Disk, save: &str, time: Duration) {
        if !self.is_taken(disk) {
            let note = format!("{} {}", mark(save.as_bytes()), time.as_millis());
            let _ = disk.jot(&self.stem.with_file_name(CLOCK), note.as_bytes());
        }
    }
}

fn noted_time(disk: &dyn Disk, folder: &Path, save: &[u8]) -> Option<Duration> {
    let note = String::from_utf8(disk.read(&folder.join(CLOCK)).ok()??).ok()?;
    note.strip_prefix(&mark(save))?.trim().parse().ok().map(Duration::from_millis)
}

/// Tells a save from any other.
fn mark(save: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(save))
}

impl Report {
    fn add(&mut self, trouble: Trouble, note: String) {
        self.trouble = self.trouble.max(Some(trouble));
        self.notes.push(note);
    }

    fn set_aside(
        &mut self,
        trouble: Trouble,
        path: &Path,
        why: &SaveError,
        kept: io::Result<PathBuf>,
    ) {
        let fate = match kept {
            Ok(aside) => format!("it is kept as {}", aside.display()),
            Err(error) => format!("it cannot be set aside: {error}"),
        };
        self.add(trouble, format!("{} has a fault ({why}), and {fate}", path.display()));
    }
}
