//! How soon the next frame is needed. A still screen needs none.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeSystems;

pub fn plugin(app: &mut App) {
    app.init_resource::<FramePacer>()
        .init_resource::<Waker>()
        .add_systems(First, begin_frame.after(TimeSystems));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tempo {
    /// No frame until something happens.
    #[default]
    Still,
    /// A frame a second, for a clock.
    Ticking,
    Moving,
}

#[derive(Resource, Default)]
pub struct FramePacer {
    tempo: Tempo,
    step: f32,
    /// The sum of all steps.
    animated: f64,
    alarm: Option<Duration>,
}

impl FramePacer {
    /// The fastest tempo that anything has asked for in this frame.
    pub fn tempo(&self) -> Tempo {
        self.tempo
    }

    pub fn need(&mut self, tempo: Tempo) {
        self.tempo = self.tempo.max(tempo);
    }

    /// The seconds that an animation should advance by. Asking keeps frames coming.
    pub fn step(&mut self) -> f32 {
        self.need(Tempo::Moving);
        self.step
    }

    /// The time that animations have been given, up to the start of this frame.
    pub(crate) fn animation_time(&self) -> f64 {
        self.animated
    }

    /// Asks for a frame after `time`, even if nothing else happens.
    pub(crate) fn wake_after(&mut self, time: Duration) {
        self.alarm = Some(self.alarm.map_or(time, |sooner| sooner.min(time)));
    }

    pub fn alarm(&self) -> Option<Duration> {
        self.alarm
    }
}

/// Lets another thread ask the idle event loop for a frame.
#[derive(Resource, Clone)]
pub struct Waker(pub Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn wake(&self) {
        (self.0)();
    }
}

impl Default for Waker {
    fn default() -> Self {
        Self(Arc::new(|| {}))
    }
}

fn begin_frame(mut pacer: ResMut<FramePacer>, time: Res<Time<Real>>) {
    // After a rest the last frame may be minutes old, and an animation would end as it began.
    let longest = if pacer.tempo == Tempo::Moving { 1.0 } else { 1.0 / 60.0 };
    let animated = pacer.animated + f64::from(pacer.step);
    *pacer = FramePacer { step: time.delta_secs().min(longest), animated, ..default() };
}
