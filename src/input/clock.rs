//! Passing time becomes an intent, while the player is there.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use lianliankan_duel::Duel;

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
    let is_racing = state.duelling().is_some_and(|duel| duel.next_event_in().is_some());
    let longest = match state.playing() {
        _ if !presence.is_here() => return,
        _ if state.has_beat() => LONGEST_TICK,
        Some(round) if round.is_timed() || returned => LONGEST_TICK,
        None if is_racing => LONGEST_TICK,
        _ if state.top_screen().is_board() => Duration::MAX,
        _ => return,
    };
    intents.push(Intent::Elapse(time.delta().min(longest)));
}

pub(super) fn keep_ticking(
    state: Res<GameState>,
    presence: Res<Presence>,
    mut pacer: ResMut<FramePacer>,
) {
    let next_event = state.duelling().and_then(Duel::next_event_in);
    if next_event.is_some() || state.playing().is_some_and(|it| it.is_timed() || it.ghost.is_some())
    {
        pacer.need(Tempo::Ticking);
    }
    if state.has_beat() && presence.is_here() || next_event.is_some_and(|wait| wait.as_secs() == 0)
    {
        pacer.need(Tempo::Moving);
    }
}
