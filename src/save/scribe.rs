//! The thread that writes saves. Only the newest career waits for it, so a burst of moves is
//! one write.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use lianliankan_career::{Career, save};

use super::Folder;
use crate::pace::Waker;

/// Well short of the five seconds after which Android calls an app unresponsive.
const FLUSH_PATIENCE: Duration = Duration::from_secs(3);

#[derive(Resource)]
pub struct Scribe(Arc<Desk>);

#[derive(Default)]
struct Desk {
    tray: Mutex<Tray>,
    changed: Condvar,
}

#[derive(Default)]
struct Tray {
    waiting: Option<Career>,
    writing: bool,
    writes: u64,
    failed: bool,
    closed: bool,
}

impl Scribe {
    pub fn start(folder: Option<Folder>, waker: Waker) -> Self {
        let desk = Arc::new(Desk::default());
        let shared = desk.clone();
        let spawn = |folder| {
            thread::Builder::new().name("save".into()).spawn(move || shared.work(&folder, &waker))
        };
        if !matches!(folder.map(spawn), Some(Ok(_))) {
            *desk.tray() = Tray { failed: true, closed: true, ..default() };
        }
        Self(desk)
    }

    pub fn save(&self, career: Career) {
        self.0.tray().waiting = Some(career);
        self.0.changed.notify_all();
    }

    /// Waits until all that was handed in is on disk.
    pub fn flush(&self) {
        let busy = |tray: &mut Tray| !tray.closed && (tray.writing || tray.waiting.is_some());
        drop(self.0.changed.wait_timeout_while(self.0.tray(), FLUSH_PATIENCE, busy));
    }

    pub fn has_failed(&self) -> bool {
        self.0.tray().failed
    }

    /// How many times the file has been written.
    pub fn writes(&self) -> u64 {
        self.0.tray().writes
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.flush();
        self.0.tray().closed = true;
        self.0.changed.notify_all();
    }
}

impl Desk {
    fn tray(&self) -> MutexGuard<'_, Tray> {
        self.tray.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next(&self) -> Option<Career> {
        let idle = |tray: &mut Tray| tray.waiting.is_none() && !tray.closed;
        let mut tray = self.changed.wait_while(self.tray(), idle).ok()?;
        tray.writing = true;
        tray.waiting.take()
    }

    fn work(&self, folder: &Folder, waker: &Waker) {
        let mut on_disk = String::new();
        while let Some(career) = self.next() {
            let text = save::encode(&career);
            // Walking through the menus changes nothing that is saved.
            let outcome = (text != on_disk).then(|| folder.write(&text));
            let mut tray = self.tray();
            match outcome {
                Some(Ok(())) => (on_disk, tray.writes) = (text, tray.writes + 1),
                Some(Err(error)) if !tray.failed => {
                    warn!("cannot save in {}: {error}", folder.path().display());
                    tray.failed = true;
                    waker.wake();
                }
                _ => {}
            }
            tray.writing = false;
            self.changed.notify_all();
        }
    }
}
