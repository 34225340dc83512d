//! Where boards come from.

use std::ops::RangeInclusive;
use std::time::Duration;

use lianliankan_levels::classic::{self, Pace};
use lianliankan_levels::{FreeBoard, daily, journey, time_limit};
use lianliankan_puzzles as puzzles;
use lianliankan_rules::{Board, Deal, Game, Shift};
use serde::{Deserialize, Serialize};

/// The years 1 to 9999, which any calendar can show.
const DAYS: RangeInclusive<i32> = -719_162..=2_932_896;

/// A way to play. Each keeps its own game under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    Journey,
    Classic,
    Daily,
    Free,
    Puzzle,
    /// A board named on the command line.
    Custom,
}

/// Which board a round is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardSource {
    /// A Journey level, from 1.
    Level(usize),
    /// A stage, from 0, of the Classic run with this seed.
    Stage {
        run: u64,
        stage: usize,
        pace: Pace,
    },
    /// The Daily board of this day since 1970-01-01.
    Day(i32),
    /// As its number names it.
    Free(FreeBoard),
    Puzzle(u32),
    /// A position that a friend sent, and one that the player lost, each by its [`fingerprint`].
    Position(u32),
    Mistake(u32),
    Custom,
}

/// A board that is ready to play. It is plain data, so it can be made off the frame.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dealt {
    pub source: BoardSource,
    pub deal: Deal,
    /// What the clock starts at, if the board is played against it.
    pub limit: Option<Duration>,
}

impl BoardSource {
    pub fn mode(self) -> Mode {
        match self {
            Self::Level(_) => Mode::Journey,
            Self::Stage { .. } => Mode::Classic,
            Self::Day(_) => Mode::Daily,
            Self::Free(_) => Mode::Free,
            Self::Puzzle(_) | Self::Position(_) | Self::Mistake(_) => Mode::Puzzle,
            Self::Custom => Mode::Custom,
        }
    }

    /// The Free play board with this number, if there is one.
    pub fn numbered(number: u64) -> Option<Self> {
        FreeBoard::from_number(number).map(Self::Free)
    }

    pub fn next_stage(self) -> Option<Self> {
        let Self::Stage { run, stage, pace } = self else { return None };
        Some(Self::Stage { run, stage: stage + 1, pace }).filter(|next| next.exists())
    }

    pub fn exists(self) -> bool {
        match self {
            Self::Level(number) => (1..=journey::LAST_LEVEL).contains(&number),
            Self::Stage { stage, .. } => stage < classic::STAGES,
            Self::Day(day) => DAYS.contains(&day),
            Self::Free(board) => Self::numbered(board.number()) == Some(self),
            Self::Puzzle(number) => (1..=puzzles::LAST).contains(&number),
            Self::Position(_) | Self::Mistake(_) | Self::Custom => true,
        }
    }

    /// This can take longer than a frame. A board that came from outside cannot be dealt.
    pub fn deal(self) -> Option<Dealt> {
        let (deal, limit) = match Some(self).filter(|source| source.exists())? {
            Self::Level(number) => (journey::level(number)?.deal, None),
            Self::Stage { run, stage, pace } => {
                let stage = classic::stage(pace, run, stage);
                (stage.deal, Some(stage.time))
            }
            Self::Day(day) => (daily(day), None),
            Self::Free(board) => {
                let deal = board.deal();
                let limit = time_limit(&deal);
                (deal, Some(limit))
            }
            Self::Puzzle(number) => (puzzles::puzzle(number)?.deal, None),
            Self::Position(_) | Self::Mistake(_) | Self::Custom => return None,
        };
        Some(Dealt { source: self, deal, limit })
    }
}

/// Tells one position from another.
pub fn fingerprint(board: &Board, shift: Shift) -> u32 {
    let text = board.one_line() + shift.name();
    text.bytes().fold(0, |sum, byte| sum.wrapping_mul(16_777_619) ^ u32::from(byte))
}

impl Dealt {
    /// On a board that can be raced, everyone gets the same shuffles. On others `seed` decides them.
    pub(crate) fn game(self, seed: u64) -> Game {
        match self.source.race_number() {
            Some(number) => Game::repeatable(self.deal, number),
            None => Game::from_deal(self.deal, seed),
        }
    }
}
