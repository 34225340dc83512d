//! The figures of the modes that deal from seeds, as Markdown tables.

use std::array::from_fn;

use lianliankan_levels::{
    FreeBoard, Stage,
    classic::{self, Pace, STAGES},
    daily, grade,
    player::{self, Attempt},
    time_limit,
};
use lianliankan_rules::{Deal, Game, Shift};

use crate::Mode;

const RUNS: u64 = 1000;
/// Percentages of the time that the model takes.
const RUN_SLOWNESS: [u32; 6] = [50, 75, 100, 125, 150, 200];
const SLOWNESS: [f32; 3] = [1.0, 1.25, 1.5];
/// 2027-01-04.
const MONDAY: i32 = 20_822;

pub fn print(mode: Mode) {
    match mode {
        Mode::Daily => daily_table(),
        Mode::Classic => classic_table(),
        Mode::FreePlay => free_play_table(),
    }
}

pub fn attempt(deal: &Deal, seed: u64) -> Attempt {
    player::play(Game::from_deal(deal.clone(), seed), !seed)
}

pub fn mean<T>(items: &[T], measure: impl Fn(&T) -> f32) -> f32 {
    items.iter().map(measure).sum::<f32>() / items.len() as f32
}

pub fn percent<T>(items: &[T], test: impl Fn(&T) -> bool) -> String {
    format!("{:.0}%", 100.0 * mean(items, |item| test(item).into()))
}

fn daily_table() {
    println!("| Day | Tiles | Pairs on offer | Dead ends | Difficulty |\n|---|---|---|---|---|");
    for (day, name) in (MONDAY..).zip(["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]) {
        let deals: Vec<_> = (0..56).map(|week| daily(day + 7 * week)).collect();
        let grades: Vec<_> = deals.iter().map(|d| grade(&d.board, d.shift, 30, 0)).collect();
        println!(
            "| {name} | {:.0} | {:.1} | {:.0}% | {:.0} |",
            mean(&deals, |deal| deal.board.tile_count() as f32),
            mean(&grades, |grade| grade.pairs_on_offer),
            mean(&grades, |grade| 100.0 * grade.dead_ends),
            mean(&grades, |grade| grade.difficulty),
        );
    }
}

/// Every pace has the same boards, so the same games are held against each one's bars.
fn classic_table() {
    let play = |run, index| {
        let deal = classic::stage(Pace::Steady, run, index).deal;
        (attempt(&deal, run * 8 + index as u64), deal.shift)
    };
    let runs: Vec<[_; STAGES]> = (0..RUNS).map(|run| from_fn(|index| play(run, index))).collect();
    let taken = from_fn::<_, STAGES, _>(|at| mean(&runs, |run| run[at].0.time().as_secs_f32()));
    println!("\nThe stages take {taken:.0?} s.");
    let share = |shift| percent(&runs, |run| run.iter().any(|stage| stage.1 == shift));
    let shares = Shift::ALL.map(|shift| format!("`{shift}` {}", share(shift)));
    println!("Runs with each shift: {}.", shares.join(", "));
    let columns = RUN_SLOWNESS.map(|slow| format!("{slow}%")).join(" | ");
    println!("\n| Pace | Bars, s | Runs won at {columns} |");
    println!("|---|---|{}", "---|".repeat(RUN_SLOWNESS.len()));
    for pace in Pace::ALL {
        // Every run has these bars.
        let stages: [Stage; STAGES] = from_fn(|index| classic::stage(pace, 0, index));
        let bars = stages.each_ref().map(|stage| stage.time.as_secs().to_string()).join(", ");
        let won = |slow| {
            percent(&runs, |run| run.iter().zip(&stages).all(|(it, stage)| it.0.wins(stage, slow)))
        };
        println!("| {pace:?} | {bars} | {} |", RUN_SLOWNESS.map(won).join(" | "));
    }
}

fn free_play_table() {
    let [a, b, c] = SLOWNESS;
    println!("\n| Size | Limit | Time taken | Won at {a} | {b} | {c} |\n|---|---|---|---|---|---|");
    for size in [0, 2, 5, 8] {
        let play = |seed: u32| {
            let shift = Shift::ALL[seed as usize % Shift::ALL.len()];
            let deal = FreeBoard { size, shift, seed, ..FreeBoard::default() }.deal();
            (time_limit(&deal).as_secs_f32(), attempt(&deal, seed.into()).time().as_secs_f32())
        };
        let games: Vec<_> = (0..260).map(play).collect();
        let won = |slow: f32| percent(&games, |(limit, taken)| taken * slow <= *limit);
        let (width, height) = FreeBoard::SIZES[size];
        println!(
            "| {width}x{height} | {:.0} s | {:.0} s | {} |",
            mean(&games, |game| game.0),
            mean(&games, |game| game.1),
            [a, b, c].map(won).join(" | "),
        );
    }
}
