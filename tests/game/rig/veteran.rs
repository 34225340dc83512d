use std::sync::LazyLock;
use std::time::Duration;

use lianliankan_career::{Career, Round, Wish};
use lianliankan_levels::FreePlay;

use super::TODAY;
use super::player::good_tiles;

/// A player some way into every mode, with level 29 in front of them.
pub static VETERAN: LazyLock<Career> = LazyLock::new(|| {
    let mut career = Career::new(7);
    let finish = |career: &mut Career, hints: usize, pace: u64| {
        for step in 0.. {
            let Some(round) = career.round().filter(|round| round.ending().is_none()) else {
                break;
            };
            let [first, second] = good_tiles(round.game());
            match step < hints {
                true => drop(career.hint()),
                false => drop(career.play(first, second)),
            }
            career.elapse(Duration::from_millis(pace));
        }
    };
    for pace in [2_500, 3_400, 20_000] {
        career.begin(Wish::Run);
        while career.round().is_some_and(Round::is_open) {
            career.resume(Wish::Run.mode());
            finish(&mut career, 0, pace);
        }
    }
    for size in 0..FreePlay::SIZES.len() {
        career.begin(Wish::Numbered(FreePlay { size, seed: 1, ..FreePlay::default() }));
        finish(&mut career, 0, 2_900);
    }
    career.free_play = FreePlay::default();
    let days = [1, 2, 3, 5, 6].map(|ago| Wish::Day(TODAY - ago));
    for (index, wish) in days.into_iter().chain((1..29).map(Wish::Level)).enumerate() {
        career.begin(wish);
        finish(&mut career, [0, 0, 2, 0, 5, 0, 1][index % 7], 3_100);
    }
    career.begin(Wish::Level(29));
    career
});
