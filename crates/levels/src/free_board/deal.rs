use std::{ops::RangeInclusive, time::Duration};

use lianliankan_rules::{Deal, Dice, Face, Obstacles, Recipe};

use super::FreeBoard;
use crate::{
    FreePlay,
    free_play::copies_among,
    opening::{inviting_deal, inviting_deal_with},
    sketch::Sketch,
    time_limit,
};

/// For each amount, the percentage of the tiles that are frozen.
const ICE: [usize; FreeBoard::AMOUNTS] = [0, 8, 18];
/// For each amount, the percentage of the cells that are gates.
const GATES: [usize; FreeBoard::AMOUNTS] = [0, 5, 12];

impl FreeBoard {
    /// The board, which is the same in every release.
    pub fn deal(&self) -> Deal {
        if let Some(plain) = self.plain() {
            return plain.deal();
        }
        let (width, height) = self.dimensions();
        let (stones, obstacles) = self.obstacles();
        let copies = FreePlay::COPIES[self.clamped().copies];
        let mut recipe = Recipe { shift: self.shift, copies, stones, ..Recipe::new(width, height) };
        let sketch = self.drawn().map(|shape| shape.0);
        recipe.shape = sketch.map_or(recipe.shape, |sketch| sketch.shape());
        let mut dice = Dice::new(self.number());
        inviting_deal_with(&recipe, obstacles, &mut dice).unwrap_or_else(|| {
            // No number is known to need this. With nothing in the way, any tiles can be dealt.
            let open = sketch.map(|sketch| Sketch { stones: 0, ..sketch }.shape());
            let shape = open.unwrap_or(recipe.shape);
            inviting_deal(&Recipe { shape, stones: 0, ..recipe }, &mut dice)
        })
    }

    /// The [`time_limit`] of its deal.
    pub fn time_limit(&self) -> Duration {
        time_limit(&self.deal())
    }

    /// The fewest and the most copies that a face other than the key has on the board.
    pub fn copies_dealt(&self) -> RangeInclusive<usize> {
        let (stones, Obstacles { gates, .. }) = self.obstacles();
        let keys = usize::from(gates > 0);
        let tiles = self.cells() - stones - gates - 2 * keys;
        copies_among(tiles, FreePlay::COPIES[self.clamped().copies], Face::DEALT - keys)
    }

    /// The stones to add, and the ice and gates. Even counts leave no cell empty.
    fn obstacles(&self) -> (usize, Obstacles) {
        let Self { stones, ice, gates, .. } = self.clamped();
        let share = |percent: usize, of: usize| (of * percent).div_ceil(200) * 2;
        let cells = self.cells();
        let (stones, gates) = (FreePlay::STONES[stones].among(cells), share(GATES[gates], cells));
        (stones, Obstacles::new(share(ICE[ice], cells - stones - gates), gates))
    }
}
