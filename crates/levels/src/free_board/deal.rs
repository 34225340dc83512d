use std::ops::RangeInclusive;

use lianliankan_rules::{Deal, Dice, Face, Recipe};

use super::FreeBoard;
use crate::{opening::inviting_deal, sketch::Sketch};

/// For each amount, the percentage of the tiles that are frozen.
const ICE: [usize; FreeBoard::AMOUNTS] = [0, 8, 18];
/// For each amount, the percentage of the cells that are gates.
const GATES: [usize; FreeBoard::AMOUNTS] = [0, 5, 12];

impl FreeBoard {
    /// The board, which is the same in every release.
    pub fn deal(&self) -> Deal {
        let (recipe, mut dice) = (self.recipe(), Dice::new(self.number()));
        inviting_deal(&recipe, &mut dice).unwrap_or_else(|| {
            // No number is known to need this.
            let open = self.drawn().map(|shape| Sketch { stones: 0, ..shape.0 }.shape());
            let shape = open.unwrap_or(recipe.shape);
            inviting_deal(&Recipe { shape, stones: 0, ice: 0, gates: 0, ..recipe }, &mut dice)
                .expect("with nothing in the way, any tiles can be dealt")
        })
    }

    /// The fewest and the most copies that a face other than the key has on the board. They differ
    /// from the choice where there are too few faces for it, or the tiles do not come out even.
    pub fn copies_dealt(&self) -> RangeInclusive<usize> {
        let Recipe { copies, stones, gates, .. } = self.recipe();
        let keys = usize::from(gates > 0);
        let (tiles, faces) = (self.cells() - stones - gates - 2 * keys, Face::DEALT - keys);
        let (each, rest) = (tiles / (copies * faces) * copies, tiles % (copies * faces));
        let counts = (0..faces)
            .map(|face| each + rest.saturating_sub(face * copies).min(copies))
            .filter(|&count| count > 0);
        counts.clone().min().unwrap_or(copies)..=counts.max().unwrap_or(copies)
    }

    /// Each count is even, so that no cell is left empty.
    fn recipe(&self) -> Recipe {
        let Self { copies, stones, shift, ice, gates, .. } = self.clamped();
        let (cells, (width, height)) = (self.cells(), self.dimensions());
        let share = |percent: usize, of: usize| (of * percent).div_ceil(200) * 2;
        // None, about one cell in twenty, or about one in eight.
        let stones = [0, (cells + 20) / 40 * 2, (cells + 8) / 16 * 2][stones];
        let gates = share(GATES[gates], cells);
        let ice = share(ICE[ice], cells - stones - gates);
        let rectangle = Recipe::new(width, height);
        let shape = self.drawn().map_or(rectangle.shape, |shape| shape.0.shape());
        Recipe { shape, shift, copies: Self::COPIES[copies], stones, ice, gates, ..rectangle }
    }
}
