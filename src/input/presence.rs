//! Whether the player is there. The clock runs only while they are.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent};

use crate::pace::{Pace, Tempo};
use crate::table::{Intent, Intents, Table};

/// A timed board gets a frame each second, so a longer gap means that the machine slept.
const LONGEST_TICK: Duration = Duration::from_secs(2);

#[derive(Resource, Default)]
pub struct Presence {
    unfocused: bool,
    suspended: bool,
    closing: bool,
}

impl Presence {
    pub fn is_here(&self) -> bool {
        !self.unfocused && !self.is_leaving()
    }

    /// Whether this frame may be the last.
    pub fn is_leaving(&self) -> bool {
        self.suspended || self.closing
    }

    pub(super) fn follow(&mut self, event: &WindowEvent) -> Option<Intent> {
        let (flag, gone) = match event {
            WindowEvent::WindowFocused(window) => (&mut self.unfocused, !window.focused),
            WindowEvent::AppLifecycle(AppLifecycle::Suspended) => (&mut self.suspended, true),
            WindowEvent::AppLifecycle(AppLifecycle::Running) => (&mut self.suspended, false),
            WindowEvent::WindowCloseRequested(_) => (&mut self.closing, true),
            _ => return None,
        };
        *flag = gone;
        gone.then_some(Intent::Interrupt)
    }

    /// A window can be played without ever being told that it has the focus.
    pub(super) fn notice_player(&mut self) {
        self.unfocused = false;
    }
}

/// Runs before the frame's events are read: the time since the last frame came before them.
pub fn count_time(
    mut events: MessageReader<WindowEvent>,
    presence: Res<Presence>,
    table: Res<Table>,
    time: Res<Time<Real>>,
    mut intents: ResMut<Intents>,
) {
    // Android may hold back the news that the player left until they return.
    let is_return = |it: &&WindowEvent| matches!(it, WindowEvent::WindowFocused(it) if it.focused);
    let returned = events.read().filter(is_return).count() > 0;
    let Some(round) = table.playing().filter(|_| presence.is_here()) else { return };
    let longest = if round.origin().is_timed() || returned { LONGEST_TICK } else { Duration::MAX };
    intents.push_back(Intent::Elapse(time.delta().min(longest)));
}

pub fn keep_clock_ticking(table: Res<Table>, mut pace: ResMut<Pace>) {
    if table.playing().is_some_and(|round| round.origin().is_timed()) {
        pace.need(Tempo::Ticking);
    }
}
