//! Searches each position that the kept line does not cover while the player thinks, so that a
//! hint seldom waits. A result is only remembered: it moves no tile.

use std::cell::Cell;

use bevy::prelude::*;
use lianliankan_rules::{SearchRequest, SearchResult};

use super::moves::is_past_saving;
use super::{GameEvent, GameState, Intent, Side};
use crate::jobs::Job;
use crate::pacing::Waker;
use crate::platform::Worker;

impl Job for SearchRequest {
    type Output = SearchResult;
    const NAME: &str = "search";

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<SearchResult> {
        self.run_unless(cancelled)
    }
}

/// The search under way, if any. There is one at a time, to spare the battery.
#[derive(Resource, Default)]
pub struct Search {
    worker: Worker<SearchRequest>,
    asked: Option<SearchRequest>,
}

impl Search {
    pub fn is_running(&self) -> bool {
        self.asked.is_some()
    }
}

impl GameState {
    /// What must be searched before this move, so that its outcome does not depend on timing.
    pub(super) fn search_for(&self, intent: &Intent) -> Option<SearchRequest> {
        let round = self.playing()?;
        match intent {
            Intent::Hint(_) | Intent::ShowPair if is_past_saving(round) => {
                round.game.rewind_search_needed()
            }
            Intent::Hint(_) | Intent::ShowPair => round.game.search_needed(),
            Intent::Rewind if round.can_retrace() => round.game.rewind_search_needed(),
            _ => None,
        }
    }
}

pub(super) fn ask(mut search: ResMut<Search>, state: Res<GameState>, waker: Res<Waker>) {
    let wanted =
        state.search_for(&Intent::Hint(Side::One)).or_else(|| state.search_for(&Intent::Rewind));
    if wanted != search.asked {
        search.worker.cancel();
        search.worker.send(wanted.clone(), &waker);
        search.asked = wanted;
    }
}

pub(super) fn collect(
    mut search: ResMut<Search>,
    mut state: ResMut<GameState>,
    mut events: MessageWriter<GameEvent>,
) {
    for result in search.worker.results() {
        state.career.learn(result);
        search.asked = None;
        events.write(GameEvent::Assessed);
    }
}

/// A frame that may be the last searches on the spot, so that waiting moves are saved. The
/// system must not be kept waiting, so the frame has an allowance, and what is left over waits.
#[derive(Default)]
pub(super) struct LastChance {
    polls: Cell<u32>,
}

impl LastChance {
    /// The solver polls about four times a millisecond.
    const POLLS: u32 = 200;

    /// Whether the move can now be made.
    pub(super) fn search_for(&self, intent: &Intent, state: &mut GameState) -> bool {
        let spent = || self.polls.replace(self.polls.get() + 1) >= Self::POLLS;
        while let Some(request) = state.search_for(intent) {
            let Some(result) = request.run_unless(&spent) else { return false };
            state.career.learn(result);
        }
        true
    }
}
