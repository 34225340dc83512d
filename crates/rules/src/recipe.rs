use std::cmp::Reverse;

use crate::{
    Deal, Face, MAX_SIDE, Shape, Shift,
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
/// let deal = Recipe { shift: Shift::In, stones: 4, ..Recipe::new(6, 8) }.deal(1)?;
/// assert_eq!(deal.board.tile_count(), 44);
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
    /// Whether to lay about half the pairs side by side.
    pub easy: bool,
}

/// Why a [`Recipe`] cannot be dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum DealError {
    #[error("a board of {width}x{height} is not possible: each side is from 1 to {MAX_SIDE}")]
    Size { width: usize, height: usize },
    #[error("the copies of each face must be an even number from 2 up, not {0}")]
    Copies(usize),
    #[error("there is no room for a pair of tiles (cells: {cells}, stones: {stones})")]
    NoRoom { cells: usize, stones: usize },
    #[error("the stones wall tiles off in every deal that was tried")]
    WalledOff,
}

impl Recipe {
    /// A full rectangle with four copies of each face, no shift and no stones.
    pub fn new(width: usize, height: usize) -> Self {
        let shape = Shape::rectangle(width, height);
        Self { shape, shift: Shift::None, copies: 4, stones: 0, easy: false }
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
        let mut faces: Vec<_> =
            (0..tiles).map(|n| Face((n / copies % Face::DEALT) as u8)).collect();
        let temper = if easy { Temper::Easy } else { Temper::Uniform };
        let mut dice = Dice::new(seed);
        (0..PATIENCE / cells.max(64))
            .find_map(|attempt| {
                let fussy = attempt < FUSSY_ATTEMPTS;
                let gathering = attempt.saturating_sub(SCATTER_PATIENCE / cells.max(64));
                let gathered = stones * gathering.min(GATHER_STEPS) / GATHER_STEPS;
                let layout = self.layout(&blank, gathered, fussy, &mut dice);
                arrange(&layout, &mut faces, shift, temper, &mut dice)
                    .filter(|deal| easy || !fussy || !gives_itself_away(deal.board.grid()))
            })
            .ok_or(DealError::WalledOff)
    }

    /// Places the stones, empties a cell if the rest are odd, and lets the tiles come to rest.
    fn layout(&self, blank: &Grid, gathered: usize, symmetric: bool, dice: &mut Dice) -> Grid {
        let mut grid = blank.clone();
        let mut spots: Vec<_> = blank.tiles().map(|(spot, _)| spot).collect();
        dice.shuffle(&mut spots);
        if gathered > 0 {
            spots[self.stones - gathered..].sort_by_key(|&spot| Reverse(blank.depth(spot)));
        }
        let (stones, tiles) = spots.split_at(self.stones);
        stones.iter().for_each(|&spot| grid.put_stone(spot));
        if tiles.len() % 2 == 1 {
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
