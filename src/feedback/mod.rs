//! The sound and the haptic that go with each event. The shell plays them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use lianliankan_career::Ending;
use lianliankan_rules::{Objection, Played};
use lianliankan_sound::{Effect, Sound};

use crate::phase::Phase;
use crate::platform::Haptic;
use crate::state::{GameEvent, GameState};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Feedback>().add_systems(Update, answer_events.in_set(Phase::Present));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Feedback {
    Sound(Sound),
    Touch(Haptic),
}

/// Gives the feedback that the settings allow.
#[derive(SystemParam)]
pub struct FeedbackWriter<'w> {
    writer: MessageWriter<'w, Feedback>,
    state: Res<'w, GameState>,
}

impl FeedbackWriter<'_> {
    pub fn sound(&mut self, sound: impl Into<Sound>) {
        if self.state.career().settings.effects {
            self.writer.write(Feedback::Sound(sound.into()));
        }
    }

    fn touch(&mut self, haptic: Option<Haptic>) {
        if self.state.career().settings.haptics {
            self.writer.write_batch(haptic.map(Feedback::Touch));
        }
    }
}

fn answer_events(
    mut events: MessageReader<GameEvent>,
    mut feedback: FeedbackWriter,
    mut launched: Local<bool>,
) {
    // The game opens in silence.
    if !std::mem::replace(&mut *launched, true) {
        return events.clear();
    }
    let happened: Vec<_> = events.read().collect();
    // A change of screen clicks only if nothing louder caused it.
    let only_navigated = happened.iter().all(|it| matches!(it, GameEvent::Navigated));
    for event in happened {
        let (effect, haptic) = match event {
            GameEvent::Dealt => (Effect::Deal, None),
            GameEvent::Selected => (Effect::Select, Some(Haptic::Select)),
            GameEvent::Released => (Effect::Release, None),
            // Changing one's mind is no mistake, so it feels like any other choice.
            GameEvent::Refused { why: Objection::DifferentFaces, .. } => {
                (Effect::Select, Some(Haptic::Select))
            }
            GameEvent::Refused { .. } => (Effect::Refuse, Some(Haptic::Refuse)),
            GameEvent::Cleared(pair) => {
                let Played { shifted, thawed, opened, .. } = &pair.played;
                let others = [
                    shifted.then_some(Effect::Shift.into()),
                    thawed.first().map(|_| Sound::Thaw),
                    opened.first().map(|_| Sound::Gates),
                ];
                others.into_iter().flatten().for_each(|sound| feedback.sound(sound));
                (Effect::Match { combo: pair.combo }, Some(Haptic::Match))
            }
            GameEvent::Frozen(_) => {
                feedback.sound(Sound::Frozen);
                feedback.touch(Some(Haptic::Refuse));
                continue;
            }
            GameEvent::PairShown => {
                feedback.sound(Sound::ShowPair);
                continue;
            }
            GameEvent::Shuffled => (Effect::Shuffle, None),
            GameEvent::Retraced => (Effect::Undo, None),
            GameEvent::LowTime => (Effect::LowTime, None),
            GameEvent::Ended(Ending::Won) => (Effect::Win, None),
            GameEvent::Ended(Ending::TimedOut) => (Effect::Loss, None),
            GameEvent::Navigated if only_navigated => (Effect::Button, None),
            _ => continue,
        };
        feedback.sound(effect);
        feedback.touch(haptic);
    }
}
