use crate::{
    Cell, Path,
    grid::{Grid, Spot},
};

/// Why two tiles cannot be cleared.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Objection {
    /// One is not on the board, or both are the same tile.
    #[error("{}", Refusal::Gone)]
    Gone,
    /// One or both are frozen, whatever they show.
    #[error("a frozen tile cannot be picked")]
    Frozen {
        /// Those that are.
        cells: Vec<Cell>,
    },
    /// They show different pictures.
    #[error("{}", Refusal::DifferentFaces)]
    DifferentFaces,
    /// Something stands on every route of at most two turns.
    #[error("no path of at most two turns joins the tiles")]
    Blocked {
        /// The ends and corners of the route with the fewest obstacles.
        route: Vec<Cell>,
        /// The tiles, stones and gates on that route.
        blockers: Vec<Cell>,
    },
}

impl Objection {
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

/// An [`Objection`] as release 0.1.0 knew it, with no word for ice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// One is not on the board or is frozen, or both are the same tile.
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
        /// The tiles, stones and gates on that route.
        blockers: Vec<Cell>,
    },
}

impl From<Objection> for Refusal {
    fn from(objection: Objection) -> Self {
        match objection {
            Objection::Gone | Objection::Frozen { .. } => Self::Gone,
            Objection::DifferentFaces => Self::DifferentFaces,
            Objection::Blocked { route, blockers } => Self::Blocked { route, blockers },
        }
    }
}
