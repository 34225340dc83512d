//! Saves the career at every change, off the frame, for as long as this game has the lock.

pub(crate) mod clock_note;
mod crash_report;
mod saver;

use std::path::PathBuf;

use bevy::prelude::*;
pub(crate) use crash_report::{CRASH_REPORT, open_crash_report};
pub use saver::Saver;

use crate::phase::Phase;
use crate::platform::SystemEvent;
use crate::state::{GameEvent, GameState, Heard, Intent, IntentQueue, Presence, Request, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow_lock.before(Phase::Input), (autosave, ask_for_lock).in_set(Phase::Arrange)),
    );
}

/// Opens the save, or starts a new career with this seed.
pub(crate) fn start(app: &mut App, path: Option<PathBuf>, seed: u64) {
    let mut saver = Saver::new(path, seed, app.world());
    let first = saver.launch();
    app.insert_resource(saver).world_mut().resource_mut::<IntentQueue>().push(first);
}

fn follow_lock(
    mut heard: MessageReader<SystemEvent>,
    mut saver: ResMut<Saver>,
    mut intents: ResMut<IntentQueue>,
) {
    let mut is_wanted = saver.collect();
    for item in heard.read() {
        match item {
            SystemEvent::LockWanted => is_wanted = true,
            SystemEvent::LockTaken => {
                is_wanted = false;
                intents.push(saver.open());
            }
            _ => {}
        }
    }
    if is_wanted {
        intents.push(Intent::StepAside(None));
    }
}

fn ask_for_lock(mut requests: MessageReader<Request>, saver: Res<Saver>) {
    if requests.read().filter(|request| **request == Request::TakeLock).count() > 0 {
        saver.take_lock();
    }
}

fn autosave(
    mut events: MessageReader<GameEvent>,
    mut saver: ResMut<Saver>,
    state: Res<GameState>,
    presence: Res<Presence>,
) {
    use GameEvent::*;
    let changed = events.heard(|event| match event {
        Selected(_)
        | Released(_)
        | Refused { .. }
        | Frozen(..)
        | LowTime(_)
        | TryExplained
        | HintReady(_) => false,
        Cleared(..) | Shuffled(_) => {
            !matches!(state.top_screen(), Screen::Replay | Screen::Coach(_))
        }
        // Elsewhere a search is not worth a write of its own: the next move saves it.
        Assessed => state.offers_rewind(),
        _ => true,
    });
    if changed {
        saver.save(state.career());
        if state.top_screen() == Screen::Elsewhere {
            saver.close();
        } else if presence.is_leaving() {
            saver.flush();
        }
    }
}
