//! The right to write the save, which one window has at a time. It is the system's lock on a file,
//! so a crash frees it. A window asks for it by writing its own name in a second file.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::{Inbox, SystemEvent, Ticker};

const LOCK: &str = "save.lock";
const CLAIM: &str = "save.claim";
const BETWEEN_LOOKS: Duration = Duration::from_millis(250);
/// A window that has not let go by then is frozen.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub(crate) struct Lock {
    folder: PathBuf,
    name: String,
    inbox: Inbox,
    held: Arc<Mutex<Option<(File, Ticker)>>>,
}

impl Lock {
    /// No other game may have the same `name`.
    pub(crate) fn new(folder: &Path, name: &str, inbox: Inbox) -> Self {
        Self { folder: folder.into(), name: name.into(), inbox, held: Arc::default() }
    }

    /// Says whether the game may write. Where there are no locks, it may.
    pub(crate) fn try_take(&self) -> bool {
        // A phone runs one copy of an app.
        if cfg!(any(target_os = "android", target_os = "ios")) {
            return true;
        }
        let (_, path) = (fs::create_dir_all(&self.folder), self.folder.join(LOCK));
        let created = File::options().write(true).create(true).truncate(false).open(&path);
        // Another user's file can still be locked.
        let Ok(file) = created.or_else(|_| File::open(path)) else { return true };
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return false;
        }
        self.claim();
        let (claim, name, inbox) = (self.folder.join(CLAIM), self.name.clone(), self.inbox.clone());
        let watch = Ticker::every(BETWEEN_LOOKS, move || {
            if fs::read_to_string(&claim).is_ok_and(|it| it.len() == name.len() && it != name) {
                inbox.post(SystemEvent::LockWanted);
            }
        });
        let _ = self.held.lock().map(|mut held| *held = Some((file, watch)));
        true
    }

    /// Asks the other window to let go. [`SystemEvent::LockTaken`] follows, whether it does or not.
    pub(crate) fn take(&self) {
        let lock = self.clone();
        thread::spawn(move || {
            let asked = Instant::now();
            lock.claim();
            while !lock.try_take() {
                if asked.elapsed() > PATIENCE && fs::remove_file(lock.folder.join(LOCK)).is_err() {
                    break;
                }
                thread::sleep(BETWEEN_LOOKS / 10);
            }
            lock.inbox.post(SystemEvent::LockTaken);
        });
    }

    pub(crate) fn release(&self) {
        let _ = self.held.lock().map(|mut held| *held = None);
    }

    fn claim(&self) {
        // On a full disk the last name must go all the same.
        let _ = fs::remove_file(self.folder.join(CLAIM));
        let _ = fs::write(self.folder.join(CLAIM), &self.name);
    }
}
