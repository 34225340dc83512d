use lianliankan_rules::{Board, Cell, Game, Recipe, Shift};
use plain::{
    rng, scatter,
    sweep::{check_deal, check_obstructed_deal},
};
use rand::seq::IndexedRandom;

use crate::{quantile, timed};

/// Each figure is that of the slowest shift.
pub fn speed() {
    for (width, height, stones, seeds) in
        [(8, 12, 0, 1000), (8, 12, 9, 1000), (30, 30, 0, 100), (30, 30, 45, 100), (30, 30, 90, 100)]
    {
        time_deals([width, height], [stones, 0, 0], seeds);
    }
}

pub fn obstacles() {
    time_deals([8, 12], [0, 8, 4], 200);
    time_deals([8, 12], [6, 24, 8], 200);
    time_deals([30, 30], [0, 90, 30], 5);
    run_sweep("with ice and gates ", check_obstructed_deal);
}

fn time_deals([width, height]: [usize; 2], [stones, ice, gates]: [usize; 3], seeds: u64) {
    let mut melts = 0;
    let mut worst = [[0f64; 3]; 2];
    for shift in Shift::ALL {
        let recipe = Recipe { shift, stones, ice, gates, ..Recipe::new(width, height) };
        let times: (Vec<_>, Vec<_>) = (0..seeds)
            .map(|seed| {
                let (deal, dealing) = timed(|| recipe.deal(seed).expect("it can be dealt"));
                let mut game = Game::from_deal(deal, !seed);
                let (_, shuffling) = timed(|| game.shuffle());
                melts += usize::from(game.shuffled().is_some_and(|it| it.melted));
                (dealing * 1e3, shuffling * 1e3)
            })
            .unzip();
        for (worst, mut times) in worst.iter_mut().zip([times.0, times.1]) {
            for (worst, share) in worst.iter_mut().zip([0.5, 0.99, 1.0]) {
                *worst = worst.max(quantile(&mut times, share));
            }
        }
    }
    let [deal, shuffle] = worst;
    println!(
        "{width}x{height}, {stones} stones, {ice} ice, {gates} gates, ms (median, 99%, most): \
             deal {deal:.2?}, shuffle {shuffle:.2?}; {melts} shuffles melt"
    );
}

/// The slowest shuffles of the fullest boards that `shuffle_is_quick` allows.
pub fn quick() {
    for size @ [width, height] in [[8, 12], [10, 14], [18, 12], [30, 30]] {
        let slowest = [2, 4, 8, 40, usize::MAX].map(|copies| {
            let game = |tiles, seed, shift| {
                let board = scatter(size, tiles, copies, 0, &mut rng(seed));
                Game::new(board, shift, seed).expect("nothing walls it off")
            };
            let mut counts = (1..=width * height / 2).map(|pairs| 2 * pairs);
            let tiles = counts.rfind(|&tiles| game(tiles, 0, Shift::None).shuffle_is_quick());
            let times = (0..260).zip(Shift::ALL.into_iter().cycle()).map(|(seed, shift)| {
                let game = game(tiles.expect("one pair is quick"), seed, shift);
                timed(|| game.arrange()).1.min(timed(|| game.arrange()).1) * 1e3
            });
            times.fold(0.0, f64::max)
        });
        println!("{width}x{height}, most ms (2, 4, 8 and 40 copies, one face): {slowest:.2?}");
    }
}

/// Compares deals with uniformly scattered boards.
pub fn fairness() {
    const BOARDS: u64 = 1000;
    for (size @ [width, height], shift) in
        [([8, 12], Shift::None), ([18, 8], Shift::None), ([8, 12], Shift::Down)]
    {
        let deals = |easy| {
            let recipe = Recipe { shift, easy, ..Recipe::new(width, height) };
            (0..BOARDS).map(|seed| recipe.deal(seed).expect("it can be dealt").board).collect()
        };
        let uniform = (0..BOARDS).map(|seed| scatter(size, width * height, 4, 0, &mut rng(!seed)));
        let kinds: [(_, Vec<_>); 3] =
            [("uniform", uniform.collect()), ("dealt", deals(false)), ("easy", deals(true))];
        for (kind, boards) in kinds {
            let touching: usize = boards.iter().map(side_by_side).sum();
            let rng = &mut rng(0);
            let cleared = boards.into_iter().filter_map(|mut board| {
                while let Some(&pair) = board.legal_pairs().choose(rng) {
                    board.play(pair, shift).expect("the pair is legal");
                }
                board.is_cleared().then_some(())
            });
            println!(
                "{width}x{height} {shift}, {kind}: {:.1} pairs side by side, random play clears {:.0}%",
                touching as f64 / BOARDS as f64,
                cleared.count() as f64 * 100.0 / BOARDS as f64
            );
        }
    }
}

pub fn sweep() {
    run_sweep("", check_deal);
}

/// Panics at the first deal that fails.
fn run_sweep(kind: &str, check: fn(u64)) {
    const DEALS: u64 = 100_000;
    let ((), time) = timed(|| (0..DEALS).for_each(check));
    println!("{DEALS} deals {kind}are at rest, proved and cleared by the hint; {time:.0} s");
}

fn side_by_side(board: &Board) -> usize {
    board.legal_pairs().iter().filter(|&&[a, b]| Cell::distance(a, b) == 1).count()
}
