//! How the solver stores positions, and tells them apart.

use super::{COLUMNS, Grid, ROWS, STRIDE};

impl Grid {
    /// Appends the cells, eight to a word, and then the masks, a row and a column to a word.
    pub fn pack(&self, words: &mut Vec<u64>) {
        self.for_each_word(|index| words.push(self.word(index)));
        let [rows, columns] = &self.filled;
        let lanes = 1..self.width.max(self.height) + 1;
        words.extend(lanes.map(|lane| u64::from(rows[lane]) << 32 | u64::from(columns[lane])));
    }

    /// Restores what [`pack`](Self::pack) wrote. Both that grid and this came from `start`.
    pub fn unpack(&mut self, words: &[u64], start: &Self) {
        let mut read = 0;
        start.for_each_word(|index| {
            self.codes[index..][..8].copy_from_slice(&words[read].to_le_bytes());
            read += 1;
        });
        for (lane, &masks) in (1..STRIDE).zip(&words[read..]) {
            self.filled[ROWS][lane] = (masks >> 32) as u32;
            self.filled[COLUMNS][lane] = masks as u32;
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
