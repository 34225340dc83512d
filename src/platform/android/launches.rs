//! Keeps the [`History`] of backends on disk as a launch goes on.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;

use super::signals;
use super::workarounds::old_vulkan;
use crate::platform::backend::{Backend, History};

/// This launch, until its first frame.
static LAUNCH: Mutex<Option<Launch>> = Mutex::new(None);

struct Launch {
    file: HistoryFile,
    before: History,
    now: History,
}

fn launch() -> MutexGuard<'static, Option<Launch>> {
    LAUNCH.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn usual_backend(env: &mut Env, activity: &JObject) -> Result<Backend> {
    Ok(if old_vulkan::is_trusted(env, activity)? { Backend::Vulkan } else { Backend::Gl })
}

/// Gives the history of earlier launches.
pub fn begin() -> History {
    let file = HistoryFile::in_folder(&super::data_dir().unwrap_or_default());
    let before = file.read();
    *launch() = Some(Launch { file, before, now: before });
    before
}

/// Before its driver runs.
pub fn note_backend(backend: Backend) {
    if let Some(Launch { file, before, now }) = &mut *launch() {
        *now = before.trying(backend);
        file.write(*now);
        signals::HISTORY.prepare(&file.path, &now.crashed().text(&file.setup));
    }
}

/// A launch that the player leaves, with the game still answering, is not held against the backend.
pub fn note_pause(is_paused: bool) {
    if let Some(Launch { file, before, now }) = &*launch() {
        file.write(if is_paused { *before } else { *now });
    }
}

pub fn note_frame() {
    if let Some(Launch { file, now, .. }) = launch().take() {
        file.write(now.drawn());
    }
}

pub fn switch_backend(folder: &Path, usual: Option<Backend>) {
    let file = HistoryFile::in_folder(folder);
    file.write(file.read().switched(usual));
}

struct HistoryFile {
    path: PathBuf,
    setup: String,
}

impl HistoryFile {
    fn in_folder(folder: &Path) -> Self {
        let setup = format!("{} on {}", env!("CARGO_PKG_VERSION"), super::device());
        Self { path: folder.join("renderer.txt"), setup }
    }

    fn read(&self) -> History {
        History::read(&fs::read_to_string(&self.path).unwrap_or_default(), &self.setup)
    }

    /// Without the file, each launch only starts afresh.
    fn write(&self, history: History) {
        // Other threads run on while a crash's message is shown.
        if signals::has_blamed_backend() {
            return;
        }
        let draft = self.path.with_extension("new");
        let _ = self.path.parent().map(fs::create_dir_all);
        let _ = fs::write(&draft, history.text(&self.setup))
            .and_then(|()| fs::rename(&draft, &self.path));
    }
}
