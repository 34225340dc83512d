use lianliankan_rules::{Cell, Cleared};

use crate::Side;

/// Something that happened in a duel. No list of cells is empty, and each is in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A pair went.
    Cleared {
        /// Whose.
        side: Side,
        /// The tiles, their path and the neighbours that they thawed.
        cleared: Cleared,
        /// Quick matches in a row, from 1.
        run: u32,
        /// Whether the hint cleared it.
        is_hint: bool,
    },
    /// This side's board was dead. It is now shuffled, and has no ice.
    Shuffled(Side),
    /// Ice is on its way to this side.
    Warned(Side),
    /// It landed.
    Iced(Side, Vec<Cell>),
    /// This side's own run melted its ice.
    Melted(Side, Vec<Cell>),
    /// This side's hint works again.
    HintReady(Side),
    /// This side cleared its board first. Nothing follows.
    Won(Side),
}
