use std::time::Duration;

use lianliankan_rules::TileId;

use super::Race;
use crate::{Move, Round};

/// A ghost's game, to watch.
#[derive(Clone, Debug)]
pub struct Replay {
    round: Round,
    moves: Vec<([TileId; 2], Duration)>,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Step {
    Moved(Move),
    /// The last move left the board dead.
    Shuffled,
}

impl Round {
    /// The ghost's game from its start. It is kept back until this round has ended.
    pub fn replay(&self) -> Option<Replay> {
        let Race(ghost) = self.ghost().filter(|_| self.ending().is_some())?;
        let (course, times) = (ghost.code.course, ghost.code.times.iter());
        let moves = ghost.code.moves()?.into_iter().zip(times.map(|time| (*time).into()));
        let round = Self::new(course.source(), course.game(), None);
        Some(Replay { round, moves: moves.collect() })
    }
}

impl Replay {
    /// The ghost's board and clock as they stand.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Runs the clock, no further than the ghost's last move. It makes no step.
    pub fn elapse(&mut self, time: Duration) {
        let end = self.moves.last().map_or(Duration::ZERO, |last| last.1);
        self.round.set_played(self.played().saturating_add(time).min(end));
    }

    /// How long it is until the next step is due, or `None` after the last.
    pub fn wait(&self) -> Option<Duration> {
        let (_, due) = self.next_move()?;
        Some(if self.is_dead() { Duration::ZERO } else { due.saturating_sub(self.played()) })
    }

    /// Makes the next step. If that was not yet due, the clock jumps to it.
    pub fn step(&mut self) -> Option<Step> {
        let ([first, second], due) = self.next_move()?;
        if self.is_dead() {
            self.round.shuffle();
            return Some(Step::Shuffled);
        }
        self.round.set_played(due.max(self.played()));
        self.round.play(first, second).ok().map(Step::Moved)
    }

    fn next_move(&self) -> Option<([TileId; 2], Duration)> {
        self.moves.get(self.round.game().moves_made()).copied()
    }

    fn played(&self) -> Duration {
        self.round.clock().played()
    }

    fn is_dead(&self) -> bool {
        self.round.game().board().is_dead()
    }
}
