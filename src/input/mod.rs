//! Turns the window's events into intents, in the order in which they came.

mod fingers;
mod keys;
mod presence;
mod targets;

use bevy::input::ButtonState;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
pub use fingers::Fingers;
pub use presence::Presence;
use targets::Targets;

use crate::Phase;
use crate::pace::{Pace, Tempo};
use crate::table::{Happening, Heard, Intent, Intents, Table};

pub fn plugin(app: &mut App) {
    app.add_message::<HintPressed>()
        .init_resource::<Fingers>()
        .init_resource::<Presence>()
        .add_systems(
            Update,
            (presence::count_time, read_events, repeat_held_hint).chain().in_set(Phase::Input),
        )
        .add_systems(
            Update,
            (end_hold_with_board, presence::keep_clock_ticking).in_set(Phase::Present),
        );
}

/// The icon answers at once, even if the hint itself has to wait for a search.
#[derive(Message)]
pub struct HintPressed;

/// The mouse is one more finger.
const MOUSE: u64 = u64::MAX;

fn read_events(
    mut events: MessageReader<WindowEvent>,
    mut cursor: Local<Vec2>,
    mut fingers: ResMut<Fingers>,
    mut presence: ResMut<Presence>,
    mut intents: ResMut<Intents>,
    mut hints: MessageWriter<HintPressed>,
    targets: Targets,
    time: Res<Time<Real>>,
) {
    for event in events.read() {
        let mut touch = |id, phase, at: Vec2| {
            fingers.follow(id, phase, targets.to_pixels(at), &targets, time.elapsed())
        };
        let intent = match event {
            WindowEvent::TouchInput(input) => touch(input.id, input.phase, input.position),
            WindowEvent::CursorMoved(moved) => {
                *cursor = moved.position;
                touch(MOUSE, TouchPhase::Moved, *cursor)
            }
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                match input.state {
                    ButtonState::Pressed => touch(MOUSE, TouchPhase::Started, *cursor),
                    ButtonState::Released => touch(MOUSE, TouchPhase::Ended, *cursor),
                }
            }
            WindowEvent::KeyboardInput(input) => keys::intent(input),
            _ => presence.follow(event),
        };
        match intent {
            None => continue,
            // The ends of these touches may never be reported.
            Some(Intent::Interrupt) => fingers.lift_all(),
            Some(intent) => {
                presence.notice_player();
                if intent == Intent::Hint {
                    hints.write(HintPressed);
                }
            }
        }
        intents.extend(intent);
    }
}

fn repeat_held_hint(
    mut fingers: ResMut<Fingers>,
    mut intents: ResMut<Intents>,
    mut hints: MessageWriter<HintPressed>,
    mut pace: ResMut<Pace>,
    time: Res<Time<Real>>,
) {
    if fingers.holds_hint() {
        pace.need(Tempo::Moving);
    }
    // Hints that piled up behind a search would go on clearing after the finger lifts.
    if fingers.hint_is_due(time.elapsed()) && !intents.contains(&Intent::Hint) {
        intents.push_back(Intent::Hint);
        hints.write(HintPressed);
    }
}

fn end_hold_with_board(
    mut happenings: MessageReader<Happening>,
    mut fingers: ResMut<Fingers>,
    table: Res<Table>,
) {
    let dealt = happenings.heard(|it| matches!(it, Happening::Dealt));
    if dealt || table.playing().is_none() {
        fingers.end_hold();
    }
}
