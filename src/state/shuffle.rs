//! A dead board shuffles itself, before the next move is looked at. One with ice, gates or stones
//! can take longer than a frame, and is left to the [`Dealer`](super::Dealer).

use bevy::prelude::*;
use lianliankan_rules::{Arrangement, Game};

use super::apply::{ApplyOne, apply_intent};
use super::{GameEvent, GameState, Screen, Side, Trace};

pub(super) fn plugin(app: &mut App) {
    let is_due = board_is_dead.or_else(|state: Res<GameState>| state.wants_shuffle);
    app.add_systems(ApplyOne, shuffle_board.run_if(is_due).after(apply_intent));
}

fn board_is_dead(state: Res<GameState>) -> bool {
    state.game_in_motion().is_some_and(|game| game.board().is_dead())
}

fn shuffle_board(
    mut state: ResMut<GameState>,
    mut events: MessageWriter<GameEvent>,
    mut trace: ResMut<Trace>,
) {
    let quick = state.to_shuffle().filter(|game| game.shuffle_is_quick());
    if let Some(event) = quick.and_then(Game::arrange).and_then(|it| state.rearrange(it)) {
        trace.event(&event, &state);
        events.write(event);
    }
}

impl GameState {
    pub(super) fn ask_for_shuffle(&mut self) -> Option<GameEvent> {
        if matches!(self.screens[..], [Screen::Play | Screen::Pause])
            && self.career.round()?.can_shuffle()
        {
            (self.screens, self.wants_shuffle) = (vec![Screen::Play], true);
        }
        None
    }

    pub(super) fn to_shuffle(&self) -> Option<&Game> {
        let is_asked_for = self.wants_shuffle && self.playing().is_some();
        self.game_in_motion().filter(|game| is_asked_for || game.board().is_dead())
    }

    pub(super) fn rearrange(&mut self, arrangement: Arrangement) -> Option<GameEvent> {
        self.to_shuffle()?;
        (self.selected, self.wants_shuffle) = ([None; 2], false);
        let is_done = match &mut self.watching {
            Some(replay) => replay.shuffle(arrangement),
            None => self.career.shuffle(arrangement),
        };
        is_done.then_some(GameEvent::Shuffled(Side::One))
    }

    /// The one that the player or the ghost is making moves in.
    fn game_in_motion(&self) -> Option<&Game> {
        self.watched().or(self.playing()).map(|round| &round.game)
    }
}
