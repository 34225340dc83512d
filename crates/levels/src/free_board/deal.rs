use std::{ops::RangeInclusive, time::Duration};

use lianliankan_rules::{Deal, Dice, Face, Recipe};

use super::FreeBoard;
use crate::{FreePlay, free_play::copies_among, opening::inviting_deal, time_limit};

impl FreeBoard {
    /// The board, which is the same in every release.
    pub fn deal(&self) -> Deal {
        if let Some(plain) = self.plain() {
            return plain.deal();
        }
        let (width, height) = self.dimensions();
        let mut recipe = Recipe { shift: self.shift, ..Recipe::new(width, height) };
        recipe.shape = self.drawn().map_or(recipe.shape, |shape| shape.0.shape());
        inviting_deal(&recipe, &mut Dice::new(self.number()))
    }

    /// The [`time_limit`] of its deal.
    pub fn time_limit(&self) -> Duration {
        time_limit(&self.deal())
    }

    /// The fewest and the most copies that a face other than the key has on the board.
    pub fn copies_dealt(&self) -> RangeInclusive<usize> {
        copies_among(self.cells(), FreePlay::COPIES[self.clamped().copies], Face::DEALT)
    }
}
