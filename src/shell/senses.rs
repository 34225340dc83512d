//! Plays cues on the real speaker and the real vibrator.

use bevy::prelude::*;
use lianliankan_sound::Speaker;

use crate::Phase;
use crate::cue::Cue;
use crate::input::Presence;
use crate::platform;
use crate::table::Table;

pub fn plugin(app: &mut App) {
    app.insert_resource(Sound { speaker: platform::speaker(), foreground: true, music: false })
        .add_systems(Update, play_cues.after(Phase::Animate));
}

/// The speaker, and what it was last told.
#[derive(Resource)]
struct Sound {
    speaker: Speaker,
    foreground: bool,
    music: bool,
}

fn play_cues(
    mut cues: MessageReader<Cue>,
    mut sound: ResMut<Sound>,
    presence: Res<Presence>,
    table: Res<Table>,
) {
    if sound.foreground != presence.is_here() {
        sound.foreground = presence.is_here();
        sound.speaker.set_foreground(sound.foreground);
        // A player who comes back is about to tap, and a stream takes a moment to open.
        if sound.foreground && table.career().settings.effects {
            sound.speaker.warm();
        }
    }
    if sound.music != table.career().settings.music {
        sound.music = table.career().settings.music;
        sound.speaker.set_music(sound.music);
    }
    for cue in cues.read() {
        match *cue {
            Cue::Sound(effect) => sound.speaker.play(effect),
            Cue::Touch(haptic) => platform::haptic(haptic),
        }
    }
}
