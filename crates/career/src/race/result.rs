use std::cmp::Ordering;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Tenths;
use crate::{Nickname, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Winner {
    Player,
    Ghost,
    /// Both finished in the same tenth of a second.
    Tie,
}

impl Winner {
    pub(crate) fn of(player: Duration, ghost: Duration) -> Self {
        match player.cmp(&ghost) {
            Ordering::Less => Self::Player,
            Ordering::Equal => Self::Tie,
            Ordering::Greater => Self::Ghost,
        }
    }

    /// As the other side would tell it.
    pub fn reversed(self) -> Self {
        match self {
            Self::Player => Self::Ghost,
            Self::Ghost => Self::Player,
            Self::Tie => Self::Tie,
        }
    }
}

/// How the sender of a race fared against a friend's, on the same board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub to: Option<Nickname>,
    pub winner: Winner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaceResult {
    pub winner: Winner,
    /// In whole tenths of a second. `None` if the player ran out of time.
    pub margin: Option<Duration>,
}

impl Round {
    /// How the race came out, once the round has ended. Only a clean try can win it.
    pub fn race_result(&self) -> Option<RaceResult> {
        let (ghost, _) = self.ghost.as_ref().zip(self.ending())?;
        let time = self.is_won().then(|| Duration::from(Tenths::from(self.clock.played)));
        let winner = time.map_or(Winner::Ghost, |time| Winner::of(time, ghost.time()));
        let margin = time.map(|time| time.abs_diff(ghost.time()));
        (winner == Winner::Ghost || self.is_clean()).then_some(RaceResult { winner, margin })
    }
}
