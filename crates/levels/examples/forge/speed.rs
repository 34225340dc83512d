//! Times the calls that the game makes on the frame's thread.

use std::{hint::black_box, time::Instant};

use lianliankan_levels::{FreeBoard, FreePlay, classic, daily, journey, time_limit};
use lianliankan_rules::{Recipe, Shift};

pub fn print() {
    println!("| Call | Inputs | Median | Slowest |\n|---|---|---|---|");
    row("`journey::level`", 1..=journey::LEVELS, |&number| journey::level(number));
    let endless = (journey::DRAWN_LEVELS + 1..).take(1000);
    row("`journey::any_level`, endless", endless, |&number| journey::any_level(number));
    row("`daily`", 20_000..21_000, |&day| daily(day));
    row("`classic::stage`, the last", 0..300, |&run| classic::stage(run, classic::STAGES - 1));
    for size in [5, 9] {
        let (width, height) = FreePlay::SIZES[size];
        let choices = (0..156).map(|n| FreePlay {
            size,
            copies: n % 4,
            stones: n % 3,
            shift: Shift::ALL[n % 13],
            seed: 0,
        });
        row(&format!("`FreePlay::deal`, {width}x{height}"), choices, FreePlay::deal);
    }
    for (name, size, shape) in [("a shape", 0, true), ("8x12", 5, false), ("18x12", 9, false)] {
        let choices = (0..156).map(|n| {
            let mut board = FreeBoard::default();
            (board.size, board.shape) = (size, shape.then_some(n));
            (board.copies, board.stones, board.shift) = (n % 4, n % 3, Shift::ALL[n % 13]);
            (board.ice, board.gates) = (2, n / 3 % 3);
            board
        });
        row(&format!("`FreeBoard::deal`, {name}, much ice"), choices, FreeBoard::deal);
    }
    for (width, height) in [(8, 12), (30, 30)] {
        let recipes = Shift::ALL.map(|shift| Recipe { shift, ..Recipe::new(width, height) });
        let deals = recipes.iter().filter_map(|recipe| recipe.deal(0).ok());
        row(&format!("`time_limit`, {width}x{height}"), deals, time_limit);
    }
}

/// Each input counts its fastest of three runs, which leaves out other work on the machine.
fn row<I, O>(name: &str, inputs: impl Iterator<Item = I>, call: impl Fn(&I) -> O) {
    let time = |input: &I| {
        let start = Instant::now();
        black_box(call(input));
        start.elapsed().as_secs_f64() * 1000.0
    };
    let best = |input| (0..3).map(|_| time(&input)).fold(f64::MAX, f64::min);
    let mut times: Vec<_> = inputs.map(best).collect();
    times.sort_by(f64::total_cmp);
    let count = times.len();
    println!("| {name} | {count} | {:.2} ms | {:.2} ms |", times[count / 2], times[count - 1]);
}
