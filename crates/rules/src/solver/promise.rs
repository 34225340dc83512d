use crate::{
    Face,
    grid::{Grid, Spot},
};

/// Scores are in sixteenths of a doubling, and whole numbers, so that every platform agrees.
const UNIT: i32 = 16;
const PER_PLAYABLE_FACE: i32 = 3 * UNIT;
const PER_CELL_OF_DEPTH: i32 = 3 * UNIT / 2;

/// Guesses which positions lead to a win.
///
/// A search that fails keeps reaching the same dead end by moves in another order. So a move earns
/// most when its face has seldom been clearable from its cells, and some when it digs deep.
pub(super) struct Promise {
    /// How often a move was offered, by face and spot.
    offers: Vec<u32>,
    sweeps: u32,
}

impl Promise {
    pub fn new() -> Self {
        Self { offers: vec![0; Face::COUNT * Spot::COUNT], sweeps: 1 }
    }

    pub fn next_sweep(&mut self) {
        self.sweeps += 1;
    }

    /// What a move adds to the merit of its line.
    pub fn of_move(&mut self, grid: &Grid, pair: [Spot; 2]) -> i32 {
        let face = grid.face(pair[0]).map_or(0, |face| usize::from(face.0));
        let merit = |spot: Spot| {
            let offers = &mut self.offers[face * Spot::COUNT + spot.index()];
            *offers += 1;
            log(self.sweeps) - log(*offers) + PER_CELL_OF_DEPTH * grid.depth(spot) as i32
        };
        pair.map(merit).iter().sum()
    }

    /// What the faces on offer add to a line's merit, to give the rank of its last position.
    pub fn of_offer(playable_faces: u64) -> i32 {
        PER_PLAYABLE_FACE * playable_faces.count_ones() as i32
    }
}

/// The binary logarithm in [`UNIT`]s, straight between powers of two.
fn log(count: u32) -> i32 {
    let whole = count.ilog2();
    (whole as i32 - 1) * UNIT + ((u64::from(count) * UNIT as u64) >> whole) as i32
}
