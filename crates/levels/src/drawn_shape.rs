use std::sync::LazyLock;

use lianliankan_rules::Cell;

use crate::{
    journey,
    sketch::{Sketch, cell_at, places},
};

/// Board numbers name these by their place, so they never change, and new ones go at the end.
static SHAPES: LazyLock<Vec<DrawnShape>> = LazyLock::new(|| {
    let bare = |sketch| DrawnShape(Sketch { ice: 0, gates: 0, ..sketch });
    (1..).map_while(journey::card).map(|card| bare(Sketch::of(&card.board))).collect()
});

/// The shapes that Free play offers: those of the Journey's drawn levels, in order.
pub fn drawn_shapes() -> &'static [DrawnShape] {
    &SHAPES
}

/// The tiles and stones of a drawn level, without its ice and gates. It is at most 8x12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawnShape(pub(crate) Sketch);

impl DrawnShape {
    /// The number of columns.
    pub fn width(&self) -> usize {
        self.0.width as usize
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.0.height as usize
    }

    /// The cells that a deal fills, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Cell> + use<> {
        places(self.0.tiles).map(cell_at)
    }

    /// The stones that are part of the picture, in reading order.
    pub fn stones(&self) -> impl Iterator<Item = Cell> + use<> {
        places(self.0.stones).map(cell_at)
    }
}
