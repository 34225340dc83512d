use lianliankan_rules::{Board, Cell, Deal, Game, Shift, Verdict, solve};
use serde::{Deserialize, Serialize};

use crate::{
    Trap,
    prover::{DEEPEST, Prover},
};

/// A board and how it slides. It may be clearable or lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// The tiles as they stand. It is stored in the notation.
    #[serde(with = "notation")]
    pub board: Board,
    /// How they slide.
    pub shift: Shift,
}

/// Why a position comes with no line that clears it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unproved {
    /// There is none, or the board is empty, or no game can start from it.
    #[error("the board cannot be cleared")]
    Lost,
    /// The search ran out.
    #[error("the solver cannot tell whether the board can be cleared")]
    Undecided,
}

/// What is proved of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judgement {
    /// The board can be cleared after it.
    Wins,
    /// It cannot.
    Loses(Trap),
    /// The search ran out, or the move is not legal.
    Undecided,
}

impl Position {
    /// Searches, for a bounded time, for a line that clears the board.
    pub fn prove(&self) -> Result<Deal, Unproved> {
        let Self { board, shift } = self.clone();
        if board.is_cleared() || Game::new(board.clone(), shift, 0).is_err() {
            return Err(Unproved::Lost);
        }
        match solve(&board, shift, DEEPEST) {
            Verdict::Clearable(line) => Ok(Deal { board, shift, line }),
            Verdict::Lost => Err(Unproved::Lost),
            Verdict::Unknown => Err(Unproved::Undecided),
        }
    }

    /// Whether clearing `pair` wins or loses. `None` only if `cancelled` says so.
    pub fn judge(&self, pair: [Cell; 2], cancelled: &dyn Fn() -> bool) -> Option<Judgement> {
        let Some(after) = self.after(pair) else { return Some(Judgement::Undecided) };
        Some(match Prover::new(DEEPEST, cancelled).solve(&after, DEEPEST)? {
            Verdict::Clearable(_) => Judgement::Wins,
            Verdict::Lost => Judgement::Loses(Trap::of(self, pair, &after, None, cancelled)?),
            Verdict::Unknown => Judgement::Undecided,
        })
    }

    /// The position that a move leaves, if the move is legal.
    pub fn after(&self, pair: [Cell; 2]) -> Option<Self> {
        let mut after = self.clone();
        after.board.play(pair, self.shift).ok().map(|_| after)
    }
}

mod notation {
    use lianliankan_rules::Board;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&board.one_line())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
