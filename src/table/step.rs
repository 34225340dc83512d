//! One step for each intent: apply it, then shuffle if that left the board dead.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::{Happening, Intent, Intents, Search, Table, trace};
use crate::input::Presence;

pub fn plugin(app: &mut App) {
    app.add_systems(Step, (apply_intent, shuffle_board.run_if(board_is_dead)).chain());
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Step;

pub fn run_steps(world: &mut World) {
    while let Some(&intent) = world.resource::<Intents>().front() {
        if intent == Intent::Hint && world.resource::<Table>().awaits_search() {
            if !world.resource::<Presence>().is_leaving() {
                return;
            }
            // There may be no later frame, and the taps behind this hint must be saved.
            world.resource_scope(|world, mut search: Mut<Search>| {
                search.finish_now(&mut world.resource_mut::<Table>());
            });
        }
        world.run_schedule(Step);
    }
}

fn apply_intent(
    mut intents: ResMut<Intents>,
    mut table: ResMut<Table>,
    mut happenings: MessageWriter<Happening>,
) {
    let Some(intent) = intents.pop_front() else { return };
    let screen = table.screen();
    let mut happened = match intent {
        Intent::Elapse(time) => table.elapse(time),
        Intent::Tap(tile) => table.tap(tile),
        Intent::Hint => table.hint(),
        Intent::Undo | Intent::Redo | Intent::Rewind => table.retrace(intent),
        _ => table.navigate(intent),
    }
    .into_iter()
    .collect::<Vec<_>>();
    happened.extend(table.conclude());
    for happening in &happened {
        trace::happening(happening, &table);
    }
    if table.screen() != screen {
        trace::screen(table.screen());
        happened.push(Happening::Navigated);
    }
    happenings.write_batch(happened);
}

fn board_is_dead(table: Res<Table>) -> bool {
    table.playing().is_some_and(|round| round.game().board().is_dead())
}

fn shuffle_board(mut table: ResMut<Table>, mut happenings: MessageWriter<Happening>) {
    let Some(round) = table.career.round_mut() else { return };
    round.shuffle();
    table.selected = None;
    trace::happening(&Happening::Shuffled, &table);
    happenings.write(Happening::Shuffled);
}
