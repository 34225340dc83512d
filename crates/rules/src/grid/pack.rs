//! How the solver stores positions, and tells them apart.

use super::{COLUMNS, EMPTY, Grid, ROWS, STRIDE};

impl Grid {
    /// Appends a byte for each cell.
    pub fn pack(&self, bytes: &mut Vec<u8>) {
        for y in 1..=self.height {
            bytes.extend_from_slice(&self.codes[y * STRIDE + 1..][..self.width]);
        }
    }

    /// Restores what [`pack`](Self::pack) wrote. Both that grid and this came from `start`.
    pub fn unpack(&mut self, bytes: &[u8], start: &Self) {
        self.filled = [[0; STRIDE]; 2];
        for (y, row) in (1..STRIDE).zip(bytes.chunks_exact(self.width)) {
            self.codes[y * STRIDE + 1..][..row.len()].copy_from_slice(row);
            for (x, &code) in (1..STRIDE).zip(row) {
                let filled = u32::from(code != EMPTY);
                self.filled[ROWS][y] |= filled << x;
                self.filled[COLUMNS][x] |= filled << y;
            }
        }
        if start.has_obstacles() {
            self.recount_obstacles(start);
        }
    }

    /// A hash wide enough to stand for the position itself.
    pub fn fingerprint(&self) -> u128 {
        // Odd, so that each step is a bijection and no earlier word can be forgotten.
        const MULTIPLIER: u128 = 0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645;
        let mix = |hash: u128| (hash ^ hash >> 64).wrapping_mul(MULTIPLIER);
        let mut hash = 0;
        self.for_each_word(|index| hash = mix(hash ^ u128::from(self.word(index))));
        mix(hash).rotate_left(64)
    }
}
