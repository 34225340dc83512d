//! Measures the coach on the dead ends of random games.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use cpu_time::ThreadTime;
use lianliankan_coach::{Attempt, Mistake, Position, Review};
use lianliankan_levels::journey;
use lianliankan_rules::{Deal, Dice, Recipe, Shift};

use crate::speed::percentiles;

const LEVELS: RangeInclusive<usize> = 49..=144;

pub fn print(games: usize) -> Result<()> {
    let levels = LEVELS.map(|number| Some(journey::level(number)?.deal));
    let levels: Option<Vec<_>> = levels.collect();
    measure("Levels 49 to 144", levels.context("a level is missing")?, games);

    let recipes = Shift::ALL[1..]
        .iter()
        .flat_map(|&shift| [0, 6].map(|stones| Recipe { shift, stones, ..Recipe::new(8, 12) }));
    let deals: Result<_, _> = (0..).zip(recipes).map(|(seed, recipe)| recipe.deal(seed)).collect();
    measure("8x12 with each shift, with no stones and with six", deals?, games);
    Ok(())
}

fn measure(name: &str, deals: Vec<Deal>, games: usize) {
    let (mut times, mut mistakes) = (Vec::new(), Vec::new());
    let (played, dice) = (deals.len() * games, &mut Dice::new(0));
    for Deal { board, shift, .. } in deals {
        let start = Position { board, shift };
        for attempt in (0..games).filter_map(|_| dead_end(&start, dice)) {
            let clock = ThreadTime::now();
            let review = attempt.review(&|| false);
            times.push(clock.elapsed());
            if let Some(Review::Mistake(mistake)) = review {
                mistakes.push(mistake);
            }
        }
    }
    println!("\n{name}: {played} games, {} dead ends", times.len());
    if !times.is_empty() {
        let [median, most, slowest] = percentiles(times);
        println!("median {median:.0} ms, 99 in 100 {most:.0} ms, slowest {slowest:.0} ms");
    }
    let count = |what: &str, is: fn(&Mistake) -> bool| {
        println!("{what}: {}", mistakes.iter().filter(|mistake| is(mistake)).count());
    };
    count("the losing move is proved", |_| true);
    count("and every other move is judged", |it| {
        it.winning.len() + it.losing.len() == it.position.board.legal_pairs().len()
    });
    count("the trap has at most 5 moves", |it| it.trap.moves.len() <= 5);
    count("the trap has at most 10 moves", |it| it.trap.moves.len() <= 10);
    count("at most 8 tiles are named as trapped", |it| it.trap.trapped.len() <= 8);
    count("tiles are buried", |it| !it.trap.buried.is_empty());
    count("it can be a puzzle", |it| it.as_puzzle().is_some());
}

/// A random game, unless it clears the board.
fn dead_end(start: &Position, dice: &mut Dice) -> Option<Attempt> {
    let (mut here, mut moves) = (start.clone(), Vec::new());
    while let Some(pair) = dice.pick(&here.board.legal_pairs()) {
        here = here.after(pair)?;
        moves.push(pair);
    }
    here.board.is_dead().then(|| Attempt { start: start.clone(), moves })
}
