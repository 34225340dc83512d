use crate::{Board, Line, Shift};

/// A board and the proof that it can be cleared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// The tiles as they start.
    pub board: Board,
    /// How they slide.
    pub shift: Shift,
    /// Moves that clear `board` under `shift`.
    pub line: Line,
}
