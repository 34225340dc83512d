use crate::{
    Cell, Path,
    grid::{Grid, Spot},
};

/// Why two tiles cannot be cleared.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// One is not on the board, or both are the same tile.
    #[error("a move needs two tiles that are on the board")]
    Gone,
    /// One or both are frozen, whatever they show.
    #[error("a frozen tile cannot be picked")]
    Frozen {
        /// Those that are.
        cells: Vec<Cell>,
    },
    /// They show different pictures.
    #[error("the faces differ")]
    DifferentFaces,
    /// Something stands on every route of at most two turns.
    #[error("no path of at most two turns joins the tiles")]
    Blocked {
        /// The ends and corners of the route that the player can most readily open.
        route: Vec<Cell>,
        /// The tiles, stones and gates on that route.
        blockers: Vec<Cell>,
    },
}

impl Refusal {
    pub(crate) fn blocked(grid: &Grid, a: Cell, b: Cell) -> Self {
        let route = Path::routes(grid, a, b)
            .min_by_key(|route| (Effort::to_open(route, grid), route.segments(), route.length()))
            .expect("two different cells have a route");
        Self::Blocked { route: route.points().to_vec(), blockers: route.obstacles(grid).collect() }
    }
}

/// What stands between a route and its being open. The earlier fields weigh more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Effort {
    /// Stones, and for the key's own pair the gates, which no move takes away.
    walls: usize,
    /// One for each tile, one more to thaw it, and one for all the gates together.
    moves: usize,
    /// The key is marked on the board, so it is easier to find than a tile's partner.
    tiles: usize,
    gates: usize,
}

impl Effort {
    fn to_open(route: &Path, grid: &Grid) -> Self {
        let count = |is: fn(&Grid, Spot) -> bool| {
            route.obstacles(grid).filter(|&cell| is(grid, Spot::of(cell))).count()
        };
        let [loose, frozen, stones, gates] =
            [Grid::is_loose, Grid::is_frozen, Grid::is_stone, Grid::is_gate].map(count);
        let joins_the_key = grid.face(Spot::of(route.ends()[0])) == grid.key();
        Self {
            walls: stones + if joins_the_key { gates } else { 0 },
            moves: loose + 2 * frozen + gates.min(1),
            tiles: loose + frozen,
            gates,
        }
    }
}
