//! The sound and the haptic that go with each happening. The shell plays them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use lianliankan_career::Ending;
use lianliankan_rules::Refusal;
use lianliankan_sound::Effect;

use crate::Phase;
use crate::platform::Haptic;
use crate::table::{Happening, Table};

pub fn plugin(app: &mut App) {
    app.add_message::<Cue>().add_systems(Update, cue_happenings.in_set(Phase::Present));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Sound(Effect),
    Touch(Haptic),
}

/// Gives the cues that the settings allow.
#[derive(SystemParam)]
pub struct Cues<'w> {
    writer: MessageWriter<'w, Cue>,
    table: Res<'w, Table>,
}

impl Cues<'_> {
    pub fn sound(&mut self, effect: Effect) {
        if self.table.career().settings.effects {
            self.writer.write(Cue::Sound(effect));
        }
    }

    fn touch(&mut self, haptic: Option<Haptic>) {
        if self.table.career().settings.haptics {
            self.writer.write_batch(haptic.map(Cue::Touch));
        }
    }
}

fn cue_happenings(
    mut happenings: MessageReader<Happening>,
    mut cues: Cues,
    mut launched: Local<bool>,
) {
    // The game opens in silence.
    if !std::mem::replace(&mut *launched, true) {
        return happenings.clear();
    }
    let happened: Vec<_> = happenings.read().collect();
    // A change of screen clicks only if nothing louder caused it.
    let only_navigated = happened.iter().all(|it| matches!(it, Happening::Navigated));
    for happening in happened {
        let (effect, haptic) = match happening {
            Happening::Dealt => (Effect::Deal, None),
            Happening::Selected => (Effect::Select, Some(Haptic::Select)),
            Happening::Released => (Effect::Release, None),
            // Changing one's mind is no mistake, so it feels like any other choice.
            Happening::Refused { why: Refusal::DifferentFaces, .. } => {
                (Effect::Select, Some(Haptic::Select))
            }
            Happening::Refused { .. } => (Effect::Refuse, Some(Haptic::Refuse)),
            Happening::Cleared(pair) => {
                if pair.cleared.shifted {
                    cues.sound(Effect::Shift);
                }
                (Effect::Match { combo: pair.combo }, Some(Haptic::Match))
            }
            Happening::Shuffled => (Effect::Shuffle, None),
            Happening::Retraced => (Effect::Undo, None),
            Happening::LowTime => (Effect::LowTime, None),
            Happening::Ended(Ending::Won) => (Effect::Win, None),
            Happening::Ended(Ending::TimedOut) => (Effect::Loss, None),
            Happening::Navigated if only_navigated => (Effect::Button, None),
            _ => continue,
        };
        cues.sound(effect);
        cues.touch(haptic);
    }
}
