//! Deals a level's shape again and again, until a deal meets its aim.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use lianliankan_levels::{Grade, Topic, card::Card, grade, repaint};
use lianliankan_rules::{Board, DEFAULT_NODES, Deal, Line, Recipe, Shape, Shift, Verdict, solve};
use plain::can_dead_end;

use crate::{GAMES, SUMMIT, teach};

/// A deal plays more and more games, for as long as it stays within so many points of its aim.
const ROUNDS: [(usize, f32); 4] = [(6, 14.0), (24, 8.0), (100, 3.5), (500, 1.2)];
const DEALS: usize = 1000;
/// A shape gets more copies of each face if its deals are this many points too hard on average.
const REACH: f32 = 14.0;

/// The dead ends that a level may have, well inside what the tests demand.
fn corridor(number: usize) -> RangeInclusive<f32> {
    match number {
        1..=15 => 0.0..=0.05,
        _ if (SUMMIT - 14..=SUMMIT).contains(&number) => 0.58..=0.80,
        _ => 0.0..=0.70,
    }
}

/// How far a grade is from what is wanted, in points of difficulty.
fn miss(number: usize, aim: f32, grade: Grade) -> f32 {
    let corridor = corridor(number);
    let astray = grade.dead_ends - grade.dead_ends.clamp(*corridor.start(), *corridor.end());
    let starved = (4.0 - grade.pairs_on_offer).max(0.0);
    (grade.difficulty - aim).abs() + 100.0 * astray.abs() + 10.0 * starved
}

fn proof(board: &Board, shift: Shift) -> Option<Line> {
    match solve(board, shift, DEFAULT_NODES) {
        Verdict::Clearable(line) => Some(line),
        Verdict::Lost | Verdict::Unknown => None,
    }
}

/// The deal with a line that starts with the lesson's pair, if it has such a pair.
fn taught(deal: Deal, lesson: Option<Topic>) -> Option<Deal> {
    let Some(topic) = lesson.filter(|topic| topic.shows_a_pair()) else { return Some(deal) };
    let pair = teach::clearest_pair(&deal, topic)?;
    let mut rest = deal.board.clone();
    rest.play(pair, deal.shift).ok()?;
    Some(Deal { line: [vec![pair], proof(&rest, deal.shift)?].concat(), ..deal })
}

/// How many rounds a deal fails to pass, and by how much it misses in the last that it plays.
fn shortfall(number: usize, aim: f32, deal: &Deal) -> (usize, f32) {
    for (round, (games, tolerance)) in ROUNDS.into_iter().enumerate() {
        let miss = miss(number, aim, grade(&deal.board, deal.shift, games, 1 + round as u64));
        if miss > tolerance {
            return (ROUNDS.len() - round, miss);
        }
    }
    (0, 0.0)
}

fn recipe(card: &Card, aim: f32) -> Recipe {
    let shape = Shape::of(&card.board);
    let with =
        |copies| Recipe { shape: shape.clone(), shift: card.shift, copies, ..Recipe::new(0, 0) };
    let in_reach = |&copies: &usize| {
        let deals = (0..24).filter_map(|seed| with(copies).deal(seed).ok());
        let sum: f32 = deals.map(|deal| grade(&deal.board, deal.shift, 4, 0).difficulty).sum();
        sum / 24.0 < aim + REACH
    };
    with(card.copies.or_else(|| [4, 6].into_iter().find(in_reach)).unwrap_or(8))
}

fn nearest(number: usize, card: &Card, aim: f32) -> Result<Deal> {
    let opening = if number <= 15 { 6 } else { 4 };
    let recipe = recipe(card, aim);
    let mut best = None;
    for attempt in 0..DEALS {
        let deal = recipe.deal((number * DEALS + attempt) as u64)?;
        ensure!(
            Shape::of(&deal.board) == recipe.shape,
            "the shape is not at rest under `{}`",
            card.shift
        );
        let inviting = Some(deal).filter(|deal| deal.board.legal_pairs().len() >= opening);
        let Some(deal) = inviting.and_then(|deal| taught(deal, card.lesson)) else { continue };
        if number == 1 && can_dead_end(&deal.board) {
            continue;
        }
        let shortfall = shortfall(number, aim, &deal);
        if shortfall.0 == 0 {
            return Ok(deal);
        }
        if best.as_ref().is_none_or(|(least, _)| shortfall < *least) {
            best = Some((shortfall, deal));
        }
    }
    Ok(best.context("no deal suits the shape and the lesson")?.1)
}

/// Gives a card its faces if it has an aim, and then its proof and difficulty.
pub fn fill(number: usize, card: &mut Card) -> Result<()> {
    if let Some(aim) = card.aim {
        let deal = nearest(number, card, aim)?;
        // Pictures that are harder to tell apart come in one a level.
        card.board = repaint(&deal.board, &card.featured, 15 + number, number as u64);
        card.proof = deal.line;
    } else {
        let line = proof(&card.board, card.shift).context("the solver cannot clear the board")?;
        let deal = Deal { board: card.board.clone(), shift: card.shift, line };
        card.proof = taught(deal, card.lesson).context("no safe pair shows the lesson")?.line;
    }
    regrade(card);
    Ok(())
}

/// Measures with a seed that played no part in choosing the deal.
pub fn regrade(card: &mut Card) {
    card.difficulty = Some(grade(&card.board, card.shift, GAMES, 0).difficulty);
}
