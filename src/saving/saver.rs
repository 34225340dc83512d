//! Holds the lock and the folder. Only the newest save waits its turn, so a burst of moves is one
//! write.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use chrono::Utc;
use lianliankan_career::{Career, Export};
use lianliankan_save::{Folder, Trouble, file};
use serde::{Deserialize, Serialize};

use crate::jobs::Job;
use crate::pacing::Waker;
use crate::platform::{DISK, Inbox, Lock, Worker};
use crate::state::Intent;

/// Android calls an app unresponsive after five seconds.
const FLUSH_PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SaveJob {
    pub folder: Folder,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Written {
    Whole,
    Failed(String),
    /// Another game has the folder now.
    Taken,
}

impl Job for SaveJob {
    type Output = Written;
    const NAME: &str = "save";
    const MUST_FINISH: bool = true;

    fn run(self, _: &dyn Fn() -> bool) -> Option<Written> {
        Some(match self.folder.write(DISK, &self.text) {
            Ok(()) => Written::Whole,
            Err(_) if self.folder.is_taken(DISK) => Written::Taken,
            Err(error) => Written::Failed(error.to_string()),
        })
    }
}

#[derive(Resource)]
pub struct Saver {
    /// `None` if the system has no place for a save.
    place: Option<(PathBuf, Lock)>,
    /// Tells this game from any other.
    name: String,
    /// For a new player.
    seed: u64,
    /// `None` while the game is open elsewhere.
    folder: Option<Folder>,
    worker: Worker<SaveJob>,
    waker: Waker,
    pub(super) last: Option<SaveJob>,
    /// What could not be written before another game took over.
    unsaved: Option<String>,
    unfinished: usize,
    writes: u64,
    is_failing: bool,
    /// What the player has yet to hear of.
    pub(crate) trouble: Option<Trouble>,
}

impl Saver {
    pub(super) fn new(path: Option<PathBuf>, seed: u64, world: &World) -> Self {
        let name = format!("{:016x}", RandomState::new().hash_one(Utc::now()));
        let inbox = world.resource::<Inbox>();
        let place = path.map(|path| (path.clone(), Lock::new(&path, &name, inbox.clone())));
        let (is_failing, waker) = (place.is_none(), world.resource::<Waker>().clone());
        let (folder, worker, last, unsaved, unfinished, writes, trouble) = default();
        Self {
            place,
            name,
            seed,
            folder,
            worker,
            waker,
            last,
            unsaved,
            unfinished,
            writes,
            is_failing,
            trouble,
        }
    }

    pub(super) fn launch(&mut self) -> Intent {
        match &self.place {
            Some((path, lock)) if !lock.try_take() => {
                Intent::StepAside(Folder::peek(DISK, path).map(|career| career.settings))
            }
            _ => self.open(),
        }
    }

    pub(super) fn take_lock(&self) {
        self.place.iter().for_each(|(_, lock)| lock.take());
    }

    /// For a game that has the lock.
    pub(super) fn open(&mut self) -> Intent {
        let career = self.place.as_ref().and_then(|(path, _)| {
            let opened = Folder::open(DISK, path, &self.name);
            opened.notes.iter().for_each(|note| warn!("{note}"));
            (self.folder, self.trouble) = (Some(opened.folder), opened.trouble);
            opened.career
        });
        let mut career = career.unwrap_or_else(|| Career::new(self.seed));
        if let Some(Ok(unsaved)) = self.unsaved.take().map(|text| file::decode(text.as_bytes())) {
            career.import(Export { settings: None, ..unsaved.career.into() });
        }
        Intent::Load(Box::new(career))
    }

    /// Finishes writing, and lets another game in.
    pub(super) fn close(&mut self) {
        self.flush();
        self.collect();
        if let Some(last) = self.last.take().filter(|_| self.is_failing) {
            self.unsaved = Some(last.text);
        }
        if let Some((folder, (_, lock))) = self.folder.take().zip(self.place.as_ref()) {
            folder.close(DISK);
            lock.release();
        }
    }

    pub(super) fn save(&mut self, career: &Career) {
        self.last =
            self.folder.clone().map(|folder| SaveJob { folder, text: file::encode(career) });
        self.unfinished = self.unfinished + self.last.iter().len() - self.worker.withdraw().len();
        self.worker.send(self.last.clone(), &self.waker);
    }

    /// Takes in the writes that have ended. Says whether another game has taken the folder.
    pub(super) fn collect(&mut self) -> bool {
        let mut is_taken = false;
        for written in self.worker.results() {
            self.unfinished -= 1;
            match written {
                Written::Whole => (self.is_failing, self.writes) = (false, self.writes + 1),
                // A full disk would otherwise be logged at every move.
                Written::Failed(_) if self.is_failing => {}
                Written::Failed(why) => {
                    warn!("cannot save: {why}");
                    self.is_failing = true;
                }
                Written::Taken => is_taken = true,
            }
        }
        is_taken
    }

    /// Waits until all that was handed in is on disk.
    pub fn flush(&self) {
        self.worker.wait(FLUSH_PATIENCE);
    }

    pub fn is_writing(&self) -> bool {
        self.unfinished > 0
    }

    /// Whether the last write to end did not keep the game.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    pub fn writes(&self) -> u64 {
        self.writes
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.close();
    }
}
