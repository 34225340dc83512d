use bevy::prelude::*;
use lianliankan_sound::{Effect, Sound};

pub use crate::feedback::FeedbackWriter as Cues;
use crate::feedback::{self, Feedback};
use crate::phase::Phase;
use crate::platform::Haptic;

pub fn plugin(app: &mut App) {
    app.add_plugins((feedback::plugin, bridge));
}

pub(super) fn bridge(app: &mut App) {
    let view = |feedback: &Feedback| match *feedback {
        Feedback::Sound(Sound::Effect(effect)) => Some(Cue::Sound(effect)),
        Feedback::Sound(_) => None,
        Feedback::Touch(haptic) => Some(Cue::Touch(haptic)),
    };
    let exchange = super::exchange(view, |cue| match *cue {
        Cue::Sound(effect) => Some(Feedback::Sound(effect.into())),
        Cue::Touch(haptic) => Some(Feedback::Touch(haptic)),
    });
    app.add_message::<Cue>()
        .add_systems(Update, exchange.after(Phase::Animate).before(Phase::Paint));
}

/// A newer sound has none.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Sound(Effect),
    Touch(Haptic),
}
