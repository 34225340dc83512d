//! The screen stays on while a board is being studied, and only then.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::pacing::FramePacer;
use crate::phase::Phase;
use crate::state::{GameState, Presence};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeepScreenOn>().add_systems(Update, decide.in_set(Phase::Arrange));
}

/// After this long with no touch, the phone has probably been put down.
const PATIENCE: Duration = Duration::from_secs(5 * 60);

#[derive(Resource, Default, PartialEq)]
pub struct KeepScreenOn(pub bool);

fn decide(
    mut events: MessageReader<WindowEvent>,
    mut last_touch: Local<Duration>,
    mut keep_on: ResMut<KeepScreenOn>,
    mut pacer: ResMut<FramePacer>,
    state: Res<GameState>,
    presence: Res<Presence>,
    time: Res<Time<Real>>,
) {
    use WindowEvent::{KeyboardInput, MouseButtonInput, TouchInput};
    let is_touch = |event: &&WindowEvent| {
        matches!(event, TouchInput(_) | MouseButtonInput(_) | KeyboardInput(_))
    };
    // Coming back to the game counts as a touch.
    if events.read().filter(is_touch).count() > 0 || presence.is_changed() {
        *last_touch = time.elapsed();
    }
    let left = (*last_touch + PATIENCE).saturating_sub(time.elapsed());
    let on = (state.top_screen().is_board() || state.has_beat())
        && presence.is_here()
        && !left.is_zero();
    if on {
        pacer.wake_after(left);
    }
    keep_on.set_if_neq(KeepScreenOn(on));
}
