//! Searches each position that the kept line does not cover while the player thinks, so that a
//! hint seldom waits. An answer is only remembered: it moves no tile.

use std::cell::Cell;

use bevy::prelude::*;
use lianliankan_rules::{Answer, Question};

use super::{GameEvent, GameState, Intent};
use crate::jobs::Job;
use crate::pacing::Waker;
use crate::platform::Worker;

impl Job for Question {
    type Output = Answer;
    const NAME: &str = "search";

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Answer> {
        self.answer_unless(cancelled)
    }
}

/// The search under way, if any. There is one at a time, to spare the battery.
#[derive(Resource, Default)]
pub struct Search {
    worker: Worker<Question>,
    asked: Option<Question>,
}

impl Search {
    pub fn is_running(&self) -> bool {
        self.asked.is_some()
    }
}

impl GameState {
    /// What must be answered before this move, so that its outcome does not depend on timing.
    pub(super) fn question_for(&self, intent: Intent) -> Option<Question> {
        let round = self.playing()?;
        match intent {
            Intent::Hint | Intent::ShowPair => round.game().question(),
            Intent::Rewind if round.can_retrace() => round.game().rewind_question(),
            _ => None,
        }
    }

    fn learn(&mut self, answer: Answer) {
        if let Some(round) = self.career.round_mut() {
            round.learn(answer);
        }
    }
}

pub(super) fn ask_question(mut search: ResMut<Search>, state: Res<GameState>, waker: Res<Waker>) {
    let wanted = state.question_for(Intent::Hint).or_else(|| state.question_for(Intent::Rewind));
    if wanted != search.asked {
        search.worker.cancel();
        search.worker.send(wanted.clone(), &waker);
        search.asked = wanted;
    }
}

pub(super) fn collect_answer(
    mut search: ResMut<Search>,
    mut state: ResMut<GameState>,
    mut events: MessageWriter<GameEvent>,
) {
    for answer in search.worker.results() {
        state.learn(answer);
        search.asked = None;
        events.write(GameEvent::Assessed);
    }
}

/// A frame that may be the last searches on the spot, so that waiting moves are saved. The
/// system must not be kept waiting, so the frame has an allowance, and what is left over waits.
#[derive(Default)]
pub(super) struct LastChance {
    polls: Cell<u32>,
}

impl LastChance {
    /// The solver polls about four times a millisecond.
    const POLLS: u32 = 200;

    /// Whether the move can now be made.
    pub(super) fn answer_for(&self, intent: Intent, state: &mut GameState) -> bool {
        let spent = || self.polls.replace(self.polls.get() + 1) >= Self::POLLS;
        while let Some(question) = state.question_for(intent) {
            let Some(answer) = question.answer_unless(&spent) else { return false };
            state.learn(answer);
        }
        true
    }
}
