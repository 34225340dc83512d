//! Takes the intents in turn, and runs one [`Step`] for each.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::search::LastChance;
use super::{GameEvent, GameState, Intent, IntentQueue, Presence, Request, Screen, Trace};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, apply_intent);
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Step;

/// The intent whose turn it is.
#[derive(Resource)]
pub(super) struct Current(Intent);

pub(super) fn apply_all(world: &mut World) {
    // Losing the focus may pause the board before a suspend could save its waiting moves.
    let is_leaving = world.resource::<Presence>().is_leaving()
        || world.resource::<IntentQueue>().contains(Intent::Interrupt);
    let last_chance = is_leaving.then(LastChance::default);
    while let Some(intent) = world.resource_scope(|world, mut queue: Mut<IntentQueue>| {
        next_intent(&mut queue, &mut world.resource_mut(), last_chance.as_ref())
    }) {
        world.insert_resource(Current(intent));
        world.run_schedule(Step);
    }
}

fn next_intent(
    queue: &mut IntentQueue,
    state: &mut GameState,
    last_chance: Option<&LastChance>,
) -> Option<Intent> {
    // Waiting for the solver is free.
    if !queue.moves.is_empty() {
        queue.new.retain(|intent| !matches!(intent, Intent::Elapse(_)));
    }
    // Moves wait out a pause, but follow the player to no other board.
    if !matches!(state.screens.first(), Some(Screen::Play | Screen::Pause)) {
        queue.moves.clear();
    }
    loop {
        if let Some(&first) = queue.moves.front()
            && state.playing().is_some()
            && (state.question_for(first).is_none()
                || last_chance.is_some_and(|chance| chance.answer_for(first, state)))
        {
            return queue.moves.pop_front();
        }
        match queue.new.pop_front()? {
            intent if !intent.is_move() => return Some(intent),
            intent => queue.moves.extend(state.playing().map(|_| intent)),
        }
    }
}

pub(super) fn apply_intent(
    intent: Res<Current>,
    mut queue: ResMut<IntentQueue>,
    mut state: ResMut<GameState>,
    mut events: MessageWriter<GameEvent>,
    mut requests: MessageWriter<Request>,
    mut trace: ResMut<Trace>,
) {
    let screen = state.top_screen();
    let mut happened = Vec::from_iter(match intent.0 {
        Intent::Elapse(time) if screen == Screen::Replay => state.watch(time),
        Intent::Elapse(time) => state.elapse(time),
        Intent::Tap(tile) => state.tap(tile),
        Intent::Deselect => state.selected.take().map(|_| GameEvent::Released),
        Intent::Hint => state.hint(),
        Intent::ShowPair => state.show_pair(),
        Intent::Undo | Intent::Redo | Intent::Rewind => state.retrace(intent.0),
        Intent::Pasted { today } => state.take_pasted(queue.texts.pop_front().flatten(), today),
        Intent::Follow { today } => state.follow(queue.texts.pop_front().flatten(), today),
        other => state.navigate(other),
    });
    if matches!(happened[..], [GameEvent::Dealt]) {
        queue.moves.clear();
    }
    let became_aided = state.playing().is_some() && state.career.show_board();
    happened.extend(state.conclude());
    for event in &happened {
        trace.event(event, &state);
    }
    let moved_on = state.top_screen() != screen;
    if moved_on {
        state.copied = None;
        trace.screen(state.top_screen());
    }
    happened.extend((moved_on || became_aided).then_some(GameEvent::Navigated));
    events.write_batch(happened);
    requests.write_batch(state.requests.drain(..));
}
