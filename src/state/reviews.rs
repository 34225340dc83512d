//! Each dead end is looked into off the frame as soon as it happens. So the coach is ready when it
//! is asked, and a small mistake can come back as a puzzle.

use bevy::prelude::*;
use lianliankan_career::Mode;
use lianliankan_coach::{Attempt, Judgement, Position, Review};
use lianliankan_rules::{Cell, Deal};
use serde::{Deserialize, Serialize};

use super::{GameEvent, GameState, Intent, IntentQueue};
use crate::jobs::Job;
use crate::pacing::Waker;
use crate::platform::Worker;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum ReviewJob {
    Review(Attempt),
    Judge(Position, [Cell; 2]),
}

/// What the coach has worked out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// With the puzzle that the mistake makes, if it makes one.
    Reviewed(Box<(Attempt, Review, Option<Deal>)>),
    Judged(Judgement),
}

impl Job for ReviewJob {
    type Output = Finding;
    const NAME: &str = "review";

    fn run(self, cancelled: &dyn Fn() -> bool) -> Option<Finding> {
        match self {
            Self::Judge(position, pair) => position.judge(pair, cancelled).map(Finding::Judged),
            Self::Review(attempt) => {
                let review = attempt.review(cancelled)?;
                let puzzle = match &review {
                    Review::Mistake(mistake) => mistake.as_puzzle().and_then(|it| it.prove().ok()),
                    _ => None,
                };
                Some(Finding::Reviewed(Box::new((attempt, review, puzzle))))
            }
        }
    }
}

#[derive(Resource, Default)]
pub struct Reviewer {
    worker: Worker<ReviewJob>,
    asked: Option<ReviewJob>,
}

impl Reviewer {
    pub fn is_busy(&self) -> bool {
        self.asked.is_some()
    }
}

impl GameState {
    pub(super) fn take_finding(&mut self, finding: Finding, today: i32) -> Option<GameEvent> {
        match finding {
            Finding::Judged(judgement) => self.take_judgement(judgement),
            Finding::Reviewed(found) => {
                let (attempt, review, puzzle) = *found;
                let is_from_a_game =
                    self.coached_round().is_some_and(|it| it.source.mode() != Mode::Puzzle);
                if let Some(deal) = puzzle.filter(|_| is_from_a_game) {
                    self.career.progress.puzzles.keep_mistake(today, deal);
                }
                self.reviewed = Some((attempt, review));
                self.show_review().or(Some(GameEvent::Reviewed))
            }
        }
    }
}

pub(super) fn collect(mut reviewer: ResMut<Reviewer>, mut queue: ResMut<IntentQueue>) {
    if reviewer.is_busy() {
        for finding in reviewer.worker.results() {
            reviewer.asked = None;
            queue.new.push_front(Intent::Learn(finding));
        }
    }
}

pub(super) fn ask(mut reviewer: ResMut<Reviewer>, state: Res<GameState>, waker: Res<Waker>) {
    let review =
        || state.dead_end().filter(|_| state.review().is_none() && !state.is_elsewhere()).cloned();
    let judge = state.to_judge().map(|(position, pair)| ReviewJob::Judge(position, pair));
    let wanted = judge.or_else(|| review().map(ReviewJob::Review));
    if wanted != reviewer.asked {
        reviewer.worker.cancel();
        reviewer.worker.send(wanted.clone(), &waker);
        reviewer.asked = wanted;
    }
}
