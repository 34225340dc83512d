//! The sound and the haptic that go with each event. The shell plays them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use lianliankan_career::Ending;
use lianliankan_rules::{Cleared, Refusal};
use lianliankan_sound::Sound;

use crate::phase::Phase;
use crate::platform::Haptic;
use crate::state::{GameEvent, GameState, Screen, Side, Step};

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
    pub fn sound(&mut self, sound: Sound) {
        if self.state.career().settings.effects {
            self.writer.write(Feedback::Sound(sound));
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
    mut last_screen: Local<Option<Screen>>,
) {
    // The game opens in silence.
    let Some(before) = last_screen.replace(feedback.state.top_screen()) else {
        return events.clear();
    };
    let was_counting = matches!(before, Screen::Countdown(_));
    let happened: Vec<_> = events.read().collect();
    // A change of screen clicks only if nothing louder caused it.
    let only_navigated = happened.iter().all(|it| matches!(it, GameEvent::Navigated));
    let screen = feedback.state.top_screen();
    let has_rival = feedback.state.in_match().is_some() && !feedback.state.has_two_players();
    // A computer plays in silence.
    for event in happened.into_iter().filter(|it| !has_rival || it.side() == Side::One) {
        let (sound, haptic) = match event {
            GameEvent::Dealt if was_counting && screen.is_board() => {
                (Sound::Go, Some(Haptic::Match))
            }
            GameEvent::Dealt => (Sound::Deal, None),
            GameEvent::Selected(_) => (Sound::Select, Some(Haptic::Select)),
            GameEvent::Released(_) => (Sound::Release, None),
            // Changing one's mind is no mistake, so it feels like any other choice.
            GameEvent::Refused { why: Refusal::DifferentFaces, .. } => {
                (Sound::Select, Some(Haptic::Select))
            }
            GameEvent::Refused { .. } => (Sound::Refuse, Some(Haptic::Refuse)),
            GameEvent::Cleared(_, pair) => {
                let Cleared { shifted, thawed, opened, .. } = &pair.cleared;
                let others = [
                    shifted.then_some(Sound::Shift),
                    thawed.first().map(|_| Sound::Thaw),
                    opened.first().map(|_| Sound::Gates),
                ];
                others.into_iter().flatten().for_each(|sound| feedback.sound(sound));
                (Sound::Match { combo: pair.combo }, Some(Haptic::Match))
            }
            GameEvent::Frozen(..) => (Sound::Frozen, Some(Haptic::Refuse)),
            GameEvent::PairShown => (Sound::ShowPair, None),
            GameEvent::Shuffled(_) => (Sound::Shuffle, None),
            GameEvent::Retraced => (Sound::Undo, None),
            GameEvent::LowTime(left) => (Sound::LowTime { left: *left }, Some(Haptic::Select)),
            GameEvent::Ended(Ending::Won) => (Sound::Win, None),
            GameEvent::Ended(_) => (Sound::Loss, None),
            GameEvent::DuelWon(Side::Two) if has_rival => (Sound::Loss, None),
            GameEvent::DuelWon(_) => (Sound::Win, None),
            GameEvent::IceComing(_) => (Sound::Warning, None),
            GameEvent::Iced(..) => (Sound::Freeze, Some(Haptic::Refuse)),
            GameEvent::Melted(..) => (Sound::Thaw, None),
            GameEvent::TryExplained => (Sound::Button, None),
            GameEvent::Navigated => match screen {
                Screen::Countdown(_) => (Sound::Count, None),
                Screen::Coach(Step::Wins) => (Sound::Right, None),
                Screen::Coach(Step::LosesToo | Step::Trapped) => (Sound::Wrong, None),
                _ if only_navigated => (Sound::Button, None),
                _ => continue,
            },
            _ => continue,
        };
        feedback.sound(sound);
        feedback.touch(haptic);
    }
}
