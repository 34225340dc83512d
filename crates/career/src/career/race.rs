//! Races against a friend's win, or the player's own best.

use std::time::Duration;

use super::OPEN_DAYS;
use crate::race::{Course, Race};
use crate::{Aid, BoardSource, Career, NewGame, Round};

impl Career {
    /// Holds a race until the next game starts, and gives the game that runs it.
    ///
    /// A game under way on its board will be joined by the ghost, so a link can be opened twice,
    /// and costs no first try.
    pub fn invite(&mut self, race: Race, today: i32) -> NewGame {
        let is_open = |day| (0..OPEN_DAYS).contains(&today.saturating_sub(day));
        let source = match race.source() {
            BoardSource::Day(day) if !is_open(day) => BoardSource::OtherDay(day),
            BoardSource::Free { board, .. } => {
                let timed = self.open_board(BoardSource::Free { board, timed: true }).is_some();
                BoardSource::Free { board, timed }
            }
            source => source,
        };
        self.invitation = Some(race);
        NewGame::Race(source)
    }

    pub fn invitation(&self) -> Option<&Race> {
        self.invitation.as_ref()
    }

    /// The time of the player's best win with no help, if this board is among the last won.
    pub fn best_race(&self, source: BoardSource) -> Option<Duration> {
        Some(self.best_races.on(Course::of(source)?)?.time().into())
    }

    pub(super) fn start_race(&mut self, source: BoardSource) -> Option<()> {
        let course = Course::of(source)?;
        let known = self.invitation().into_iter().chain(self.round().and_then(Round::ghost));
        let ghost = known.into_iter().find(|race| race.0.code.course == course)?.clone();
        self.race(source, ghost)
    }

    pub(super) fn start_best_race(&mut self, source: BoardSource) -> Option<()> {
        let course = Course::of(source)?;
        let Some(ghost) = Race::of(self.best_races.on(course)?.clone(), true) else {
            // Only an edited save can hold an illegal one.
            self.best_races.forget(course);
            return None;
        };
        self.race(source, ghost)
    }

    fn race(&mut self, source: BoardSource, ghost: Race) -> Option<()> {
        if !self.resume_board(source) {
            let mut round = self.deal(source)?;
            if ghost.is_own() {
                round.take_aid(Aid::SeenBefore);
            }
            self.seat(round, Round::is_rival_of);
        }
        self.round_mut().map(|round| round.set_ghost(Some(ghost)))
    }
}
