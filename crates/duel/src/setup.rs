use serde::{Deserialize, Serialize};

use crate::{Handicap, Rival};

/// The widths and heights that two players may get, largest first.
pub const SIZES: &[(u8, u8)] = &[(10, 8), (8, 8), (8, 6), (7, 6), (6, 6), (6, 5), (6, 4)];
/// The board that the rivals' paces are made for.
pub const RIVAL_SIZE: (u8, u8) = (6, 8);

/// All that is settled before a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Decides the deals, the shuffles, the ice and the rival's luck.
    pub seed: u64,
    /// With the height, one of the [`SIZES`], either way round.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
    /// Whether runs send ice.
    pub attacks: bool,
    /// Which side starts with less to clear.
    pub handicap: Handicap,
    /// Plays side Two.
    pub rival: Option<Rival>,
}

impl Setup {
    /// Its place among the [`SIZES`], if all of it is in range.
    pub(crate) fn checked_size(&self) -> Option<usize> {
        let size = (self.width.max(self.height), self.width.min(self.height));
        let is_in_range = (-Handicap::MOST..=Handicap::MOST).contains(&self.handicap.0)
            && self.rival.is_none_or(|rival| rival.0 < Rival::COUNT);
        SIZES.iter().position(|&known| known == size).filter(|_| is_in_range)
    }
}
