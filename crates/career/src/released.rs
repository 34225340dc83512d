//! The closed types of release 0.1.0, as views of [`BoardSource`], [`NewGame`] and [`Move`]. A newer
//! value is seen as the nearest released one.

use lianliankan_levels::classic::Pace;
use lianliankan_levels::{FreeBoard, FreePlay, journey};
use lianliankan_rules::{Cleared, Refusal, TileId};
use serde::{Deserialize, Serialize};

use crate::{BoardSource, Career, Mode, Move, NewGame, Round, TOP_MULTIPLIER};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Level(usize),
    Stage { run: u64, stage: usize },
    Day(i32),
    Free { board: FreePlay, timed: bool },
    Custom,
}

impl Origin {
    pub fn mode(self) -> Mode {
        BoardSource::from(self).mode()
    }

    pub fn is_timed(self) -> bool {
        BoardSource::from(self).is_timed()
    }

    /// It stops where [`journey::level`] does.
    pub fn next(self) -> Option<Self> {
        let is_last = matches!(self, Self::Level(journey::LEVELS..));
        BoardSource::from(self).next().filter(|_| !is_last).map(Self::from)
    }
}

impl From<Origin> for BoardSource {
    fn from(origin: Origin) -> Self {
        match origin {
            Origin::Level(number) => Self::Level(number),
            Origin::Stage { run, stage } => Self::Stage { run, stage, pace: Pace::Steady },
            Origin::Day(day) => Self::Day(day),
            Origin::Free { board, timed } => Self::Free { board: board.into(), timed },
            Origin::Custom => Self::Custom,
        }
    }
}

impl From<BoardSource> for Origin {
    fn from(source: BoardSource) -> Self {
        match source {
            BoardSource::Level(number) => Self::Level(number),
            BoardSource::Stage { run, stage, .. } => Self::Stage { run, stage },
            BoardSource::Day(day) | BoardSource::OtherDay(day) => Self::Day(day),
            BoardSource::Free { board, timed } => Self::Free { board: nearest_plain(board), timed },
            BoardSource::Custom => Self::Custom,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Level(usize),
    Run,
    Day(i32),
    Free,
    Numbered(FreePlay),
    Custom,
}

impl Wish {
    pub fn mode(self) -> Mode {
        NewGame::from(self).mode()
    }

    pub fn again(origin: Origin) -> Self {
        NewGame::again(origin.into()).into()
    }
}

impl From<Wish> for NewGame {
    fn from(wish: Wish) -> Self {
        match wish {
            Wish::Level(number) => Self::Level(number),
            Wish::Run => Self::Run,
            Wish::Day(day) => Self::Day(day),
            Wish::Free => Self::Free,
            Wish::Numbered(board) => Self::Numbered(board.into()),
            Wish::Custom => Self::Custom,
        }
    }
}

impl From<NewGame> for Wish {
    fn from(game: NewGame) -> Self {
        match game {
            NewGame::Level(number) => Self::Level(number),
            NewGame::Run => Self::Run,
            NewGame::Day(day) => Self::Day(day),
            NewGame::Free => Self::Free,
            NewGame::Numbered(board) => Self::Numbered(nearest_plain(board)),
            NewGame::Custom => Self::Custom,
            NewGame::Race(source) | NewGame::RaceBest(source) => match source.into() {
                Origin::Free { board, .. } => Self::Numbered(board),
                origin => Self::again(origin),
            },
        }
    }
}

/// A pair that was cleared.
#[derive(Clone, Debug)]
pub struct Match {
    pub cleared: Cleared,
    /// Quick matches in a row, from 1.
    pub combo: u32,
}

impl Match {
    /// What the combo multiplied its points by.
    pub fn multiplier(&self) -> u32 {
        self.combo.min(TOP_MULTIPLIER)
    }
}

impl From<Move> for Match {
    fn from(Move { played, combo }: Move) -> Self {
        Self { cleared: played.into(), combo }
    }
}

pub(crate) fn nearest_plain(board: FreeBoard) -> FreePlay {
    let FreeBoard { size, copies, stones, shift, seed, .. } = board;
    FreePlay { size, copies, stones, shift, seed }
}

#[doc(hidden)]
impl Round {
    pub fn origin(&self) -> Origin {
        self.source().into()
    }
}

#[doc(hidden)]
impl Career {
    pub fn begin(&mut self, wish: Wish) -> bool {
        self.start(wish.into())
    }

    pub fn play(&mut self, first: TileId, second: TileId) -> Result<Match, Refusal> {
        Ok(self.try_play(first, second)?.into())
    }

    pub fn hint(&mut self) -> Option<Match> {
        self.play_hint().map(Match::from)
    }
}
