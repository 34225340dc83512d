use serde::{Deserialize, Serialize};

use crate::{Board, Line, NotationError, Shift};

/// A board and the proof that it can be cleared.
///
/// As a message, its board is in the notation, and its proof is checked as it is read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Message", try_from = "Message")]
pub struct Deal {
    /// The tiles as they start.
    pub board: Board,
    /// How they slide.
    pub shift: Shift,
    /// Moves that clear `board` under `shift`.
    pub line: Line,
}

#[derive(Serialize, Deserialize)]
struct Message {
    board: String,
    shift: Shift,
    line: Line,
}

#[derive(Debug, thiserror::Error)]
enum Unsound {
    #[error("the board is not valid: {0}")]
    Board(#[from] NotationError),
    #[error("the line does not clear the board")]
    Line,
}

impl From<Deal> for Message {
    fn from(Deal { board, shift, line }: Deal) -> Self {
        Self { board: board.one_line(), shift, line }
    }
}

impl TryFrom<Message> for Deal {
    type Error = Unsound;

    fn try_from(Message { board, shift, line }: Message) -> Result<Self, Unsound> {
        let board: Board = board.parse()?;
        board
            .is_cleared_by(&line, shift)
            .then_some(Self { board, shift, line })
            .ok_or(Unsound::Line)
    }
}
