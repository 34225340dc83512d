//! The simulated player against a clock.

use std::time::Duration;

use lianliankan_levels::{Stage, classic::MATCH_BONUS, match_time};
use lianliankan_rules::{Deal, Game};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// One whole game.
#[derive(Default)]
pub struct Race {
    /// The time of each match.
    pub times: Vec<Duration>,
    pub shuffles: usize,
}

impl Race {
    pub fn time(&self) -> Duration {
        self.times.iter().sum()
    }
}

/// Picks uniformly among the legal pairs until the board is cleared, with shuffles at dead ends.
///
/// Three quarters of each time is luck, drawn exponentially as the length of a search is.
pub fn play(deal: &Deal, seed: u64) -> Race {
    let mut rng = Pcg32::seed_from_u64(seed);
    let mut game = Game::from_deal(deal.clone(), seed);
    let mut race = Race::default();
    while !game.board().is_cleared() {
        if game.board().is_dead() {
            game.shuffle();
            race.shuffles += 1;
        }
        let board = game.board();
        let luck = 0.25 - 0.75 * (1.0 - rng.random::<f64>()).ln();
        race.times.push(match_time(board).mul_f64(luck));
        let pairs = board.legal_pairs();
        let pair = pairs[rng.random_range(..pairs.len())];
        let [a, b] = pair.map(|cell| board.tile_at(cell).expect("a pair is two tiles").id);
        game.play(a, b).expect("the pair is legal");
    }
    race
}

/// Whether the bar lasts for a player who takes `slowness` times as long over each match.
pub fn wins(stage: &Stage, times: &[Duration], slowness: f64) -> bool {
    let after = |left: Duration, time: &Duration| {
        Some((left.checked_sub(time.mul_f64(slowness))? + MATCH_BONUS).min(stage.time))
    };
    times.iter().try_fold(stage.time, after).is_some()
}
