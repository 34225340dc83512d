use crate::{MAX_BOARDS, MAX_NOTATION_BYTES, MAX_SIDE};

/// Why a text is not a board. Its message names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct BoardError(Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Rows(NotationError),
    #[error("line {line}: {1}", line = .0.line)]
    Obstacles(Mark, Fault),
}

/// What is wrong with a board's ice or gates.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("{0:?} is not a cell; ice lies on cells from a1, the top left, to ad30")]
    NotACell(String),
    #[error("there is ice on {0}, which has no tile")]
    IceOnNoTile(String),
    #[error("a key is one face, such as `key: A`")]
    NotAFace,
    #[error("a second key is named, but a board has only one")]
    SecondKey,
    #[error("there is a gate but no key; name one above the rows, such as `key: A`")]
    NoKey,
    #[error("the key {0:?} has {1} tiles, but needs exactly two")]
    KeyCount(char, usize),
    #[error("the key {0:?} needs two unfrozen tiles, but {1} is frozen")]
    FrozenKey(char, String),
    #[error("`ice:` and `key:` go above a board's rows, with no blank line between")]
    Misplaced,
}

/// The `:` or `=` that a fault goes back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mark {
    line: usize,
    column: usize,
    symbol: char,
}

impl Mark {
    /// The first `symbol` in `text`.
    pub fn of(symbol: char, line: usize, text: &str) -> Self {
        let before = text.trim_start_matches('\u{feff}').chars().take_while(|&c| c != symbol);
        Self { line, column: before.count() + 1, symbol }
    }

    pub fn blame(self, fault: Fault) -> BoardError {
        BoardError(Cause::Obstacles(self, fault))
    }
}

/// A [`BoardError`] as release 0.1.0 knew it, where faulty ice or gates are an unknown character.
///
/// Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum NotationError {
    #[error("the text is larger than the limit of {} MiB", MAX_NOTATION_BYTES >> 20)]
    TooLong,
    #[error("the text holds no board")]
    NoBoard,
    #[error("line {line}: a second board starts here, but only one is wanted")]
    SecondBoard { line: usize },
    #[error("line {line}: more boards than the limit of {MAX_BOARDS}")]
    TooManyBoards { line: usize },
    #[error(
        "line {line}, column {column}: unknown character {symbol:?}; \
         a cell is `.`, `#`, one of A-Z a-z 0-9, or `=` on a board with a key"
    )]
    UnknownCharacter { line: usize, column: usize, symbol: char },
    #[error("line {line}: ragged row: its length is {found}, but the first row's is {expected}")]
    Ragged { line: usize, found: usize, expected: usize },
    #[error("line {line}: the row has {found} cells, past the limit of {MAX_SIDE}")]
    TooWide { line: usize, found: usize },
    #[error("line {line}: the board has more rows than the limit of {MAX_SIDE}")]
    TooTall { line: usize },
    #[error(
        "line {line}: face {symbol:?} has an odd count ({count}), so one could never be cleared"
    )]
    OddFace { line: usize, symbol: char, count: usize },
}

impl From<NotationError> for BoardError {
    fn from(error: NotationError) -> Self {
        Self(Cause::Rows(error))
    }
}

impl From<BoardError> for NotationError {
    fn from(BoardError(cause): BoardError) -> Self {
        match cause {
            Cause::Rows(error) => error,
            Cause::Obstacles(Mark { line, column, symbol }, _) => {
                Self::UnknownCharacter { line, column, symbol }
            }
        }
    }
}
