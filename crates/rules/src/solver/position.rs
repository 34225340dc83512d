//! A grid whose tiles have numbers, so that a search can follow them as they slide.

use std::{ops::Range, rc::Rc, sync::LazyLock};

use super::{Budget, Stop};
use crate::{
    Face, Shift,
    dice::Dice,
    grid::{Drift, Grid, Spot},
};

/// The tiles of one face have consecutive numbers.
pub(super) type Tile = u16;
pub(super) type Move = [Tile; 2];

/// Where a cleared tile is.
const GONE: Spot = Spot::CORNER;

/// A random number for each tile.
static MARKS: LazyLock<[u128; Spot::COUNT]> = LazyLock::new(|| {
    let mut dice = Dice::new(0);
    std::array::from_fn(|_| u128::from(dice.seed()) << 64 | u128::from(dice.seed()))
});

#[derive(Clone)]
pub(super) struct Position {
    pub grid: Grid,
    pub shift: Shift,
    /// Only if the start has ice.
    drift: Option<Rc<Drift>>,
    /// By tile.
    spots: Vec<Spot>,
    /// By spot. Stale where there is no tile.
    tiles: [Tile; Spot::COUNT],
    /// The first tile of each face, and then the number of tiles.
    firsts: [Tile; Face::COUNT + 1],
    /// A hash of which tiles have been cleared.
    trace: u128,
}

impl Position {
    pub fn new(grid: &Grid, shift: Shift) -> Self {
        let mut sorted: Vec<_> = grid.tiles().map(|(spot, face)| (face, spot)).collect();
        sorted.sort_unstable();
        let first = |face| sorted.partition_point(|tile| usize::from(tile.0.0) < face) as Tile;
        let (firsts, spots) =
            (std::array::from_fn(first), sorted.iter().map(|tile| tile.1).collect());
        let drift = (grid.frozen() > 0).then(|| Rc::new(Drift::new(grid, shift)));
        let mut position =
            Self { grid: grid.clone(), shift, drift, spots, tiles: [0; _], firsts, trace: 0 };
        position.number_cells();
        position
    }

    /// How many tiles there were at first.
    pub fn count(&self) -> usize {
        self.spots.len()
    }

    pub fn spot(&self, tile: Tile) -> Spot {
        self.spots[usize::from(tile)]
    }

    pub fn spots(&self, pair: Move) -> [Spot; 2] {
        pair.map(|tile| self.spot(tile))
    }

    pub fn tile_at(&self, spot: Spot) -> Tile {
        self.tiles[spot.index()]
    }

    pub fn has(&self, tile: Tile) -> bool {
        self.spot(tile) != GONE
    }

    /// The tiles of a face, cleared or not.
    pub fn family(&self, face: usize) -> Range<Tile> {
        self.firsts[face]..self.firsts[face + 1]
    }

    pub fn families(&self) -> impl Iterator<Item = Range<Tile>> {
        (0..Face::COUNT).map(|face| self.family(face)).filter(|tiles| !tiles.is_empty())
    }

    /// Whether tiles stay in their row or column, and only the stones decide where they stop.
    pub fn keeps_lanes(&self) -> bool {
        self.grid.frozen() == 0 && !matches!(self.shift, Shift::In | Shift::Out)
    }

    /// A hash of which tiles will have been cleared after `pair`. If the start
    /// [`keeps_lanes`](Self::keeps_lanes), equal traces mean equal positions.
    pub fn trace_after(&self, [a, b]: Move) -> u128 {
        self.trace ^ MARKS[usize::from(a)] ^ MARKS[usize::from(b)]
    }

    /// With no shift, a tile stays beside ice until it thaws it.
    pub fn can_strand_ice(&self) -> bool {
        self.grid.frozen() > 0 && self.shift != Shift::None
    }

    /// Whether `pair` would leave ice that no line can thaw.
    pub fn strands_ice(&self, pair: Move, budget: &mut Budget) -> Result<bool, Stop> {
        if !self.can_strand_ice() {
            return Ok(false);
        }
        budget.spend_move(&self.grid)?;
        let mut next = self.grid.clone();
        next.play(self.spots(pair), self.shift);
        self.is_stranding(&next, budget)
    }

    /// The same, given the grid that the move leads to.
    pub fn is_stranding(&self, next: &Grid, budget: &mut Budget) -> Result<bool, Stop> {
        let Some(drift) = self.drift.as_ref().filter(|_| next.frozen() > 0) else {
            return Ok(false);
        };
        let (stranded, rows) = next.ice_beyond(drift);
        budget.spend_drift(next, rows)?;
        Ok(stranded > 0)
    }

    /// Clears a pair and shifts, with no check.
    pub fn play(&mut self, pair: Move) {
        self.trace = self.trace_after(pair);
        self.grid.clear(self.spots(pair));
        pair.into_iter().for_each(|tile| self.spots[usize::from(tile)] = GONE);
        self.slide();
    }

    /// Takes one tile away, as no move can, and shifts.
    pub fn remove(&mut self, tile: Tile) {
        self.grid.remove(std::mem::replace(&mut self.spots[usize::from(tile)], GONE));
        self.slide();
    }

    /// Plays a line, and names it by the spots where each move finds its tiles.
    pub fn into_line(mut self, line: &[Move]) -> Vec<[Spot; 2]> {
        let play = |&pair| {
            let spots = self.spots(pair);
            self.play(pair);
            spots
        };
        line.iter().map(play).collect()
    }

    /// Those of `tiles` that may have a move, listed in `room`, and how many are loose at all.
    #[inline(always)]
    pub fn exposed<'a>(
        &self,
        tiles: impl Iterator<Item = Tile>,
        room: &'a mut [Tile],
    ) -> (&'a [Tile], usize) {
        let (mut loose, mut exposed) = (0, 0);
        // Which tiles are exposed is too irregular for a branch.
        for tile in tiles {
            let spot = self.spot(tile);
            let is_loose = self.grid.is_loose(spot);
            room[exposed] = tile;
            loose += usize::from(is_loose);
            exposed += usize::from(is_loose & self.grid.is_exposed(spot));
        }
        (&room[..exposed], loose)
    }

    /// Whether a path joins two tiles.
    pub fn joins(&self, [a, b]: Move) -> bool {
        self.grid.joins(self.spot(a), self.spot(b))
    }

    fn slide(&mut self) {
        let Self { grid, shift, spots, tiles, .. } = self;
        grid.shift(*shift, &mut |from, to| {
            let tile = tiles[from.index()];
            (tiles[to.index()], spots[usize::from(tile)]) = (tile, to);
        });
    }

    fn number_cells(&mut self) {
        for (tile, spot) in self.spots.iter().enumerate() {
            self.tiles[spot.index()] = tile as Tile;
        }
    }
}

/// Calls `visit` with every two of `tiles`.
#[inline(always)]
pub(super) fn for_each_pair(tiles: &[Tile], mut visit: impl FnMut(Move)) {
    for (index, &b) in tiles.iter().enumerate() {
        for &a in &tiles[..index] {
            visit([a, b]);
        }
    }
}

/// Positions that came from one start, packed.
#[derive(Default)]
pub(super) struct Shelf {
    words: Vec<u64>,
    spots: Vec<Spot>,
    traces: Vec<u128>,
    words_each: usize,
}

impl Shelf {
    pub fn push(&mut self, position: &Position) {
        make_room(&mut self.words, self.words_each);
        make_room(&mut self.spots, position.count());
        let before = self.words.len();
        position.grid.pack(&mut self.words);
        self.words_each = self.words.len() - before;
        self.spots.extend_from_slice(&position.spots);
        self.traces.push(position.trace);
    }

    pub fn restore(&self, index: usize, position: &mut Position, start: &Position) {
        let words = &self.words[index * self.words_each..][..self.words_each];
        position.grid.unpack(words, &start.grid);
        position.spots.copy_from_slice(&self.spots[index * start.count()..][..start.count()]);
        position.trace = self.traces[index];
        position.number_cells();
    }

    pub fn bytes(&self) -> usize {
        self.words.capacity() * size_of::<u64>()
            + self.spots.capacity() * size_of::<Spot>()
            + self.traces.capacity() * size_of::<u128>()
    }
}

/// Shelves are much of a search's memory, so doubling would waste too much.
fn make_room<T>(items: &mut Vec<T>, more: usize) {
    if items.capacity() - items.len() < more {
        items.reserve_exact(items.len() / 4 + 4 * more);
    }
}
