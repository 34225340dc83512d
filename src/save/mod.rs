//! Saves the career at every change, on a thread of its own.

mod folder;
mod scribe;

use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use bevy::prelude::*;
pub use folder::{Folder, Trouble};
use lianliankan_career::Career;
pub use scribe::Scribe;

use crate::Phase;
use crate::input::Presence;
use crate::pace::Waker;
use crate::table::{Happening, Heard, Table};

pub fn plugin(app: &mut App) {
    app.add_message::<SaveTrouble>().add_systems(Update, autosave.in_set(Phase::Arrange));
}

/// Something the player should hear of, once.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct SaveTrouble(pub Trouble);

/// Reads the newest whole save, or starts a new career, and sets the scribe to work.
pub fn open(app: &mut App, path: Option<PathBuf>, seed: Option<u64>) -> Career {
    let (folder, career, trouble) = path.map(Folder::open).map_or_else(
        || (None, None, None),
        |opened| (Some(opened.folder), opened.career, opened.trouble),
    );
    app.world_mut().write_message_batch(trouble.map(SaveTrouble));
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Scribe::start(folder, waker));
    career.unwrap_or_else(|| Career::new(seed.unwrap_or_else(seed_from_time)))
}

pub fn seed_from_time() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_nanos() as u64)
}

fn autosave(
    mut happenings: MessageReader<Happening>,
    mut troubles: MessageWriter<SaveTrouble>,
    mut warned: Local<bool>,
    scribe: Res<Scribe>,
    table: Res<Table>,
    presence: Res<Presence>,
) {
    use Happening::*;
    let changes =
        |it: &Happening| !matches!(it, Selected | Released | Refused { .. } | Assessed | LowTime);
    if happenings.heard(changes) {
        scribe.save(table.career().clone());
        if presence.is_leaving() {
            scribe.flush();
        }
    }
    if !*warned && scribe.has_failed() {
        *warned = true;
        troubles.write(SaveTrouble(Trouble::CannotWrite));
    }
}
