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
    /// They show different pictures.
    #[error("the faces differ")]
    DifferentFaces,
    /// Something stands on every route of at most two turns.
    #[error("no path of at most two turns joins the tiles")]
    Blocked {
        /// The ends and corners of the route with the fewest obstacles.
        route: Vec<Cell>,
        /// The tiles and stones on that route.
        blockers: Vec<Cell>,
    },
}

impl Refusal {
    pub(crate) fn blocked(grid: &Grid, a: Cell, b: Cell) -> Self {
        let route = Path::routes(grid, a, b)
            .min_by_key(|route| {
                // On a tie, show the route that the player can still open.
                let stones = route.obstacles(grid).filter(|&cell| grid.is_stone(Spot::of(cell)));
                (route.obstacles(grid).count(), stones.count(), route.segments(), route.length())
            })
            .expect("two different cells have a route");
        Self::Blocked { route: route.points().to_vec(), blockers: route.obstacles(grid).collect() }
    }
}
