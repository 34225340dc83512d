use std::ops::RangeInclusive;

use lianliankan_levels::{FreeBoard, daily};
use lianliankan_rules::{Deal, Game, TileId};

use super::bits::{Reader, Writer};
use crate::BoardSource;

/// The years 1 to 9999, which any calendar can show.
const DAYS: RangeInclusive<i32> = -719_162..=2_932_896;
/// Enough for any board's number.
const NUMBER_BITS: u32 = 40;

/// A board that can be raced on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Course {
    Day(i32),
    /// As its number names it.
    Free(FreeBoard),
}

impl Course {
    pub fn of(source: BoardSource) -> Option<Self> {
        match source {
            BoardSource::Day(day) | BoardSource::OtherDay(day) => Self::day(day),
            BoardSource::Free { board, .. } => Self::numbered(board.number()),
            _ => None,
        }
    }

    fn day(day: i32) -> Option<Self> {
        DAYS.contains(&day).then_some(Self::Day(day))
    }

    fn numbered(number: u64) -> Option<Self> {
        FreeBoard::from_number(number).map(Self::Free)
    }

    pub fn source(self) -> BoardSource {
        match self {
            Self::Day(day) => BoardSource::Day(day),
            Self::Free(board) => BoardSource::Free { board, timed: false },
        }
    }

    /// A board's number, or for a day one above them all. It also seeds the shuffles.
    pub fn number(self) -> u64 {
        match self {
            Self::Day(day) => 1 << NUMBER_BITS | u64::from(day.cast_unsigned()),
            Self::Free(board) => board.number(),
        }
    }

    pub fn game(self) -> Game {
        self.game_of(match self {
            Self::Day(day) => daily(day),
            Self::Free(board) => board.deal(),
        })
    }

    /// The same [`game`](Self::game), for a caller that has the deal already.
    pub fn game_of(self, deal: Deal) -> Game {
        Game::repeatable(deal, self.number())
    }

    /// Its game after these moves, if they are legal.
    pub fn game_after(self, mut moves: impl Iterator<Item = [TileId; 2]>) -> Option<Game> {
        let mut game = self.game();
        moves.try_for_each(|pair| advance(&mut game, pair)).map(|()| game)
    }

    pub(super) fn write(self, to: &mut Writer) {
        to.bits(self.number(), NUMBER_BITS + 1);
    }

    pub(super) fn read(from: &mut Reader) -> Option<Self> {
        match (from.bits(1)?, from.bits(NUMBER_BITS)?) {
            (0, number) => Self::numbered(number),
            (_, day) => Self::day(u32::try_from(day).ok()?.cast_signed()),
        }
    }
}

/// Makes a move, and shuffles if that leaves the board dead.
pub(super) fn advance(game: &mut Game, [first, second]: [TileId; 2]) -> Option<()> {
    game.try_play(first, second).ok()?;
    if game.board().is_dead() {
        game.shuffle();
    }
    Some(())
}
