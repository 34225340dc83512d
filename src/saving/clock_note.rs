//! While the player thinks there is no frame and no save, so each second is noted beside the save.
//! Or a kill would give the thinking time back.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::Saver;
use super::saver::SaveJob;
use crate::phase::Phase;
use crate::platform::{DISK, Ticker};
use crate::state::{GameState, Presence};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_clock.in_set(Phase::Present));
}

#[derive(Default)]
struct Running {
    ticker: Option<Ticker>,
    /// The last save, and since when its clock has run.
    since: Arc<Mutex<Option<(SaveJob, Instant)>>>,
}

fn follow_clock(
    mut running: Local<Running>,
    saver: Res<Saver>,
    state: Res<GameState>,
    presence: Res<Presence>,
) {
    let Running { ticker, since } = &mut *running;
    let save = saver.last.as_ref().filter(|_| state.playing().is_some() && presence.is_here());
    if let Ok(mut since) = since.lock()
        && since.as_ref().map(|(noted, _)| &noted.text) != save.map(|save| &save.text)
    {
        *since = save.map(|save| (save.clone(), Instant::now()));
    }
    if save.is_none() {
        *ticker = None;
    } else if ticker.is_none() {
        let since = since.clone();
        *ticker = Some(Ticker::every(Duration::from_secs(1), move || {
            if let Some((save, start)) = since.lock().ok().and_then(|since| since.clone()) {
                save.folder.note_time(DISK, &save.text, start.elapsed());
            }
        }));
    }
}
