//! Passing time becomes an intent, while the player is there.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::pacing::{FramePacer, Tempo};
use crate::state::{GameState, Intent, IntentQueue, Presence};

/// A timed board gets a frame each second, so a longer gap means that the machine slept.
const LONGEST_TICK: Duration = Duration::from_secs(2);

/// Runs before the frame's events are read: the time since the last frame came before them.
pub(super) fn count_time(
    mut events: MessageReader<WindowEvent>,
    presence: Res<Presence>,
    state: Res<GameState>,
    time: Res<Time<Real>>,
    mut intents: ResMut<IntentQueue>,
) {
    // Android may hold back the news that the player left until they return.
    let is_return = |it: &&WindowEvent| matches!(it, WindowEvent::WindowFocused(it) if it.focused);
    let returned = events.read().filter(is_return).count() > 0;
    if state.is_replaying() && presence.is_here() {
        intents.push(Intent::Elapse(time.delta()));
    }
    let Some(round) = state.playing().filter(|_| presence.is_here()) else { return };
    let longest = if round.source().is_timed() || returned { LONGEST_TICK } else { Duration::MAX };
    intents.push(Intent::Elapse(time.delta().min(longest)));
}

pub(super) fn keep_ticking(
    state: Res<GameState>,
    presence: Res<Presence>,
    mut pacer: ResMut<FramePacer>,
) {
    if state.playing().is_some_and(|round| round.source().is_timed() || round.ghost().is_some()) {
        pacer.need(Tempo::Ticking);
    }
    if state.is_replaying() && presence.is_here() {
        pacer.need(Tempo::Moving);
    }
}
