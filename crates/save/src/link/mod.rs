//! What follows the `#` of an address. Players keep links, so these forms are kept too.

mod position;
mod race;

use chrono::NaiveDate;
use lianliankan_career::BoardSource;
use lianliankan_career::race::Race;
use lianliankan_coach::Position;
use percent_encoding::percent_decode_str;
pub use position::{MOST_CELLS, seal_position};
use position::{find_position, position_code};
pub(crate) use race::find_race;
pub use race::{race_code, seal_race};

use crate::CodeError;
use crate::envelope::narrow;

/// The limit on a text. The slowest win on the largest board needs a tenth of it.
pub const MAX_BYTES: usize = 16 << 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// A Free play board, by its number.
    Board(u64),
    Day(i32),
    Race(Race),
    Puzzle(u32),
    /// It has yet to be proved clearable.
    Position(Position),
}

impl Link {
    /// Only a Free play board, a Daily and a numbered puzzle have one.
    pub fn to(source: BoardSource) -> Option<Self> {
        match source {
            BoardSource::Free(board) => Some(Self::Board(board.number())),
            BoardSource::Day(day) => Some(Self::Day(day)),
            BoardSource::Puzzle(number) => Some(Self::Puzzle(number)),
            _ => None,
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Board(number) => format!("board={number}"),
            Self::Day(day) => {
                format!("daily={}", NaiveDate::from_epoch_days(*day).unwrap_or_default())
            }
            Self::Race(race) => format!("race={}", race_code(race)),
            Self::Puzzle(number) => format!("puzzle={number}"),
            Self::Position(position) => format!("position={}", position_code(position)),
        }
    }

    /// Finds one in an address or a message, whatever a chat app did to it on the way. A message
    /// may also just name a board's number.
    pub fn find(text: &str) -> Result<Self, CodeError> {
        if text.len() > MAX_BYTES {
            return Err(CodeError::TooLarge(MAX_BYTES));
        }
        let text = percent_decode_str(text).decode_utf8_lossy();
        match (find_race(&text), find_position(&text)) {
            (Err(CodeError::NotFound), Err(CodeError::NotFound)) => {
                find_board(&narrow(&text).to_lowercase())
            }
            (Err(CodeError::NotFound), found) | (Err(_), found @ Ok(_)) => {
                found.map(Self::Position)
            }
            (found, _) => found.map(Self::Race),
        }
    }
}

fn find_board(text: &str) -> Result<Link, CodeError> {
    let is_seen = |it: &char| it.is_ascii_graphic() || it.is_alphanumeric();
    let packed: String = text.chars().filter(is_seen).collect();
    // The last, since the words in front of a link may hold anyone's nickname.
    let keys = ["board=", "daily=", "puzzle=", "race=", "position="];
    let last = keys.into_iter().filter_map(|key| Some((packed.rfind(key)?, key))).max();
    let Some((key, rest)) = last.map(|(at, key)| (key, &packed[at + key.len()..])) else {
        return find_number(text).ok_or(CodeError::NotFound);
    };
    // Digits after a space are more likely the chat's time than the rest of a number.
    let word = text.rsplit_once(key).and_then(|(_, rest)| rest.split_whitespace().next());
    let word: String = word.unwrap_or(rest).chars().filter(is_seen).collect();
    let numbered = |text: &str| board(text.chars().take_while(char::is_ascii_digit));
    let link = match key {
        "board=" => numbered(&word).or_else(|| numbered(rest)).or_else(|| find_number(text)),
        "daily=" => day(rest),
        "puzzle=" => puzzle(&word).or_else(|| puzzle(rest)),
        _ => None,
    };
    link.ok_or(CodeError::Damaged)
}

fn day(text: &str) -> Option<Link> {
    let date = text.split(|it: char| !it.is_ascii_digit() && it != '-').next()?;
    let day = date.get(..10).unwrap_or(date).parse::<NaiveDate>().ok()?.to_epoch_days();
    Link::to(BoardSource::Day(day)).filter(|_| BoardSource::Day(day).exists())
}

fn puzzle(text: &str) -> Option<Link> {
    let source =
        BoardSource::Puzzle(text.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()?);
    Link::to(source).filter(|_| source.exists())
}

/// A number is written whole or in threes, which tells it from a time or a date beside it.
fn find_number(text: &str) -> Option<Link> {
    let in_threes = text.split(char::is_alphabetic).find_map(|between_words| {
        let groups: Vec<_> = between_words.split(|it: char| !it.is_ascii_digit()).collect();
        groups.split(|group| group.len() % 3 != 0).find_map(|run| board(run.concat().chars()))
    });
    in_threes.or_else(|| board(text.chars().filter(char::is_ascii_digit)))
}

fn board(digits: impl Iterator<Item = char>) -> Option<Link> {
    let digits = Some(String::from_iter(digits)).filter(|digits| !digits.starts_with('0'))?;
    Link::to(BoardSource::numbered(digits.parse().ok()?)?)
}
