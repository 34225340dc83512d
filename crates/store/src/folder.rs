//! The folder, locked and read for one open or one write.

use std::io;
use std::path::Path;

use lianliankan_career::{Career, Merged, save};

use crate::disk::Disk;
use crate::files::{BASE, CURRENT, Files, NEW, PREVIOUS, SPARE};
use crate::lock::PATIENCE;
use crate::read::{Block, Found};
use crate::report::{Report, Trouble};
use crate::strays::{self, Stray};

pub struct Folder {
    /// The files that a write goes to.
    files: Files,
    state: State,
}

enum State {
    /// The main save is the base, and nothing else is waiting.
    Unchanged,
    /// `career` is the main save with all the strays.
    Main { career: Option<Career>, found: Found, strays: Vec<Stray> },
    /// The main save must be left alone. `main` is what could be read of it.
    Side { found: Found, main: Option<Career> },
}

impl Folder {
    pub fn enter(
        disk: &'static dyn Disk,
        folder: &Path,
        base: Option<&str>,
        report: &mut Report,
    ) -> Self {
        disk.make_folder(folder);
        let files = Files::lock(disk, folder.join("save"), PATIENCE);
        let holds = |extension, text: Option<&str>| {
            files.read(extension).is_ok_and(|it| it.as_deref() == text.map(str::as_bytes))
        };
        // The usual write decodes nothing.
        let is_unchanged = base.is_some() && holds(CURRENT, base) && holds(NEW, None);
        if is_unchanged && !files.are_stuck() && !strays::exist(disk, folder) {
            return Self { files, state: State::Unchanged };
        }
        let mut found = files.tidy(report);
        match found.block.take() {
            None => Self::main(disk, folder, files, found, report),
            Some(block) => {
                drop(files);
                Self::side(disk, folder, found, block, report)
            }
        }
    }

    fn main(
        disk: &'static dyn Disk,
        folder: &Path,
        files: Files,
        found: Found,
        report: &mut Report,
    ) -> Self {
        let mut career = found.newest.as_ref().map(|save| save.career.clone());
        // A format 1 game that was already running has written over ours.
        if let Some(theirs) = found.newest.as_ref().filter(|_| is_earlier(&found))
            && let Some(mut ours) = files.recover(SPARE).filter(|it| it.version > theirs.version)
        {
            ours.career.merge_once(&theirs.career, files.career(BASE).as_ref());
            career = Some(ours.career);
        }
        let find = |version| Stray::find(disk, folder, version, report);
        let strays: Vec<_> = (1..=save::VERSION).filter_map(find).collect();
        let career = strays.iter().fold(career, |career, stray| Some(stray.merge_into(career)));
        Self { files, state: State::Main { career, found, strays } }
    }

    fn side(
        disk: &'static dyn Disk,
        folder: &Path,
        main: Found,
        block: Block,
        report: &mut Report,
    ) -> Self {
        let files = Files::lock(disk, strays::stem(folder, save::VERSION), PATIENCE);
        let found = files.tidy(report);
        match block {
            Block::Unreadable(why) => report.add(Trouble::Unreadable, why),
            Block::Newer if found.newest.is_none() => {
                report.add(Trouble::Newer, format!("{} has a later format", folder.display()));
            }
            Block::Newer | Block::Stuck => {}
        }
        Self { files, state: State::Side { found, main: main.newest.map(|save| save.career) } }
    }

    /// The career to open.
    pub fn career(self) -> Option<Career> {
        match self.state {
            State::Unchanged => self.files.career(CURRENT),
            State::Main { career, .. } => career,
            State::Side { found, main } => found.newest.map(|save| save.career).or(main),
        }
    }

    pub fn reconcile(&self, mine: &Career, base: Option<&str>) -> Option<Merged> {
        let (theirs, found) = match &self.state {
            State::Unchanged => return None,
            State::Main { career, found, .. } => (career.as_ref()?, found),
            State::Side { found, .. } => (&found.newest.as_ref()?.career, found),
        };
        let base = base.and_then(|text| save::decode(text.as_bytes()).ok());
        // A save from before the base must not take the game back there.
        let older = found.newest.as_ref().filter(|_| found.fell_back && base.is_some());
        mine.reconcile(theirs, older.map(|save| &save.career).or(base.as_ref()))
    }

    /// For a write that has merged nothing, and so must remove nothing.
    pub fn leaving_strays(mut self) -> Self {
        if let State::Main { strays, .. } = &mut self.state {
            strays.clear();
        }
        self
    }

    /// Says whether the save changed.
    pub fn save(self, text: &str, base: Option<&str>) -> io::Result<bool> {
        let files = &self.files;
        let commit = |last_to| match files.read(CURRENT) {
            Ok(Some(bytes)) if bytes == text.as_bytes() => Ok(false),
            _ => files.commit(text, last_to).map(|()| true),
        };
        match &self.state {
            State::Unchanged => commit(PREVIOUS),
            State::Main { found, strays, .. } => {
                let wrote = commit(if is_earlier(found) { BASE } else { PREVIOUS })?;
                if is_earlier(found) {
                    // An earlier release would start from it, and its games would count twice.
                    files.remove(&[PREVIOUS]);
                }
                strays.iter().for_each(Stray::settle);
                Ok(wrote)
            }
            State::Side { found: Found { block: Some(_), .. }, .. } => {
                Err(io::Error::other("its files are locked, unreadable or of a later format"))
            }
            State::Side { found, .. } => {
                if found.newest.is_none() && !found.fell_back {
                    files.remove(&[BASE]);
                    base.map_or(Ok(()), |base| files.put(BASE, base.as_bytes()))?;
                }
                commit(PREVIOUS)
            }
        }
    }
}

fn is_earlier(found: &Found) -> bool {
    found.newest.as_ref().is_some_and(|save| save.version < save::VERSION)
}
