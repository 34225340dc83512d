//! A frozen, whole-number estimate of what [`grade`](crate::grade) says, which is free to change.

use lianliankan_rules::{Deal, Dice};

use super::playout::Playout;

/// Counting the legal pairs is slower than playing one, so it is done at every so many moves of the
/// first so many games.
const COUNT_EVERY: u32 = 7;
const COUNTED_GAMES: u32 = 32;
/// The share of pairs that need two turns varies little, so it earns a fixed number of points.
const TWO_TURNS: u32 = 8;

/// What the games played so far on one deal have met.
pub(super) struct Estimate {
    start: Playout,
    pub games: u32,
    dead_ends: u32,
    positions: u32,
    tiles: u32,
    pairs: u32,
}

impl Estimate {
    pub fn new(deal: &Deal) -> Self {
        let start = Playout::new(&deal.board, deal.shift);
        Self { start, games: 0, dead_ends: 0, positions: 0, tiles: 0, pairs: 0 }
    }

    pub fn play_until(&mut self, games: u32, dice: &mut Dice) {
        while self.games < games {
            let mut game = self.start.clone();
            while game.tile_count() > 0 {
                if self.games < COUNTED_GAMES && self.positions.is_multiple_of(COUNT_EVERY) {
                    self.tiles += game.tile_count();
                    self.pairs += game.pair_count();
                }
                self.positions += 1;
                if game.play(dice).is_none() {
                    self.dead_ends += 1;
                    break;
                }
            }
            self.games += 1;
        }
    }

    /// How many points of difficulty it lies from `aim`.
    pub fn miss(&self, aim: u32) -> u32 {
        // In tenths of a point, so that rounding is done once.
        let dead_ends = 500 * self.dead_ends / self.games.max(1);
        let scarcity = (350 * self.tiles / (15 * self.pairs).max(1)).min(350);
        ((dead_ends + scarcity + 5) / 10 + TWO_TURNS).abs_diff(aim)
    }
}
