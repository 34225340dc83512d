use std::hint::black_box;

use lianliankan_rules::{Board, Game, Recipe, Shift};
use plain::{Plain, rng, scatter};
use rand::seq::IndexedRandom;

use crate::{quantile, timed};

/// Dead ends, at least half full, that random play reaches on uniform boards.
fn dead_boards(size: [usize; 2], shift: Shift, count: usize) -> Vec<Board> {
    let (rng, area) = (&mut rng(0), size[0] * size[1]);
    let dead_end = |_| {
        let mut board = scatter(size, area, 4, 0, rng);
        while let Some(&pair) = board.legal_pairs().choose(rng) {
            board.play(pair, shift).expect("the pair is legal");
            if board.tile_count() < area / 2 {
                return None;
            }
        }
        Some(board)
    };
    (0..).filter_map(dead_end).take(count).collect()
}

pub fn dead_check() {
    // Too many for the branch predictor to learn by heart.
    const BOARDS: usize = 500;
    for shift in [Shift::None, Shift::Down] {
        for size in [[8, 12], [18, 8]] {
            let boards = dead_boards(size, shift, BOARDS);
            let plains: Vec<_> = boards.iter().map(Plain::of).collect();
            let time = |all_dead: &dyn Fn() -> bool| {
                assert!(all_dead(), "this also warms the cache");
                timed(all_dead).1 * 1e9 / BOARDS as f64
            };
            let (mut fast, mut slow): (Vec<_>, Vec<_>) = (0..301)
                .map(|_| {
                    let fast = time(&|| black_box(&boards).iter().all(Board::is_dead));
                    (fast, time(&|| black_box(&plains).iter().all(Plain::is_dead)))
                })
                .unzip();
            let (fast, slow) = (quantile(&mut fast, 0.5), quantile(&mut slow, 0.5));
            let [width, height] = size;
            let ratio = slow / fast;
            println!(
                "{width}x{height} {shift}: {fast:.0} ns, baseline {slow:.0} ns, {ratio:.1} times"
            );
        }
    }
}

pub fn moves() {
    for [width, height] in [[8, 12], [30, 30]] {
        let recipe = Recipe { shift: Shift::Down, ..Recipe::new(width, height) };
        let mut game = Game::from_deal(recipe.deal(0).expect("a rectangle can be dealt"), 0);
        let ((), play) = timed(|| {
            while let Some([a, b]) = game.hint() {
                game.play(a, b).expect("a hint is legal");
            }
        });
        let (json, save) = timed(|| serde_json::to_string(&game.record()).expect("plain data"));
        let (_, load) = timed(|| serde_json::from_str(&json).map(Game::from_record));
        println!(
            "{width}x{height} down: hint and move {:.1} µs; a whole game is {} bytes, \
             saved in {:.0} µs and loaded in {:.0} µs",
            play * 1e6 / game.moves_made() as f64,
            json.len(),
            save * 1e6,
            load * 1e6
        );
    }
}
