//! The boards of Free play.

mod damm;
mod deal;
mod number;

use lianliankan_rules::Shift;
use serde::{Deserialize, Serialize};

use crate::{DrawnShape, drawn_shapes};

/// A board of the player's own choosing.
///
/// ```
/// # use lianliankan_levels::FreeBoard;
/// let mine = FreeBoard { shape: Some(11), ice: 1, seed: 2026, ..FreeBoard::default() };
/// let yours = FreeBoard::from_number(mine.number()).unwrap();
/// assert_eq!(yours.deal(), mine.deal());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FreeBoard {
    /// An index into [`Self::SIZES`]. With a shape, it has no part in the board or its number.
    pub size: usize,
    /// An index into [`Self::COPIES`].
    pub copies: usize,
    /// Stones: 0 for none, 1 for few and 2 for many. They come on top of a shape's own.
    pub stones: usize,
    /// How tiles slide.
    pub shift: Shift,
    /// Below [`Self::SEEDS`].
    pub seed: u32,
    /// An index into [`drawn_shapes`], or none for a rectangle.
    #[serde(default)]
    pub shape: Option<usize>,
    /// Frozen tiles: 0 for none, 1 for few and 2 for many.
    #[serde(default)]
    pub ice: usize,
    /// Gates: 0 for none, 1 for few and 2 for many.
    #[serde(default)]
    pub gates: usize,
}

/// 6x8 with four copies of each face, no obstacles and no shift.
impl Default for FreeBoard {
    fn default() -> Self {
        let shift = Shift::None;
        Self { size: 2, copies: 1, stones: 0, shift, seed: 0, shape: None, ice: 0, gates: 0 }
    }
}

impl FreeBoard {
    /// Widths and heights. Numbers have room for sixteen; new ones go at the end.
    pub const SIZES: &[(usize, usize)] =
        &[(4, 6), (6, 6), (6, 8), (6, 10), (8, 10), (8, 12), (10, 14), (12, 8), (18, 8), (18, 12)];
    /// Copies of each face. Where that would take over 40 faces, some have more.
    pub const COPIES: &[usize] = &[2, 4, 6, 8];
    /// How many boards each set of choices has.
    pub const SEEDS: u32 = 36_000;
    /// How many amounts of stone, of ice and of gates there are to choose from.
    pub const AMOUNTS: usize = 3;

    /// Whether every field is in range. One that is not counts as its highest.
    pub fn is_valid(&self) -> bool {
        *self == self.clamped()
    }

    /// The width and the height.
    pub fn dimensions(&self) -> (usize, usize) {
        match self.drawn() {
            Some(shape) => (shape.width(), shape.height()),
            None => Self::SIZES[self.clamped().size],
        }
    }

    /// The cells that the tiles, the gates and the chosen stones share.
    fn cells(&self) -> usize {
        let (width, height) = self.dimensions();
        self.drawn().map_or(width * height, |shape| shape.tiles().count())
    }

    fn drawn(&self) -> Option<&'static DrawnShape> {
        self.clamped().shape.map(|shape| &drawn_shapes()[shape])
    }

    fn clamped(&self) -> Self {
        Self {
            size: self.size.min(Self::SIZES.len() - 1),
            copies: self.copies.min(Self::COPIES.len() - 1),
            stones: self.stones.min(Self::AMOUNTS - 1),
            shift: self.shift,
            seed: self.seed.min(Self::SEEDS - 1),
            shape: self.shape.map(|shape| shape.min(drawn_shapes().len() - 1)),
            ice: self.ice.min(Self::AMOUNTS - 1),
            gates: self.gates.min(Self::AMOUNTS - 1),
        }
    }
}
