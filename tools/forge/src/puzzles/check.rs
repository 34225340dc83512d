//! Holds built puzzles against the plain rules, and prints their figures.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use cpu_time::ThreadTime;
use lianliankan_puzzles::{GRADES, TEACHING, built, puzzle, rating_of};
use lianliankan_rules::{Board, Shift};
use plain::Study;

use crate::speed::percentiles;

/// Takes the first `count` numbers of each grade.
pub fn check(count: usize) -> Result<()> {
    println!(
        "| Rating | Tiles | Random play clears | No shift | Different | Spares | Median | 99 in 100 \
         | Slowest |\n|---|---|---|---|---|---|---|---|---|"
    );
    for first in (TEACHING + 1..).take(GRADES as usize) {
        let (mut tiles, mut luck, mut still, mut spares) = (0, 0.0, 0, 0);
        let (mut times, mut patterns) = (Vec::new(), BTreeSet::new());
        for number in (first..).step_by(GRADES as usize).take(count) {
            let start = ThreadTime::now();
            let puzzle = puzzle(number).with_context(|| format!("there is no puzzle {number}"))?;
            times.push(start.elapsed());
            let deal = &puzzle.deal;
            luck += Study::of_puzzle(deal, puzzle.rating.0).chances[0];
            tiles += deal.board.tile_count();
            still += usize::from(deal.shift == Shift::None);
            spares += usize::from(built(number).is_none());
            patterns.insert((deal.shift.name(), pattern(&deal.board)));
        }
        let [median, most, slowest] = percentiles(times);
        println!(
            "| {} | {:.1} | {:.1}% | {still} | {} | {spares} | {median:.0} ms | {most:.0} ms \
             | {slowest:.0} ms |",
            rating_of(first),
            tiles as f64 / count as f64,
            100.0 * luck / count as f64,
            patterns.len(),
        );
    }
    Ok(())
}

/// The rows, with each face named by where it first appears.
fn pattern(board: &Board) -> Vec<Result<usize, char>> {
    let rows = board.rows().join("/");
    let name = |symbol: char| rows.find(symbol).filter(|_| symbol.is_alphanumeric()).ok_or(symbol);
    rows.chars().map(name).collect()
}
