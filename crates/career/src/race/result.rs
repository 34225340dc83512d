use std::cmp::Ordering;
use std::time::Duration;

use super::Tenths;
use crate::{Aid, Ending, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Winner {
    Player,
    Ghost,
    /// Both finished in the same tenth of a second.
    Tie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RaceResult {
    pub winner: Winner,
    /// In whole tenths of a second. `None` if the player ran out of time.
    pub margin: Option<Duration>,
    /// The help that the player had. Against their own best, having seen the board is none.
    pub aid: Option<Aid>,
}

impl Round {
    /// How the race came out, once the round has ended.
    pub fn race_result(&self) -> Option<RaceResult> {
        let ghost = self.ghost()?;
        let time = Duration::from(Tenths::from(self.clock().played()));
        let time = (self.ending()? == Ending::Won).then_some(time);
        let winner = match time.map(|time| time.cmp(&ghost.time())) {
            Some(Ordering::Less) => Winner::Player,
            Some(Ordering::Equal) => Winner::Tie,
            _ => Winner::Ghost,
        };
        let aid = if ghost.is_own() { self.help() } else { self.help().or(self.aid()) };
        Some(RaceResult { winner, margin: time.map(|time| time.abs_diff(ghost.time())), aid })
    }
}
