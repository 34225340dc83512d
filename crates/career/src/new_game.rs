use lianliankan_levels::FreeBoard;

use crate::{BoardSource, Mode};

/// A new game that the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NewGame {
    Level(usize),
    /// At the chosen [`pace`](crate::Career::pace).
    Run,
    Day(i32),
    /// A fresh board with the player's Free play choices.
    Free,
    /// The very board that a number names.
    Numbered(FreeBoard),
    /// The board from the command line, again.
    Custom,
    /// Against the [invitation](crate::Career::invite), or else the current round's ghost again.
    Race(BoardSource),
    /// Against the player's own [best](crate::Career::best_race) on this board.
    RaceBest(BoardSource),
}

impl NewGame {
    pub fn mode(self) -> Mode {
        match self {
            Self::Level(_) => Mode::Journey,
            Self::Run => Mode::Classic,
            Self::Day(_) => Mode::Daily,
            Self::Free | Self::Numbered(_) => Mode::Free,
            Self::Custom => Mode::Custom,
            Self::Race(source) | Self::RaceBest(source) => source.mode(),
        }
    }

    /// What "Play again" means after a round.
    pub fn again(source: BoardSource) -> Self {
        match source {
            BoardSource::Level(number) => Self::Level(number),
            BoardSource::Stage { .. } => Self::Run,
            BoardSource::Day(day) => Self::Day(day),
            BoardSource::Free { .. } => Self::Free,
            BoardSource::Custom => Self::Custom,
            BoardSource::OtherDay(_) => Self::Race(source),
        }
    }
}
