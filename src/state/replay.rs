//! After a race, the ghost's moves can be watched, at a steady beat.

use std::time::Duration;

use lianliankan_career::Round;
use lianliankan_career::race::{Replay, Step};

use super::{GameEvent, GameState, Screen};

/// Long enough for a line and a slide.
const BEAT: Duration = Duration::from_millis(900);

pub(super) struct Watching {
    replay: Replay,
    waited: Duration,
}

impl GameState {
    pub(super) fn start_watching(&mut self) -> Option<GameEvent> {
        let replay = self.career.round()?.replay()?;
        self.watching = Some(Watching { replay, waited: Duration::ZERO });
        self.screens.push(Screen::Replay);
        Some(GameEvent::Dealt)
    }

    pub(super) fn watched(&self) -> Option<&Round> {
        Some(self.watching.as_ref()?.replay.round())
    }

    /// Whether the ghost that is being watched has moves left.
    pub(crate) fn is_replaying(&self) -> bool {
        let has_more = self.watching.as_ref().is_some_and(|it| !it.replay.is_over());
        has_more && self.top_screen() == Screen::Replay
    }

    pub(super) fn watch(&mut self, time: Duration) -> Option<GameEvent> {
        let Watching { replay, waited } = self.watching.as_mut()?;
        *waited = waited.saturating_add(time);
        if *waited < BEAT {
            return None;
        }
        *waited = Duration::ZERO;
        Some(match replay.step()? {
            Step::Moved(made) => GameEvent::Cleared(made),
            _ => GameEvent::Shuffled,
        })
    }
}
