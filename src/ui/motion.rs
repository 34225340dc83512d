//! Tweens, and the ways in which widgets come on screen.

use bevy::prelude::*;
use lianliankan_sound::Sound;

use super::UiContext;
use crate::feedback::FeedbackWriter;
use crate::pacing::FramePacer;
use crate::phase::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (appear, count_up).in_set(Phase::Animate));
}

pub mod ease {
    use bevy::prelude::*;

    pub fn out(t: f32) -> f32 {
        EaseFunction::CubicOut.sample_clamped(t)
    }

    pub fn in_out(t: f32) -> f32 {
        EaseFunction::SmoothStep.sample_clamped(t)
    }

    /// Goes a little too far and comes back.
    pub fn spring(t: f32) -> f32 {
        EaseFunction::BackOut.sample_clamped(t)
    }
}

/// A stretch of time that may begin with a wait. The default one is over.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tween {
    age: f32,
    length: f32,
}

impl Tween {
    pub fn new(wait: f32, length: f32) -> Self {
        Self { age: -wait, length }
    }

    /// Moves on by a frame, and returns the progress.
    pub fn advance(&mut self, pacer: &mut FramePacer) -> f32 {
        if !self.is_over() {
            self.age += pacer.step();
        }
        self.progress()
    }

    pub fn progress(&self) -> f32 {
        if self.is_over() { 1.0 } else { (self.age / self.length).max(0.0) }
    }

    /// The seconds since the wait ended.
    pub fn age(&self) -> f32 {
        self.age.max(0.0)
    }

    pub fn is_waiting(&self) -> bool {
        self.age <= 0.0 && !self.is_over()
    }

    pub fn is_over(&self) -> bool {
        self.age >= self.length
    }
}

/// How long ago something came on screen. With it, a widget that is built again in mid-entrance
/// plays that entrance out.
#[derive(Default)]
pub(crate) struct Age(Option<f64>);

impl Age {
    pub(crate) fn restart(&mut self, pacer: &FramePacer) {
        self.0 = Some(pacer.animation_time());
    }

    pub(crate) fn seconds(&self, pacer: &FramePacer) -> f32 {
        self.0.map_or(f32::INFINITY, |start| (pacer.animation_time() - start) as f32)
    }
}

#[derive(Component, Clone, Copy)]
#[component(storage = "SparseSet")]
pub struct Appear {
    tween: Tween,
    way: Way,
    sound: Option<Sound>,
}

#[derive(Clone, Copy)]
enum Way {
    Rise,
    /// From this scale.
    Pop(f32),
    /// To this opacity.
    Fade(f32),
    /// It is seen only for this long.
    Pass,
}

impl Appear {
    pub fn rise() -> Self {
        Self { tween: Tween::new(0.0, 0.22), way: Way::Rise, sound: None }
    }

    pub fn pop(wait: f32, from: f32) -> Self {
        Self { tween: Tween::new(wait, 0.26), way: Way::Pop(from), sound: None }
    }

    /// Fades a background in to the opacity of `colour`.
    pub fn fade(wait: f32, colour: Color) -> Self {
        Self { tween: Tween::new(wait, 0.2), way: Way::Fade(colour.alpha()), sound: None }
    }

    pub fn passing(wait: f32, length: f32) -> Self {
        Self { tween: Tween::new(wait, length), way: Way::Pass, sound: None }
    }

    pub fn with_sound(self, sound: Sound) -> Self {
        Self { sound: Some(sound), ..self }
    }

    /// What is left of it after `age` seconds.
    pub(super) fn aged(mut self, age: f32) -> Option<Self> {
        self.tween.age += age;
        self.sound.take_if(|_| age > 0.0 && !self.tween.is_waiting());
        (!self.tween.is_over() || matches!(self.way, Way::Pass)).then_some(self)
    }
}

fn appear(
    mut widgets: Query<(Entity, &mut Appear, &mut UiTransform, &mut BackgroundColor)>,
    mut commands: Commands,
    mut pacer: ResMut<FramePacer>,
    mut feedback: FeedbackWriter,
    ui: Res<UiContext>,
) {
    let vigour = if ui.is_calm() { 0.0 } else { 1.0 };
    for (entity, mut appear, mut transform, mut background) in &mut widgets {
        let t = appear.tween.advance(&mut pacer);
        let waiting = appear.tween.is_waiting();
        match appear.way {
            Way::Rise => transform.translation.y = px(18.0 * vigour * (1.0 - ease::out(t))),
            Way::Pass => transform.scale = Vec2::splat(f32::from(!waiting && t < 1.0)),
            Way::Pop(_) if waiting => transform.scale = Vec2::ZERO,
            Way::Pop(from) => {
                transform.scale = Vec2::splat(1.0.lerp(from, vigour * (1.0 - ease::spring(t))));
            }
            // Bevy logs an error if the first frame's interface has nothing at all to draw.
            Way::Fade(opacity) => background.0.set_alpha((opacity * t).max(f32::EPSILON)),
        }
        if let Some(sound) = appear.sound.take_if(|_| !waiting) {
            feedback.sound(sound);
        }
        if appear.tween.is_over() {
            commands.entity(entity).remove::<Appear>();
        }
    }
}

/// A number that runs up to its value.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct CountUp {
    pub from: u32,
    pub to: u32,
    pub tween: Tween,
}

fn count_up(mut numbers: Query<(&mut CountUp, &mut Text)>, mut pacer: ResMut<FramePacer>) {
    for (mut count, mut text) in numbers.iter_mut().filter(|(count, _)| !count.tween.is_over()) {
        let t = f64::from(ease::out(count.tween.advance(&mut pacer)));
        let value = f64::from(count.from).lerp(count.to.into(), t).round();
        text.set_if_neq(Text(value.to_string()));
    }
}
