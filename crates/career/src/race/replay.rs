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

    pub fn is_over(&self) -> bool {
        self.round.game().moves_made() == self.moves.len()
    }

    /// Makes the next step. A move sets the clock to its time.
    pub fn step(&mut self) -> Option<Step> {
        let ([first, second], time) = *self.moves.get(self.round.game().moves_made())?;
        if self.round.game().board().is_dead() {
            self.round.shuffle();
            return Some(Step::Shuffled);
        }
        self.round.set_played(time);
        self.round.play(first, second).ok().map(Step::Moved)
    }
}
