use serde::{Deserialize, Serialize};

use crate::Preferences;

/// Why a round is not an unaided first try, and so sets no record and builds no win streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aid {
    Hint,
    /// An undo, a redo or a rewind.
    Undo,
    Restart,
    /// The same board again after a timeout.
    Retry,
    /// The day's board, or the board with this number, had been dealt before.
    SeenBefore,
    /// Count pairs was on while the board was shown.
    PairCount,
    /// Dead-end alert was on while the board was shown.
    DeadEndAlert,
    /// The hint's pair was shown.
    ShownPair,
    /// A shuffle was asked for.
    Shuffle,
    /// Equal tiles were lit while the board was shown.
    EqualTiles,
    /// The save gives no reason that this release knows.
    #[serde(other)]
    Unknown,
}

impl Aid {
    /// The aid that these preferences give on every board.
    pub(crate) fn of(preferences: &Preferences) -> Option<Self> {
        let Preferences { count_pairs, warn_when_lost, light_equal, .. } = *preferences;
        let aids = [
            (count_pairs, Self::PairCount),
            (warn_when_lost, Self::DeadEndAlert),
            (light_equal, Self::EqualTiles),
        ];
        aids.into_iter().find_map(|(is_on, aid)| is_on.then_some(aid))
    }

    /// Whether it is more than having seen the board.
    pub(crate) fn is_help(self) -> bool {
        !matches!(self, Self::SeenBefore | Self::Restart | Self::Retry)
    }
}
