use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Duel, Handicap, Setup, Side, duel::Move};

/// The best of three duels, each on a new deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    setup: Setup,
    /// Of the duels before this one.
    earlier: Vec<Outcome>,
    duel: Duel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Outcome {
    winner: Side,
    /// The pairs that the loser had left.
    left: u8,
}

/// A match as it is saved: its setup, how the earlier duels ended, and this duel's timed moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    setup: Setup,
    earlier: Vec<Outcome>,
    moves: Vec<Move>,
    clock: Duration,
}

impl Match {
    /// How many duels win a match.
    pub const TO_WIN: u8 = 2;

    /// `None` if the setup is out of range.
    pub fn new(setup: Setup) -> Option<Self> {
        Some(Self { setup, earlier: Vec::new(), duel: Duel::new(setup, 0)? })
    }

    /// What it was started with.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The duel in play, or just won.
    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// The same, to play it.
    pub fn duel_mut(&mut self) -> &mut Duel {
        &mut self.duel
    }

    /// How many duels a side has won, this one included.
    pub fn wins(&self, side: Side) -> u8 {
        self.outcomes().filter(|outcome| outcome.winner == side).count() as u8
    }

    /// The side that has won the match.
    pub fn winner(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.wins(side) >= Self::TO_WIN)
    }

    /// Deals the next duel if this one is won and the match is not, and says whether it did.
    pub fn next_duel(&mut self) -> bool {
        let Some(outcome) = self.outcome().filter(|_| self.winner().is_none()) else {
            return false;
        };
        self.earlier.push(outcome);
        self.duel = Duel::new(self.setup, self.earlier.len()).expect("it dealt the first");
        true
    }

    /// The handicap to use in place of this one, once a side has lost every duel by a long way.
    pub fn suggested_handicap(&self) -> Option<Handicap> {
        let loser = self.winner().map(Side::other).filter(|&loser| self.wins(loser) == 0)?;
        let left: usize = self.outcomes().map(|outcome| usize::from(outcome.left)).sum();
        let dealt = usize::from(Self::TO_WIN) * self.duel.start(loser).tile_count() / 2;
        self.setup.handicap.fairer(loser, 100 * left / dealt)
    }

    /// All that is needed to go on from this moment.
    pub fn record(&self) -> Record {
        let (moves, clock) = self.duel.history();
        Record { setup: self.setup, earlier: self.earlier.clone(), moves, clock }
    }

    /// Replays a record. `None` if no match could have made it.
    pub fn from_record(Record { setup, earlier, moves, clock }: Record) -> Option<Self> {
        let wins = |side| earlier.iter().filter(|outcome| outcome.winner == side).count();
        if Side::ALL.into_iter().any(|side| wins(side) >= Self::TO_WIN.into()) {
            return None;
        }
        let duel = Duel::new(setup, earlier.len())?;
        let is_possible = |&Outcome { winner, left }: &_| {
            (1..=duel.start(winner.other()).tile_count() / 2).contains(&left.into())
        };
        if !earlier.iter().all(is_possible) {
            return None;
        }
        Some(Self { setup, earlier, duel: duel.replay(&moves, clock)? })
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = self.duel.winner()?;
        Some(Outcome { winner, left: (self.duel.board(winner.other()).tile_count() / 2) as u8 })
    }

    fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        self.earlier.iter().copied().chain(self.outcome())
    }
}
