//! Times the calls that start a game.

use std::{hint::black_box, time::Duration};

use cpu_time::ThreadTime;
use lianliankan_levels::{
    FreeBoard,
    classic::{self, Pace},
    daily, drawn_shapes,
    journey::{self, DRAWN_LEVELS},
    time_limit,
};
use lianliankan_rules::{Dice, Recipe, Shift};

pub fn print() {
    println!("| Call | Inputs | Median | 99 in 100 | Slowest |\n|---|---|---|---|---|");
    row("A drawn level", 1..=DRAWN_LEVELS, |&number| journey::level(number));
    let endless = (DRAWN_LEVELS + 1..).take(1000);
    row("An endless level", endless, |&number| journey::level(number));
    row("A Daily", 20_000..21_000, |&day| daily(day));
    row("Classic's last stage", 0..300, |&run| {
        classic::stage(Pace::Steady, run, classic::STAGES - 1)
    });
    let sizes = || (0..FreeBoard::SIZES.len()).flat_map(|size| choices(size, None));
    row("Free play, a plain size", sizes().filter(|it| it.digits() == 9), FreeBoard::deal);
    let others = sizes().filter(|board| board.digits() == 12);
    row("Free play, a size with ice or gates", others, FreeBoard::deal);
    // The step shares no factor with the number of values that any choice has.
    let shapes = (0..drawn_shapes().len()).flat_map(|shape| choices(0, Some(shape))).step_by(23);
    row("Free play, a shape", shapes, FreeBoard::deal);
    for (width, height) in [(8, 12), (18, 12), (30, 30)] {
        let recipes = Shift::ALL.map(|shift| Recipe { shift, ..Recipe::new(width, height) });
        let deals = recipes.iter().filter_map(|recipe| recipe.deal(0).ok());
        row(&format!("A time limit, {width}x{height}"), deals, time_limit);
    }
}

/// Every choice of shift, copies, stones, ice and gates, each with a seed of its own.
fn choices(size: usize, shape: Option<usize>) -> impl Iterator<Item = FreeBoard> {
    let amounts = FreeBoard::AMOUNTS;
    let counts = [Shift::ALL.len(), FreeBoard::COPIES.len(), amounts, amounts, amounts];
    let mut dice = Dice::new(0);
    (0..counts.iter().product()).map(move |mut rest: usize| {
        let [shift, copies, stones, ice, gates] = counts.map(|count| {
            let choice = rest % count;
            rest /= count;
            choice
        });
        let (shift, seed) = (Shift::ALL[shift], dice.below(FreeBoard::SEEDS as usize) as u32);
        FreeBoard { size, copies, stones, shift, seed, shape, ice, gates }
    })
}

/// Each input counts the lesser CPU time of two runs, which leaves out other work on the machine.
fn row<I, O>(name: &str, inputs: impl Iterator<Item = I>, call: impl Fn(&I) -> O) {
    let time = |input: &I| {
        let start = ThreadTime::now();
        black_box(call(input));
        start.elapsed()
    };
    let times: Vec<_> = inputs.map(|input| time(&input).min(time(&input))).collect();
    let (count, [median, most, slowest]) = (times.len(), percentiles(times));
    println!("| {name} | {count} | {median:.1} ms | {most:.1} ms | {slowest:.1} ms |");
}

/// The median, the 99th in 100 and the longest of at least one time, in milliseconds.
pub fn percentiles(mut times: Vec<Duration>) -> [f64; 3] {
    times.sort();
    [50, 99, 100]
        .map(|percent| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0)
}
