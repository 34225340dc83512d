mod edit;
mod line;
mod obstacles;

use crate::{
    Cell, Face, Path, Refusal, Shift, Tile, TileId,
    grid::{Grid, Spot},
};

/// The most columns or rows that a board has.
pub const MAX_SIDE: usize = 30;

/// Tiles, stones, ice and gates on a grid, with an even number of each face.
///
/// Two boards are equal when they are written the same, whichever [`TileId`]s they hold.
///
/// ```
/// # use lianliankan_rules::{Board, Cell, Shift};
/// let mut board: Board = "BB/AA".parse()?;
/// board.play([Cell::new(0, 1), Cell::new(1, 1)], Shift::Down)?;
/// assert_eq!(board.rows(), ["..", "BB"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Board {
    grid: Box<Grid>,
    /// By spot. Meaningful only where the grid has a tile.
    ids: Vec<TileId>,
    /// By tile.
    spots: Vec<Option<Spot>>,
    count: usize,
}

impl Board {
    /// Numbers the tiles in reading order.
    pub(crate) fn new(grid: Grid) -> Self {
        let tiles = grid.tiles().map(|(spot, _)| spot);
        Self::numbered(grid.clone(), tiles.zip((0..).map(TileId)))
    }

    /// Gives each tile of `grid` the number that `tiles` has for its spot.
    pub(crate) fn numbered(grid: Grid, tiles: impl IntoIterator<Item = (Spot, TileId)>) -> Self {
        let mut ids = vec![TileId(0); Spot::new(0, grid.height() + 1).index()];
        let (mut spots, mut count) = (Vec::new(), 0);
        for (spot, id) in tiles {
            ids[spot.index()] = id;
            spots.resize(spots.len().max(id.index() + 1), None);
            spots[id.index()] = Some(spot);
            count += 1;
        }
        Self { grid: Box::new(grid), ids, spots, count }
    }

    /// The number of columns, without the ring.
    pub fn width(&self) -> usize {
        self.grid.width()
    }

    /// The number of rows, without the ring.
    pub fn height(&self) -> usize {
        self.grid.height()
    }

    /// The tile in `cell`, which may lie anywhere.
    pub fn tile_at(&self, cell: Cell) -> Option<Tile> {
        let spot = self.grid.spot(cell)?;
        self.grid.face(spot).map(|face| self.tile(spot, face))
    }

    /// Where a tile is now, unless it has been cleared.
    pub fn cell_of(&self, id: TileId) -> Option<Cell> {
        self.spot_of(id).map(Spot::cell)
    }

    /// The tiles in reading order, frozen or not.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.grid.tiles().map(|(spot, face)| (spot.cell(), self.tile(spot, face)))
    }

    /// The stones in reading order.
    pub fn stones(&self) -> impl Iterator<Item = Cell> {
        self.grid.spots().filter(|&spot| self.grid.is_stone(spot)).map(Spot::cell)
    }

    /// How many tiles are left.
    pub fn tile_count(&self) -> usize {
        self.count
    }

    /// Whether no tile is left.
    pub fn is_cleared(&self) -> bool {
        self.count == 0
    }

    /// Whether tiles are left and no move is.
    pub fn is_dead(&self) -> bool {
        !self.is_cleared() && self.grid.playable_faces() == 0
    }

    /// Each legal pair once, in reading order. Much cheaper than finding their paths too.
    pub fn legal_pairs(&self) -> Vec<[Cell; 2]> {
        let mut pairs = Vec::new();
        self.grid.for_each_move(self.grid.playable_faces(), |pair, _| pairs.push(pair));
        pairs.sort_unstable();
        pairs.into_iter().map(|pair| pair.map(Spot::cell)).collect()
    }

    /// The best path of each of the [`legal_pairs`](Self::legal_pairs).
    pub fn legal_moves(&self) -> Vec<Path> {
        self.legal_pairs().into_iter().filter_map(|[a, b]| Path::best(&self.grid, a, b)).collect()
    }

    /// If clearing `a` and `b` is legal, the path with the fewest segments and then the least length.
    pub fn path(&self, a: Cell, b: Cell) -> Option<Path> {
        self.equal_tiles([a, b]).ok()?;
        Path::best(&self.grid, a, b)
    }

    /// Clears a pair, thaws, opens the gates, then shifts once. A refusal changes nothing.
    pub fn play(&mut self, [a, b]: [Cell; 2], shift: Shift) -> Result<Path, Refusal> {
        let spots = self.equal_tiles([a, b])?;
        let path =
            Path::best(&self.grid, a, b).ok_or_else(|| Refusal::blocked(&self.grid, a, b))?;
        self.clear(spots, shift);
        Ok(path)
    }

    /// Clears any two loose tiles, with all that follows.
    pub(crate) fn clear(&mut self, pair: [Spot; 2], shift: Shift) {
        self.grid.clear(pair);
        for spot in pair {
            self.spots[self.ids[spot.index()].index()] = None;
        }
        self.count -= 2;
        self.grid.shift(shift, &mut |from, to| {
            let id = self.ids[from.index()];
            self.ids[to.index()] = id;
            self.spots[id.index()] = Some(to);
        });
    }

    /// Gives the tile at `spot` another face. The caller keeps the counts even.
    pub(crate) fn repaint(&mut self, spot: Spot, face: Face) {
        self.grid.repaint(spot, face);
    }

    /// Whether any tile that is left lies elsewhere than it did on an `earlier` board.
    pub(crate) fn has_slid_since(&self, earlier: &Self) -> bool {
        self.spots.iter().zip(&earlier.spots).any(|(now, then)| now.is_some() && now != then)
    }

    /// Equal, and with the same tiles in the same cells.
    pub(crate) fn is_identical(&self, other: &Self) -> bool {
        self == other && self.tiles().eq(other.tiles())
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn spot_of(&self, id: TileId) -> Option<Spot> {
        *self.spots.get(id.index())?
    }

    /// For a spot that holds a tile.
    pub(crate) fn id_at(&self, spot: Spot) -> TileId {
        self.ids[spot.index()]
    }

    fn tile(&self, spot: Spot, face: Face) -> Tile {
        Tile { id: self.id_at(spot), face }
    }

    fn equal_tiles(&self, cells: [Cell; 2]) -> Result<[Spot; 2], Refusal> {
        let [Some(a), Some(b)] = cells.map(|cell| self.tile_at(cell)) else {
            return Err(Refusal::Gone);
        };
        let spots = cells.map(Spot::of);
        if a.id == b.id {
            Err(Refusal::Gone)
        } else if !spots.iter().all(|&spot| self.grid.is_loose(spot)) {
            let cells = cells.into_iter().filter(|&cell| self.is_frozen(cell)).collect();
            Err(Refusal::Frozen { cells })
        } else if a.face != b.face {
            Err(Refusal::DifferentFaces)
        } else {
            Ok(spots)
        }
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid
    }
}

impl Eq for Board {}
