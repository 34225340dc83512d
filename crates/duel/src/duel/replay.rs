//! A duel as its moves.

use std::time::Duration;

use lianliankan_rules::TileId;
use serde::{Deserialize, Serialize};

use super::Duel;
use crate::Side;

/// A pair that a person cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub(crate) struct Move {
    /// Milliseconds into the duel.
    pub at: u64,
    pub side: Side,
    /// A hint's is kept too, since the solver's lines can change from one release to the next.
    pub pair: [TileId; 2],
    pub is_hint: bool,
}

/// With no field names, which would be most of a record in JSON.
type Written = (u64, Side, TileId, TileId, bool);

impl From<Written> for Move {
    fn from((at, side, a, b, is_hint): Written) -> Self {
        Self { at, side, pair: [a, b], is_hint }
    }
}

impl From<Move> for Written {
    fn from(Move { at, side, pair: [a, b], is_hint }: Move) -> Self {
        (at, side, a, b, is_hint)
    }
}

impl Duel {
    /// What [`replay`](Self::replay) needs: the moves, and the clock.
    pub(crate) fn history(&self) -> (Vec<Move>, Duration) {
        (self.moves.clone(), self.clock)
    }

    /// Plays a history on a fresh duel. It stops at the first fault, so the board bounds its work.
    pub(crate) fn replay(mut self, moves: &[Move], clock: Duration) -> Option<Self> {
        for &Move { at, side, pair, is_hint } in moves {
            self.elapse_to(Duration::from_millis(at))?;
            if is_hint {
                self.hinted(side)?;
            }
            self.make_move(side, pair, is_hint).ok()?;
        }
        self.elapse_to(clock)?;
        Some(self)
    }

    fn elapse_to(&mut self, time: Duration) -> Option<()> {
        self.elapse(time.checked_sub(self.clock)?);
        (self.clock == time).then_some(())
    }
}
