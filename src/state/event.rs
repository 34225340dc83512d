use bevy::prelude::*;
use lianliankan_career::{Ending, Move};
use lianliankan_rules::{Cell, Objection};

/// What an intent led to.
#[derive(Message, Clone, Debug)]
pub(crate) enum GameEvent {
    /// A board was laid out: a new one, or one taken up again.
    Dealt,
    Selected,
    Released,
    /// The second tile does not join the first, and is selected instead.
    Refused {
        cells: [Cell; 2],
        why: Objection,
    },
    /// The tile cannot be picked, and the selection stays.
    Frozen(Cell),
    Cleared(Move),
    PairShown,
    Shuffled,
    /// Undo, redo or rewind.
    Retraced,
    /// The search found out how the board stands.
    Assessed,
    /// Another of the last few seconds is gone.
    LowTime,
    Ended(Ending),
    /// The screen, or a choice on it, changed.
    Navigated,
    /// The player looked away.
    Interrupted,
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
