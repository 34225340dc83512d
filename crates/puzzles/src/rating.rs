use std::fmt;

use serde::{Deserialize, Serialize};

/// No run of results takes a player outside these.
const FLOOR: i32 = 400;
const CEILING: i32 = 3000;
/// Elo's chance in a thousand that the stronger side wins, for each hundred points between them.
const CHANCES: [i32; 9] = [500, 640, 760, 849, 909, 947, 969, 983, 990];
/// What a try puts at stake: at first, less for each try since, and at the least.
const FIRST_STAKE: u32 = 160;
const STAKE_STEP: u32 = 6;
const LEAST_STAKE: u32 = 40;

/// How strong a player is, or how hard a puzzle. A player solves half the puzzles of their rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(pub u16);

impl Rating {
    /// The rating after a first try at a puzzle. `tries_before` counts the player's earlier rated
    /// tries, at any puzzle: the first twenty move the rating further.
    #[must_use]
    pub fn after(self, puzzle: Self, is_won: bool, tries_before: u32) -> Self {
        let stake = FIRST_STAKE.saturating_sub(tries_before.saturating_mul(STAKE_STEP));
        let (player, sign) = (i32::from(self.0), if is_won { 1 } else { -1 });
        let surprise = chance(sign * (i32::from(puzzle.0) - player));
        let change = (stake.max(LEAST_STAKE).cast_signed() * surprise + 500) / 1000;
        Self((player + sign * change.max(1)).clamp(FLOOR, CEILING) as u16)
    }
}

/// The chance in a thousand that a side with this lead wins.
fn chance(lead: i32) -> i32 {
    let at = |hundreds: i32| CHANCES[(hundreds as usize).min(CHANCES.len() - 1)];
    let (hundreds, rest) = (lead.abs() / 100, lead.abs() % 100);
    let chance = at(hundreds) + (at(hundreds + 1) - at(hundreds)) * rest / 100;
    if lead < 0 { 1000 - chance } else { chance }
}

/// A new player's, which is that of the easiest puzzles.
impl Default for Rating {
    fn default() -> Self {
        crate::numbers::EASIEST
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
