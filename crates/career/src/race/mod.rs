//! A clean win, packed small enough for a link, for a friend to race against. docs/dev/formats.md
//! lays out its bits. The times come before the moves, so that they can be read with no deal.

mod bits;
mod replay;
mod result;
mod tenths;

use std::time::Duration;

use bits::{Reader, Writer};
use lianliankan_rules::{Board, TileId};
pub use replay::Replay;
pub use result::{RaceResult, Reply, Winner};
use serde::{Deserialize, Serialize};
pub use tenths::Tenths;

use crate::{BoardSource, Nickname, Round};

/// Enough for any board's number.
const NUMBER_BITS: u32 = 40;

/// Its moves may be illegal until [`check`](Self::check) has replayed them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Race {
    pub from: Option<Nickname>,
    pub answer: Option<Reply>,
    source: BoardSource,
    /// When each pair was cleared.
    times: Vec<Tenths>,
    bytes: Vec<u8>,
    /// The bit at which the moves begin.
    moves_at: usize,
}

impl Race {
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut from = Reader { bytes, read: 0 };
        let source = match (from.bits(1)?, from.bits(NUMBER_BITS)?) {
            (0, number) => BoardSource::numbered(number)?,
            (_, day) => BoardSource::Day(u32::try_from(day).ok()?.cast_signed()),
        };
        let (mut times, mut time) = (Vec::new(), 0u32);
        for _ in 0..from.count()? {
            time = time.checked_add(from.count()?)?;
            times.push(Tenths(time));
        }
        let race = Self {
            from: None,
            answer: None,
            source,
            times,
            bytes: bytes.into(),
            moves_at: from.read,
        };
        (source.exists() && race.pairs() > 0).then_some(race)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn source(&self) -> BoardSource {
        self.source
    }

    pub fn time(&self) -> Duration {
        self.times.last().copied().unwrap_or_default().into()
    }

    pub fn pairs(&self) -> usize {
        self.times.len()
    }

    /// How many pairs the ghost has cleared after this much play.
    pub fn pairs_at(&self, played: Duration) -> usize {
        self.times.partition_point(|time| *time <= played.into())
    }
}

impl BoardSource {
    /// What names a board that can be raced on: its number, or for a day one above them all.
    pub fn race_number(self) -> Option<u64> {
        match self {
            Self::Day(day) => Some(1 << NUMBER_BITS | u64::from(day.cast_unsigned())),
            Self::Free(board) => Some(board.number()),
            _ => None,
        }
    }
}

impl Round {
    /// This round for others to race, if it is a clean win on a Free play or Daily board.
    pub fn race(&self) -> Option<Race> {
        // A friend must be able to replay it, with the same shuffles.
        let is_repeatable = self.game.repeatable_seed().is_some() || !self.game.has_shuffled();
        let is_whole = is_repeatable && self.times.len() == self.game.moves_made();
        let number = self.source.race_number();
        let number = number.filter(|_| self.is_won() && self.is_clean() && is_whole)?;
        let (mut to, mut last) = (Writer::default(), 0);
        to.bits(number, NUMBER_BITS + 1);
        to.count(self.times.len().try_into().ok()?);
        for &Tenths(time) in &self.times {
            to.count(time.checked_sub(last)?);
            last = time;
        }
        for (board, [first, second]) in self.game.history() {
            to.pick(first, &tiles(board))?;
            to.pick(second, &partners(board, first))?;
        }
        Race::from_bytes(&to.bytes)
    }
}

/// In reading order.
fn tiles(board: &Board) -> Vec<TileId> {
    board.tiles().map(|(_, tile)| tile.id).collect()
}

/// The other tiles with its face, in reading order.
fn partners(board: &Board, id: TileId) -> Vec<TileId> {
    let face = board.cell_of(id).and_then(|cell| board.tile_at(cell)).map(|tile| tile.face);
    let tiles = board.tiles().map(|(_, tile)| tile);
    tiles.filter(|tile| tile.id != id && Some(tile.face) == face).map(|tile| tile.id).collect()
}
