use crate::{MAX_BOARDS, MAX_NOTATION_BYTES, MAX_SIDE};

/// Why a text is not a board. Lines and columns count from 1.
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
    #[error(
        "line {line}: {word:?} is not a cell; ice lies on cells from a1, the top left, to ad30"
    )]
    NotACell { line: usize, word: String },
    #[error("line {line}: there is ice on {cell}, which has no tile")]
    IceOnNoTile { line: usize, cell: String },
    #[error("line {line}: a key is one face, such as `key: A`")]
    NotAFace { line: usize },
    #[error("line {line}: a second key is named, but a board has only one")]
    SecondKey { line: usize },
    #[error("line {line}: there is a gate but no key; name one above the rows, such as `key: A`")]
    NoKey { line: usize },
    #[error("line {line}: the key {symbol:?} has {count} tiles, but needs exactly two")]
    KeyCount { line: usize, symbol: char, count: usize },
    #[error("line {line}: the key {symbol:?} needs two unfrozen tiles, but {cell} is frozen")]
    FrozenKey { line: usize, symbol: char, cell: String },
    #[error("line {line}: `ice:` and `key:` go above a board's rows, with no blank line between")]
    Misplaced { line: usize },
}
