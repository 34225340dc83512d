use super::position::{Move, Position};

/// Scores are in eighths of a doubling, and whole numbers, so that every platform agrees.
const UNIT: i32 = 8;
const PER_CELL_OF_DEPTH: i32 = 1;
const LAST_PAIR: i32 = 6;
/// At each move, a line loses one part in this many of its merit.
const FADE: i32 = 4;
/// Moves are counted by a hash of this many bits. A clash only blurs a guess.
const HASH_BITS: u32 = 15;

/// Guesses which positions lead to a win.
///
/// A search that fails keeps reaching the same dead end by moves in another order. So a move earns
/// most when its tiles have seldom been clearable from those cells. It earns some when it digs
/// deep or finishes a face.
pub(super) struct Promise {
    offers: Vec<u32>,
    sweeps: u32,
}

impl Promise {
    pub fn new() -> Self {
        Self { offers: vec![0; 1 << HASH_BITS], sweeps: 1 }
    }

    pub fn next_sweep(&mut self) {
        self.sweeps += 1;
    }

    /// The merit of a line after one more move.
    pub fn of_move(&mut self, merit: i32, position: &Position, pair: Move, last_pair: bool) -> i32 {
        let [a, b] = position.spots(pair);
        let parts = [pair[0].into(), pair[1].into(), a.index(), b.index()];
        let name = parts.iter().fold(0, |name, &part| name << 10 | part as u64);
        let hash = name.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - HASH_BITS);
        let offers = &mut self.offers[hash as usize];
        *offers += 1;
        let depth = (position.grid.depth(a) + position.grid.depth(b)) as i32;
        let novelty = log(self.sweeps) - log(*offers);
        merit - merit / FADE
            + novelty
            + PER_CELL_OF_DEPTH * depth
            + LAST_PAIR * i32::from(last_pair)
    }
}

/// The binary logarithm in [`UNIT`]s, straight between powers of two.
fn log(count: u32) -> i32 {
    let whole = count.ilog2();
    (whole as i32 - 1) * UNIT + ((u64::from(count) * UNIT as u64) >> whole) as i32
}
