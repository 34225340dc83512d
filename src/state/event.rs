use bevy::prelude::*;
use lianliankan_career::{Ending, Move};
use lianliankan_rules::{Cell, Refusal};

use super::Side;

/// What an intent led to.
#[derive(Message, Clone, Debug)]
pub(crate) enum GameEvent {
    /// A board was laid out: a new one, or one taken up again.
    Dealt,
    Selected(Side),
    Released(Side),
    /// The second tile does not join the first, and is selected instead.
    Refused {
        side: Side,
        cells: [Cell; 2],
        why: Refusal,
    },
    /// The tile cannot be picked, and the selection stays.
    Frozen(Side, Cell),
    Cleared(Side, Move),
    PairShown,
    Shuffled(Side),
    /// Undo, redo or rewind.
    Retraced,
    /// The search found out how the board stands.
    Assessed,
    /// The coach has looked into a dead end.
    Reviewed,
    /// Another of the last few seconds is gone, and this many are left.
    LowTime(u32),
    Ended(Ending),
    /// In a duel.
    IceComing(Side),
    Iced(Side, Vec<Cell>),
    Melted(Side, Vec<Cell>),
    HintReady(Side),
    DuelWon(Side),
    /// The screen, or a choice on it, changed.
    Navigated,
    /// The player looked away, and came back.
    Interrupted,
    Returned,
    Imported,
    /// The player asked whether the try is clean.
    TryExplained,
}

impl GameEvent {
    /// Whose board it happened on.
    pub(crate) fn side(&self) -> Side {
        use GameEvent::*;
        match self {
            Selected(side)
            | Released(side)
            | Refused { side, .. }
            | Frozen(side, _)
            | Cleared(side, _)
            | Shuffled(side)
            | HintReady(side)
            | IceComing(side)
            | Iced(side, _)
            | Melted(side, _) => *side,
            _ => Side::One,
        }
    }
}

pub(crate) trait Heard {
    /// Whether any new event is of this kind. It reads them all, where `any` would leave
    /// some for the next frame.
    fn heard(&mut self, kind: impl Fn(&GameEvent) -> bool) -> bool;
}

impl Heard for MessageReader<'_, '_, GameEvent> {
    fn heard(&mut self, kind: impl Fn(&GameEvent) -> bool) -> bool {
        self.read().filter(|event| kind(event)).count() > 0
    }
}
