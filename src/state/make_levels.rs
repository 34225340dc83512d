//! Makes the endless levels that the player may start next, so that starting one holds up no frame.

use bevy::prelude::*;
use lianliankan_career::ReadyLevel;
use serde::{Deserialize, Serialize};

use super::GameState;
use crate::jobs::Job;
use crate::pacing::Waker;
use crate::platform::Worker;

#[derive(Serialize, Deserialize)]
pub(crate) struct LevelJob(usize);

impl Job for LevelJob {
    type Output = Option<ReadyLevel>;
    const NAME: &str = "level";

    fn run(self, _: &dyn Fn() -> bool) -> Option<Self::Output> {
        Some(ReadyLevel::make(self.0))
    }
}

#[derive(Resource, Default)]
pub(super) struct LevelMaker {
    worker: Worker<LevelJob>,
    is_busy: bool,
}

pub(super) fn make_levels(
    mut maker: ResMut<LevelMaker>,
    mut state: ResMut<GameState>,
    waker: Res<Waker>,
) {
    // A browser starts a worker when it is first asked, and most players need none.
    if maker.is_busy {
        for level in maker.worker.results().into_iter().flatten() {
            // Nothing that is shown or saved changes.
            state.bypass_change_detection().career.keep_ready(level);
            maker.is_busy = false;
        }
    }
    if let Some(number) = state.career.level_to_make().filter(|_| !maker.is_busy) {
        maker.worker.send([LevelJob(number)], &waker);
        maker.is_busy = true;
    }
}
