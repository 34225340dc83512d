//! Random boards that owe nothing to the dealer.

use lianliankan_rules::{Board, Face};
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

pub fn rng(seed: u64) -> Pcg32 {
    Pcg32::seed_from_u64(seed)
}

/// Tiles, stones and empty cells in uniformly random places.
pub fn scatter(
    [width, height]: [usize; 2],
    tiles: usize,
    copies: usize,
    stones: usize,
    rng: &mut Pcg32,
) -> Board {
    let faces = (0..tiles).map(|n| Face((n / copies % Face::COUNT) as u8).to_char());
    let mut cells: Vec<_> = faces.chain(std::iter::repeat_n('#', stones)).collect();
    cells.resize(width * height, '.');
    cells.shuffle(rng);
    let rows: Vec<String> = cells.chunks(width).map(String::from_iter).collect();
    rows.join("/").parse().expect("every face has an even count")
}
