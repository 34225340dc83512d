//! After a race, the ghost's moves can be watched.

use lianliankan_career::Round;

use super::{GameEvent, GameState, Screen, Side};

impl GameState {
    pub(super) fn start_watching(&mut self) -> Option<GameEvent> {
        let round = self.career.round().filter(|_| self.screens == [Screen::Result])?;
        self.watching = Some(round.ghost.as_ref()?.replay(self.deals.of(round.source)?));
        self.screens.push(Screen::Replay);
        Some(GameEvent::Dealt)
    }

    pub(super) fn watched(&self) -> Option<&Round> {
        Some(&self.watching.as_ref()?.round)
    }

    pub(super) fn play_ghost(&mut self) -> Option<GameEvent> {
        Some(GameEvent::Cleared(Side::One, self.watching.as_mut()?.play()?))
    }
}
