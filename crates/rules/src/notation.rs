//! Boards as text: one row a line, `.` empty, `#` stone, `A-Z a-z 0-9` faces.

use std::{fmt, str::FromStr};

use crate::{
    Board, Face, MAX_SIDE,
    grid::{Grid, Spot},
};

/// The longest text that is read.
pub const MAX_NOTATION_BYTES: usize = 16 << 20;
/// The most boards in one text. A board in memory is far larger than its notation.
pub const MAX_BOARDS: usize = 100_000;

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
         a cell is `.`, `#` or one of A-Z a-z 0-9"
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

/// Reads one or more boards. Blank lines separate them, and lines that start with `//` are comments.
///
/// ```
/// # use lianliankan_rules::parse_boards;
/// assert_eq!(parse_boards("// Two boards\nAA\n\nAB\nBA\n").unwrap().len(), 2);
/// let error = parse_boards("AA\nB").unwrap_err();
/// assert!(error.to_string().starts_with("line 2: ragged row"));
/// ```
pub fn parse_boards(text: &str) -> Result<Vec<Board>, NotationError> {
    parse(text, &[], MAX_BOARDS, |line| NotationError::TooManyBoards { line })
}

/// Reads exactly one board, whose rows may also be separated by `/`.
impl FromStr for Board {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut boards = parse(text, &['/'], 1, |line| NotationError::SecondBoard { line })?;
        boards.pop().ok_or(NotationError::NoBoard)
    }
}

fn parse(
    text: &str,
    separators: &[char],
    most: usize,
    one_too_many: fn(usize) -> NotationError,
) -> Result<Vec<Board>, NotationError> {
    if text.len() > MAX_NOTATION_BYTES {
        return Err(NotationError::TooLong);
    }
    let (mut boards, mut rows) = (Vec::new(), Vec::new());
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    for (line, text) in (1..).zip(lines.chain([""])) {
        if trim(text).is_empty() {
            if !rows.is_empty() {
                boards.push(board(&std::mem::take(&mut rows))?);
            }
        } else if !trim(text).starts_with("//") {
            if boards.len() == most {
                return Err(one_too_many(line));
            }
            for row in text.split(separators) {
                check_row(line, row, &rows)?;
                rows.push((line, trim(row)));
            }
        }
    }
    if boards.is_empty() { Err(NotationError::NoBoard) } else { Ok(boards) }
}

/// A byte-order mark can start any line of files that were joined together.
fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == '\u{feff}'
}

fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

fn check_row(line: usize, row: &str, above: &[(usize, &str)]) -> Result<(), NotationError> {
    let indent = row.trim_start_matches('\u{feff}').chars().take_while(|&c| is_padding(c)).count();
    let is_cell = |symbol: char| symbol.is_ascii_alphanumeric() || ".#".contains(symbol);
    if let Some((column, symbol)) = (indent + 1..).zip(trim(row).chars()).find(|c| !is_cell(c.1)) {
        return Err(NotationError::UnknownCharacter { line, column, symbol });
    }
    let found = trim(row).len();
    match above.first() {
        _ if found > MAX_SIDE => Err(NotationError::TooWide { line, found }),
        Some((_, first)) if first.len() != found => {
            Err(NotationError::Ragged { line, found, expected: first.len() })
        }
        _ if above.len() == MAX_SIDE => Err(NotationError::TooTall { line }),
        _ => Ok(()),
    }
}

/// Builds a board from checked rows and their line numbers.
fn board(rows: &[(usize, &str)]) -> Result<Board, NotationError> {
    let width = rows[0].1.len();
    if width == 0 {
        return Err(NotationError::NoBoard);
    }
    let mut grid = Grid::new(width, rows.len());
    let mut tally = [(0, 0); Face::COUNT];
    for (y, &(line, row)) in (1..).zip(rows) {
        for (x, symbol) in (1..).zip(row.chars()) {
            if let Some(face) = Face::from_char(symbol) {
                grid.put(Spot::new(x, y), face);
                let (count, last_line) = &mut tally[usize::from(face.0)];
                (*count, *last_line) = (*count + 1, line);
            } else if symbol == '#' {
                grid.put_stone(Spot::new(x, y));
            }
        }
    }
    match (0..).zip(tally).find(|(_, (count, _))| count % 2 == 1) {
        Some((face, (count, line))) => {
            Err(NotationError::OddFace { line, symbol: Face(face).to_char(), count })
        }
        None => Ok(Board::new(grid)),
    }
}

impl Board {
    /// The rows in the notation, top first.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |spot| match self.grid().face(spot) {
            Some(face) => face.to_char(),
            None if self.grid().is_stone(spot) => '#',
            None => '.',
        };
        let row = |y| (1..=self.width()).map(|x| symbol(Spot::new(x, y))).collect();
        (1..=self.height()).map(row).collect()
    }
}

/// One row a line, with no line end after the last.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({})", self.rows().join("/"))
    }
}
