//! The ghost that a round is played against, and the race that its own win makes.

use super::{Ending, Round};
use crate::race::{Code, Course, Ghost, Race};

impl Round {
    pub fn ghost(&self) -> Option<&Race> {
        self.ghost.as_ref()
    }

    /// How many pairs the ghost has cleared by now.
    pub fn ghost_pairs(&self) -> Option<usize> {
        Some(self.ghost()?.pairs_at(self.clock.played()))
    }

    /// This round for others to race, if it is an unaided win on a Free play or Daily board.
    pub fn race(&self) -> Option<Race> {
        self.code().filter(|_| !self.aided).map(|code| Race(Ghost { code, own: false }))
    }

    /// Of a win with no help, though the board may have been seen before.
    pub(crate) fn code(&self) -> Option<Code> {
        Code::of(self.finished_course()?, &Vec::from_iter(self.game.moves()), &self.times)
    }

    fn finished_course(&self) -> Option<Course> {
        let is_won = self.ending() == Some(Ending::Won) && self.help().is_none();
        // A round from an earlier format lacks the times of its moves, and shuffles otherwise.
        let is_whole = is_won
            && self.times.len() == self.game.moves_made()
            && (self.game.repeatable_seed().is_some() || !self.has_shuffled());
        Course::of(self.source).filter(|_| is_whole)
    }

    pub(super) fn note_time(&mut self) {
        if self.help().is_none() && Course::of(self.source).is_some() {
            self.times.push(self.clock.played().into());
        }
    }

    pub(crate) fn set_ghost(&mut self, ghost: Option<Race>) {
        // A round from an earlier format can still take the ghost's shuffles, if it has had none.
        if let Some(Race(ghost)) = &ghost
            && self.game.repeatable_seed().is_none()
            && !self.has_shuffled()
            && let Some(game) = ghost.code.course.game_after(self.game.moves())
        {
            self.game = game;
        }
        self.ghost = ghost;
    }

    pub(super) fn race_is_sound(&self) -> bool {
        let fits = |Race(ghost): &Race| {
            Course::of(self.source) == Some(ghost.code.course) && ghost.code.moves().is_some()
        };
        self.times.is_sorted() && self.ghost().is_none_or(fits)
    }
}
