use lianliankan_levels::classic::{self, Pace};
use lianliankan_levels::{FreeBoard, journey};
use serde::{Deserialize, Serialize, Serializer};

use crate::race::Course;
use crate::save::is_default;

/// A way to play. Each keeps its own game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Journey,
    Classic,
    Daily,
    Free,
    /// A board named on the command line.
    Custom,
}

impl Mode {
    pub fn keeps_records(self) -> bool {
        matches!(self, Self::Classic | Self::Daily | Self::Free)
    }
}

/// Where a round's board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BoardSource {
    /// A Journey level, from 1.
    Level(usize),
    /// A stage, from 0, of the Classic run with this seed.
    Stage {
        run: u64,
        stage: usize,
        #[serde(default, skip_serializing_if = "is_default")]
        pace: Pace,
    },
    /// The Daily board of this day since 1970-01-01.
    Day(i32),
    Free {
        #[serde(serialize_with = "plain_if_it_is")]
        board: FreeBoard,
        timed: bool,
    },
    Custom,
    /// The board of a day that is not open, in a race. It leaves that day as it was.
    OtherDay(i32),
}

impl BoardSource {
    pub fn mode(self) -> Mode {
        match self {
            Self::Level(_) => Mode::Journey,
            Self::Stage { .. } => Mode::Classic,
            Self::Day(_) | Self::OtherDay(_) => Mode::Daily,
            Self::Free { .. } => Mode::Free,
            Self::Custom => Mode::Custom,
        }
    }

    pub fn is_timed(self) -> bool {
        matches!(self, Self::Stage { .. } | Self::Free { timed: true, .. })
    }

    /// The level or stage after this one.
    pub fn next(self) -> Option<Self> {
        let next = match self {
            Self::Level(number) => Self::Level(number.checked_add(1)?),
            Self::Stage { run, stage, pace } => Self::Stage { run, stage: stage + 1, pace },
            _ => return None,
        };
        next.exists().then_some(next)
    }

    pub(crate) fn exists(self) -> bool {
        match self {
            Self::Level(number) => (1..=journey::LAST_LEVEL).contains(&number),
            Self::Stage { stage, .. } => stage < classic::STAGES,
            Self::Free { board, .. } => board.is_valid(),
            Self::OtherDay(_) => Course::of(self).is_some(),
            Self::Day(_) | Self::Custom => true,
        }
    }

    /// Whether beginning a game on one of them would replace a game on the other.
    pub(crate) fn is_rival_of(self, other: Self) -> bool {
        match (self, other) {
            (Self::Day(_), _) | (_, Self::Day(_)) => self == other,
            _ => self.mode() == other.mode(),
        }
    }
}

fn plain_if_it_is<S: Serializer>(board: &FreeBoard, serializer: S) -> Result<S::Ok, S::Error> {
    match board.plain() {
        Some(plain) => plain.serialize(serializer),
        None => board.serialize(serializer),
    }
}
