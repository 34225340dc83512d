//! Plays feedback on the real speaker and the real vibrator.

use bevy::prelude::*;

use crate::feedback::Feedback;
use crate::phase::Phase;
use crate::platform::{self, Speaker};
use crate::state::{GameState, Presence};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Sound { speaker: platform::speaker(), foreground: true, music: false })
        .add_systems(Update, play_feedback.after(Phase::Paint));
}

/// The speaker, and what it was last told.
#[derive(Resource)]
struct Sound {
    speaker: Speaker,
    foreground: bool,
    music: bool,
}

fn play_feedback(
    mut feedback: MessageReader<Feedback>,
    mut sound: ResMut<Sound>,
    presence: Res<Presence>,
    state: Res<GameState>,
) {
    if sound.foreground != presence.is_here() {
        sound.foreground = presence.is_here();
        sound.speaker.set_foreground(sound.foreground);
        // A player who comes back is about to tap, and a stream takes a moment to open.
        if sound.foreground && state.career().settings.effects {
            sound.speaker.warm();
        }
    }
    if sound.music != state.career().settings.music {
        sound.music = state.career().settings.music;
        sound.speaker.set_music(sound.music);
    }
    for item in feedback.read() {
        match *item {
            Feedback::Sound(it) => sound.speaker.play(it),
            Feedback::Touch(haptic) => platform::haptic(haptic),
        }
    }
}
