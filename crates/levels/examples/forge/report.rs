//! The figures of the modes that deal from seeds, as Markdown tables.

use std::array::from_fn;

use lianliankan_levels::{
    FreePlay, Stage,
    classic::{self, Pace, STAGES, VETTED_RUNS},
    daily, grade, time_limit,
};
use lianliankan_rules::Shift;

use crate::race::{self, Race};

const RUNS: u32 = 30 * VETTED_RUNS;
/// Multiples of the time that the model takes.
const RUN_SLOWNESS: [f64; 6] = [0.5, 0.75, 1.0, 1.25, 1.5, 2.0];
const SLOWNESS: [f64; 3] = [1.0, 1.25, 1.5];
/// 2027-01-04.
const MONDAY: i32 = 20_822;

pub fn print() {
    daily_table();
    classic_table();
    free_play_table();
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
pub fn classic_table() {
    let stage = |pace, run, index| classic::stage_at(pace, classic::vetted_run(run), index);
    let play = |run: u32, index| {
        race::play(&stage(Pace::Steady, run, index).deal, u64::from(run) * 8 + index as u64)
    };
    let races: Vec<[Race; STAGES]> =
        (0..RUNS).map(|run| from_fn(|index| play(run, index))).collect();
    let seconds = |measure: &dyn Fn(usize) -> f32| {
        (0..STAGES).map(|index| format!("{:.0}", measure(index))).collect::<Vec<_>>().join(", ")
    };
    let taken = seconds(&|index| mean(&races, |run| run[index].time().as_secs_f32()));
    println!("\nThe stages take {taken} s.");
    let columns = RUN_SLOWNESS.map(|slow| format!("{slow}x")).join(" | ");
    println!("\n| Pace | Bars, s | Runs won at {columns} |");
    println!("|---|---|{}", "---|".repeat(RUN_SLOWNESS.len()));
    for pace in Pace::ALL {
        let stages: Vec<[Stage; STAGES]> =
            (0..VETTED_RUNS).map(|run| from_fn(|index| stage(pace, run, index))).collect();
        let runs: Vec<_> = stages.iter().cycle().zip(&races).collect();
        let bars = seconds(&|index| mean(&runs, |(stages, _)| stages[index].time.as_secs_f32()));
        let won = |slow| {
            percent(&runs, |(stages, races)| {
                stages.iter().zip(*races).all(|(stage, race)| race::wins(stage, &race.times, slow))
            })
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
            let deal = FreePlay { size, shift, seed, ..FreePlay::default() }.deal();
            (time_limit(&deal).as_secs_f32(), race::play(&deal, seed.into()).time().as_secs_f32())
        };
        let games: Vec<_> = (0..260).map(play).collect();
        let won = |slow: f64| percent(&games, |(limit, taken)| taken * slow as f32 <= *limit);
        let (width, height) = FreePlay::SIZES[size];
        println!(
            "| {width}x{height} | {:.0} s | {:.0} s | {} |",
            mean(&games, |game| game.0),
            mean(&games, |game| game.1),
            [a, b, c].map(won).join(" | "),
        );
    }
}
