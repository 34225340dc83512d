//! A race's bytes, which docs/saves.md lays out. The times come before the moves, so that they can
//! be read with no deal.

use lianliankan_rules::{Board, TileId};
use serde::{Deserialize, Serialize};

use super::bits::{Reader, Writer};
use super::course::advance;
use super::{Course, MAX_BYTES, RaceError, Tenths, VERSION, seal};
use crate::envelope::Envelope;

/// The end is short, since a link has little room.
pub(super) const ENVELOPE: Envelope = Envelope { start: "LLKXRACE", end: "Z" };

/// A whole code, whose moves may yet be illegal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Code {
    pub course: Course,
    /// When each pair was cleared.
    pub times: Vec<Tenths>,
    bytes: Vec<u8>,
    /// The bit at which the moves begin.
    moves_at: usize,
}

impl Code {
    /// `None` unless the moves clear the board, each at its time.
    pub fn of(course: Course, moves: &[[TileId; 2]], times: &[Tenths]) -> Option<Self> {
        let (mut to, mut game, mut last) = (Writer::default(), course.game(), 0);
        course.write(&mut to);
        to.count(times.len().try_into().ok()?);
        for &Tenths(time) in times {
            to.count(time.checked_sub(last)?);
            last = time;
        }
        for &[first, second] in moves {
            to.pick(first, &tiles(game.board()))?;
            to.pick(second, &partners(game.board(), first))?;
            advance(&mut game, [first, second])?;
        }
        Self::read(&to.bytes).filter(|_| moves.len() == times.len() && game.board().is_cleared())
    }

    pub fn find(text: &str) -> Result<Self, RaceError> {
        if text.len() > MAX_BYTES {
            return Err(RaceError::TooLarge);
        }
        match ENVELOPE.open(text).as_deref() {
            Some([VERSION, bytes @ ..]) => Self::read(bytes).ok_or(RaceError::Illegal),
            Some(&[version, ..]) if version > VERSION => Err(RaceError::Newer(version)),
            _ if Envelope::has_mark(text, ENVELOPE.start) => Err(RaceError::Damaged),
            _ => Err(RaceError::NotFound),
        }
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        let mut from = Reader { bytes, read: 0 };
        let (course, mut times, mut time) = (Course::read(&mut from)?, Vec::new(), 0u32);
        for _ in 0..from.count()? {
            time = time.checked_add(from.count()?)?;
            times.push(Tenths(time));
        }
        Some(Self { course, times, bytes: bytes.into(), moves_at: from.read })
    }

    /// Replays it. `None` unless each move is legal and the last clears the board.
    pub fn moves(&self) -> Option<Vec<[TileId; 2]>> {
        let mut from = Reader { bytes: &self.bytes, read: self.moves_at };
        let (mut game, mut moves) = (self.course.game(), Vec::new());
        for _ in &self.times {
            let first = from.pick(&tiles(game.board()))?;
            let pair = [first, from.pick(&partners(game.board(), first))?];
            advance(&mut game, pair)?;
            moves.push(pair);
        }
        (game.board().is_cleared() && from.is_done()).then_some(moves)
    }

    pub fn time(&self) -> Tenths {
        self.times.last().copied().unwrap_or_default()
    }

    pub fn text(&self) -> String {
        seal(VERSION, &self.bytes)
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

impl TryFrom<String> for Code {
    type Error = RaceError;

    fn try_from(text: String) -> Result<Self, RaceError> {
        Self::find(&text)
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.text()
    }
}
