//! Saves the career at every change, off the frame.

mod crash_report;
mod writer;

use std::path::PathBuf;

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use chrono::Utc;
pub(crate) use crash_report::{CRASH_REPORT, open_crash_report};
use lianliankan_career::Career;
use lianliankan_store::Trouble;
pub use writer::SaveWriter;

use crate::pacing::Waker;
use crate::phase::Phase;
use crate::state::{GameEvent, GameState, Heard, Presence, SavedElsewhere, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<SaveProblem>().add_systems(
        Update,
        (collect.in_set(Phase::Input), (autosave, report_troubles).chain().in_set(Phase::Arrange)),
    );
}

/// Something the player should hear of, once.
#[derive(Message, Clone, Copy)]
pub(crate) struct SaveProblem(pub(crate) Trouble);

/// Reads the newest whole save, or starts a new career, and sets the writer to work.
pub fn open(app: &mut App, path: Option<PathBuf>, seed: Option<u64>) -> Career {
    let waker = app.world().resource::<Waker>().clone();
    let (writer, career) = SaveWriter::open(path, waker);
    app.insert_resource(writer);
    career.unwrap_or_else(|| Career::new(seed.unwrap_or_else(seed_from_time)))
}

pub fn seed_from_time() -> u64 {
    Utc::now().timestamp_nanos_opt().map_or(0, i64::cast_unsigned)
}

fn collect(writer: Res<SaveWriter>, mut elsewhere: ResMut<SavedElsewhere>) {
    elsewhere.0.extend(writer.take_merged());
}

fn autosave(
    mut events: MessageReader<GameEvent>,
    mut was_here: Local<bool>,
    writer: Res<SaveWriter>,
    state: Res<GameState>,
    presence: Res<Presence>,
) {
    use GameEvent::*;
    let changed = events.heard(|event| match event {
        Selected | Released | Refused { .. } | Frozen(_) | LowTime => false,
        Cleared(_) | Shuffled => state.top_screen() != Screen::Replay,
        // Elsewhere an answer is not worth a write of its own: the next move saves it.
        Assessed => state.offers_rewind(),
        _ => true,
    });
    // Saving also reads, and so finds what another game did in the meantime.
    let came_back = !std::mem::replace(&mut *was_here, presence.is_here()) && presence.is_here();
    if changed || came_back {
        writer.save(state.career().clone());
        if presence.is_leaving() {
            writer.flush();
        }
    }
}

fn report_troubles(
    mut problems: MessageWriter<SaveProblem>,
    mut told: Local<HashSet<Trouble>>,
    writer: Res<SaveWriter>,
) {
    let new = writer.take_troubles().into_iter().filter(|trouble| told.insert(*trouble));
    problems.write_batch(new.map(SaveProblem));
}
