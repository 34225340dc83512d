mod error;
mod ice;
mod obstructed;

use std::cmp::Reverse;

pub use error::DealError;

use crate::{
    Deal, Face, Shape, Shift,
    arrange::{Temper, arrange, gives_itself_away},
    dice::Dice,
    grid::{Grid, Spot},
};

/// How many cells may be dealt, over all attempts, before a recipe counts as impossible.
const PATIENCE: usize = 200_000;
/// After this many attempts a deal need only be clearable: some shapes force pairs side by side.
const FUSSY_ATTEMPTS: usize = 64;
/// Many scattered stones nearly always wall a tile off. Once this many cells have been dealt in
/// vain, each attempt gathers more of the stones in the middle, out of the way.
const SCATTER_PATIENCE: usize = 12_000;
const GATHER_STEPS: usize = 16;

/// What to deal.
///
/// ```
/// # use lianliankan_rules::{Recipe, Shift};
/// let deal = Recipe { shift: Shift::In, stones: 4, ice: 5, ..Recipe::new(6, 8) }.deal(1)?;
/// assert_eq!((deal.board.tile_count(), deal.board.ice().count()), (44, 5));
/// assert!(deal.board.is_cleared_by(&deal.line, Shift::In));
/// # Ok::<(), lianliankan_rules::DealError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    /// The cells to fill. Tiles that the shift would move start where they come to rest.
    pub shape: Shape,
    /// How tiles slide.
    pub shift: Shift,
    /// Tiles of each face: an even number. The last face takes the remainder, and past
    /// [`Face::DEALT`] faces they repeat.
    pub copies: usize,
    /// How many of the shape's cells become stones: at random, or if they are too many for that,
    /// partly in a heap.
    pub stones: usize,
    /// How many tiles are frozen at random, besides any in the shape.
    pub ice: usize,
    /// How many of the shape's cells become gates at random. With any gates, one pair has a face of
    /// its own: the key, which the line clears before its last move.
    pub gates: usize,
    /// Whether to lay about half the pairs side by side.
    pub easy: bool,
}

impl Recipe {
    /// A full rectangle with four copies of each face, no shift and no obstacles.
    pub fn new(width: usize, height: usize) -> Self {
        let shape = Shape::rectangle(width, height);
        Self { shape, shift: Shift::None, copies: 4, stones: 0, ice: 0, gates: 0, easy: false }
    }

    /// A clearable board at rest. A recipe and a seed give the same one in every release.
    pub fn deal(&self, seed: u64) -> Result<Deal, DealError> {
        let blank = self.shape.grid()?;
        let Self { shift, copies, stones, easy, .. } = *self;
        if copies == 0 || copies % 2 == 1 {
            return Err(DealError::Copies(copies));
        }
        let cells = blank.tiles().count();
        let tiles = cells.saturating_sub(stones) / 2 * 2;
        if tiles == 0 {
            return Err(DealError::NoRoom { cells, stones });
        }
        let mut dice = Dice::new(seed);
        if self.ice > 0 || self.gates > 0 || blank.has_obstacles() {
            return self.deal_obstructed(&blank, &mut dice);
        }
        let mut faces = self.faces(tiles, Face::DEALT);
        (0..attempts(cells))
            .find_map(|attempt| {
                let fussy = attempt < FUSSY_ATTEMPTS;
                let layout = self.layout(&blank, attempt, &mut dice);
                arrange(&layout, &mut faces, shift, self.temper(), &mut dice)
                    .filter(|deal| easy || !fussy || !gives_itself_away(deal.board.grid()))
            })
            .ok_or(DealError::WalledOff)
    }

    /// A face for each of `tiles`, repeating after so many `kinds`.
    fn faces(&self, tiles: usize, kinds: usize) -> Vec<Face> {
        (0..tiles).map(|n| Face((n / self.copies % kinds) as u8)).collect()
    }

    fn temper(&self) -> Temper {
        if self.easy { Temper::Easy } else { Temper::Uniform }
    }

    /// Places the stones and gates, empties a cell if the rest are odd, and lets the tiles come to
    /// rest. The shape's own ice stays where it is.
    fn layout(&self, blank: &Grid, attempt: usize, dice: &mut Dice) -> Grid {
        let mut grid = blank.clone();
        let mut spots: Vec<_> = blank.loose().collect();
        let cells = spots.len() + blank.frozen();
        let gathering = attempt.saturating_sub(SCATTER_PATIENCE / cells.max(64));
        let gathered = self.stones * gathering.min(GATHER_STEPS) / GATHER_STEPS;
        dice.shuffle(&mut spots);
        if gathered > 0 {
            spots[self.stones - gathered..].sort_by_key(|&spot| Reverse(blank.depth(spot)));
        }
        let (stones, rest) = spots.split_at(self.stones);
        let (gates, tiles) = rest.split_at(self.gates);
        stones.iter().for_each(|&spot| grid.put_stone(spot));
        gates.iter().for_each(|&spot| grid.put_gate(spot, Face(0)));
        if (tiles.len() + blank.frozen()) % 2 == 1 {
            let symmetric = attempt < FUSSY_ATTEMPTS;
            let off_centre = |spot: &Spot| {
                (2 * spot.x()).abs_diff(blank.width() + 1)
                    + (2 * spot.y()).abs_diff(blank.height() + 1)
            };
            let central = tiles.iter().copied().min_by_key(off_centre).filter(|_| symmetric);
            grid.remove(central.unwrap_or(tiles[0]));
        }
        grid.settle(self.shift);
        grid
    }
}

fn attempts(cells: usize) -> usize {
    PATIENCE / cells.max(64)
}
