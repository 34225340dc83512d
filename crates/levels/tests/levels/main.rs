//! The boards of every mode. All chance is seeded, and the ignored tests are longer sweeps.

mod cards;
mod classic;
mod daily;
mod endless;
mod free_board;
mod journey;
mod lessons;
mod model;
mod numbers;
mod pinned;

use lianliankan_levels::{
    Level,
    journey::DRAWN_LEVELS,
    player::{self, Attempt},
};
use lianliankan_rules::{Deal, Game};

fn level(number: usize) -> Level {
    lianliankan_levels::journey::level(number).unwrap()
}

fn drawn() -> impl Iterator<Item = Level> {
    (1..=DRAWN_LEVELS).map(level)
}

fn attempt(deal: &Deal, seed: u64) -> Attempt {
    player::play(Game::from_deal(deal.clone(), seed), !seed)
}

fn assert_fits_and_clears(deal: &Deal) {
    assert!(deal.board.width() <= 8 && deal.board.height() <= 12, "{deal:?}");
    assert!(deal.board.is_cleared_by(&deal.line, deal.shift), "{deal:?}");
}

fn describe(deal: &Deal) -> String {
    format!("{} {}", deal.shift, deal.board.one_line())
}

fn fingerprint(deals: impl Iterator<Item = Deal>) -> u32 {
    plain::fingerprint(&deals.map(|deal| describe(&deal)).collect::<String>())
}
