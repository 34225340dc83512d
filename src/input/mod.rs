//! Turns the window's events into intents, in the order in which they came.

mod awake;
mod clock;
mod drag;
mod fingers;
mod guard;
mod keys;
mod pressed;
mod system;
mod targets;

use std::collections::VecDeque;
use std::time::Duration;

pub use awake::KeepScreenOn;
use bevy::input::ButtonState;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use drag::Drag;
use fingers::Fingers;
pub(crate) use guard::TapGuard;
use keys::Modifiers;
use targets::Targets;

use crate::access::{Steer, Steering};
use crate::pacing::{FramePacer, Tempo};
use crate::phase::Phase;
use crate::platform::reader::Reader;
use crate::state::{
    GameEvent, GameState, Heard, HintPressed, Intent, IntentQueue, Presence, Trace,
};
use crate::text::Today;
use crate::ui::{Scroll, Viewport};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Fingers>()
        .init_resource::<Backlog>()
        .add_plugins((awake::plugin, guard::plugin, pressed::plugin))
        .add_systems(
            Update,
            (
                clock::count_time,
                read_events,
                act_on_backlog,
                repeat_held_button,
                system::read_system_events,
            )
                .chain()
                .in_set(Phase::Input),
        )
        .add_systems(Update, (end_holds_with_board, clock::keep_ticking).in_set(Phase::Present));
}

/// Events carry no time, and a slow frame both shows late and reads late. So towards a hold, or
/// towards a pause in the tapping, no frame counts for more than this.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// The mouse is one more finger.
const MOUSE: u64 = u64::MAX;

/// What has been read and not yet acted on. A button on a menu changes that menu, so what follows
/// it waits for the next frame, and meets the menu as it then stands.
#[derive(Resource, Default)]
struct Backlog(VecDeque<Input>);

enum Input {
    /// In logical pixels.
    Touch(u64, TouchPhase, Vec2),
    Steer(Steer),
    Intent(Intent),
}

fn read_events(
    mut events: MessageReader<WindowEvent>,
    mut cursor: Local<Vec2>,
    mut modifiers: Local<Modifiers>,
    mut backlog: ResMut<Backlog>,
    mut presence: ResMut<Presence>,
    mut scroll: ResMut<Scroll>,
    reader: Res<Reader>,
    state: Res<GameState>,
    viewport: Res<Viewport>,
) {
    for event in events.read() {
        let input = match event {
            WindowEvent::TouchInput(it) => {
                presence.note_touch();
                Some(Input::Touch(it.id, it.phase, it.position))
            }
            WindowEvent::CursorMoved(moved) => {
                *cursor = moved.position;
                Some(Input::Touch(MOUSE, TouchPhase::Moved, *cursor))
            }
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                let phase = match input.state {
                    ButtonState::Pressed => TouchPhase::Started,
                    ButtonState::Released => TouchPhase::Ended,
                };
                Some(Input::Touch(MOUSE, phase, *cursor))
            }
            WindowEvent::MouseWheel(wheel) => {
                drag::turn_wheel(wheel, &mut scroll, &viewport);
                None
            }
            WindowEvent::KeyboardInput(input) => modifiers.read(input, &state),
            WindowEvent::Ime(Ime::Commit { value, .. }) => {
                Some(Input::Intent(Intent::Write(value.clone())))
            }
            _ => presence.follow(event).map(Input::Intent),
        };
        match input {
            // The keys' releases will go to another window.
            Some(Input::Intent(Intent::Interrupt)) => *modifiers = default(),
            Some(Input::Intent(Intent::Return)) => {}
            Some(Input::Intent(_) | Input::Steer(_) | Input::Touch(_, TouchPhase::Started, _)) => {
                backlog.0.extend(presence.notice_player().map(Input::Intent));
            }
            _ => {}
        }
        backlog.0.extend(input);
    }
    for steer in reader.take_requests().iter().filter_map(Steer::asked) {
        backlog.0.extend(presence.notice_player().map(Input::Intent));
        backlog.0.push_back(Input::Steer(steer));
    }
}

fn act_on_backlog(
    mut backlog: ResMut<Backlog>,
    mut fingers: ResMut<Fingers>,
    mut guard: ResMut<TapGuard>,
    mut intents: ResMut<IntentQueue>,
    mut hints: MessageWriter<HintPressed>,
    mut pacer: ResMut<FramePacer>,
    mut trace: ResMut<Trace>,
    mut drag: Local<Drag>,
    mut scroll: ResMut<Scroll>,
    mut steering: Steering,
    targets: Targets,
    presence: Res<Presence>,
    today: Res<Today>,
    time: Res<Time<Real>>,
) {
    let mut screen_is_stale = today.is_changed() && !targets.has_board();
    // A frame that may be the last leaves nothing for later.
    while let Some(input) = backlog.0.pop_front_if(|_| !screen_is_stale || presence.is_leaving()) {
        let intent = match input {
            Input::Intent(intent @ (Intent::Type(_) | Intent::Erase)) => {
                steering.follow_typing();
                intent
            }
            Input::Intent(intent) => intent,
            Input::Touch(..) | Input::Steer(_) if screen_is_stale => continue,
            Input::Steer(steer) => {
                if steering.picks(steer) && !guard.admits_key() {
                    continue;
                }
                let Some(intent) = steering.steer(steer, &mut scroll) else { continue };
                // The focus is on a cell, and the next key must find there what this one leaves.
                screen_is_stale = true;
                intent
            }
            Input::Touch(finger, phase, at) => {
                let (at, now) = (targets.to_pixels(at), time.elapsed());
                if drag.follow((finger, phase, targets.to_units(at)), &mut scroll, now) {
                    fingers.follow(finger, TouchPhase::Canceled, at, &targets);
                    continue;
                }
                if phase == TouchPhase::Started {
                    // The other player may have the keys.
                    if !targets.is_shared() || finger != MOUSE {
                        steering.hide_ring();
                    }
                    if !guard.admits(at) {
                        continue;
                    }
                }
                let Some(intent) = fingers.follow(finger, phase, at, &targets) else {
                    continue;
                };
                if !intent.is_move() {
                    guard.note_button(at);
                    trace.hold();
                }
                intent
            }
        };
        match intent {
            // The ends of these touches may never be reported.
            Intent::Interrupt => fingers.lift_all(),
            Intent::Return | Intent::ExplainTry => {}
            Intent::Hint(side) => drop(hints.write(HintPressed(side))),
            _ => screen_is_stale |= !intent.is_move(),
        }
        intents.push(intent);
    }
    if !backlog.0.is_empty() {
        pacer.need(Tempo::Moving);
    }
}

fn repeat_held_button(
    mut fingers: ResMut<Fingers>,
    mut intents: ResMut<IntentQueue>,
    mut hints: MessageWriter<HintPressed>,
    mut pacer: ResMut<FramePacer>,
    time: Res<Time<Real>>,
) {
    if fingers.is_holding() {
        pacer.need(Tempo::Moving);
    }
    // Repeats that piled up behind a search would go on after the finger lifts.
    for intent in fingers
        .repeat(time.delta())
        .map(|it| it.filter(|it| !intents.contains(it)))
        .into_iter()
        .flatten()
    {
        if let Intent::Hint(side) = intent {
            hints.write(HintPressed(side));
        }
        intents.push(intent);
    }
}

fn end_holds_with_board(
    mut events: MessageReader<GameEvent>,
    mut fingers: ResMut<Fingers>,
    state: Res<GameState>,
) {
    let dealt = events.heard(|it| matches!(it, GameEvent::Dealt));
    if dealt || !state.top_screen().is_board() {
        fingers.end_holds();
    }
}
