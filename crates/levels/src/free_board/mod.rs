//! Free play with drawn shapes, ice and gates, and without.

mod deal;
mod number;

use lianliankan_rules::Shift;
use serde::{Deserialize, Serialize};

use crate::{DrawnShape, FreePlay, drawn_shapes};

/// Any board of the player's own choosing: a [`FreePlay`], or one with a shape, ice or gates.
///
/// It reads whatever a `FreePlay` wrote in a format that names its fields.
///
/// ```
/// # use lianliankan_levels::FreeBoard;
/// let mut mine = FreeBoard::default();
/// (mine.shape, mine.ice) = (Some(11), 1);
/// let yours = FreeBoard::from_number(mine.number()).unwrap();
/// assert_eq!(yours.deal(), mine.deal());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FreeBoard {
    /// An index into [`FreePlay::SIZES`]. With a shape, it has no part in the board or its number.
    pub size: usize,
    /// An index into [`FreePlay::COPIES`].
    pub copies: usize,
    /// An index into [`FreePlay::STONES`]. They come on top of a shape's own.
    pub stones: usize,
    /// How tiles slide.
    pub shift: Shift,
    /// Below [`FreePlay::SEEDS`].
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

impl Default for FreeBoard {
    fn default() -> Self {
        FreePlay::default().into()
    }
}

impl From<FreePlay> for FreeBoard {
    fn from(FreePlay { size, copies, stones, shift, seed }: FreePlay) -> Self {
        Self { size, copies, stones, shift, seed, shape: None, ice: 0, gates: 0 }
    }
}

impl FreeBoard {
    /// How many amounts of ice, and of gates, there are to choose from.
    pub const AMOUNTS: usize = 3;

    /// The same board as a [`FreePlay`], if it has no shape, ice or gates.
    pub fn plain(&self) -> Option<FreePlay> {
        Some(self.basics()).filter(|&basics| Self::from(basics) == *self)
    }

    /// Whether every field is in range. One that is not counts as its highest.
    pub fn is_valid(&self) -> bool {
        *self == self.clamped()
    }

    /// The width and the height.
    pub fn dimensions(&self) -> (usize, usize) {
        match self.drawn() {
            Some(shape) => (shape.width(), shape.height()),
            None => FreePlay::SIZES[self.clamped().size],
        }
    }

    /// The index into [`FreePlay::SIZES`] under which its time is a record.
    ///
    /// A shape counts as the largest size that it could fill, so a small one takes no easy record.
    pub fn size_class(&self) -> usize {
        if self.shape.is_none() {
            return self.clamped().size;
        }
        let areas = FreePlay::SIZES.iter().map(|(width, height)| width * height);
        areas.take_while(|&area| area <= self.cells()).count().saturating_sub(1)
    }

    /// The cells that the tiles, the gates and the chosen stones share.
    fn cells(&self) -> usize {
        let (width, height) = self.dimensions();
        self.drawn().map_or(width * height, |shape| shape.tiles().count())
    }

    fn drawn(&self) -> Option<&'static DrawnShape> {
        self.clamped().shape.map(|shape| &drawn_shapes()[shape])
    }

    fn basics(&self) -> FreePlay {
        let Self { size, copies, stones, shift, seed, .. } = *self;
        FreePlay { size, copies, stones, shift, seed }
    }

    fn clamped(&self) -> Self {
        Self {
            shape: self.shape.map(|shape| shape.min(drawn_shapes().len() - 1)),
            ice: self.ice.min(Self::AMOUNTS - 1),
            gates: self.gates.min(Self::AMOUNTS - 1),
            ..self.basics().clamped().into()
        }
    }
}
