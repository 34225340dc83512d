//! The levels past the drawn ones. Each comes from its number alone, the same in every release.
//!
//! So all that is here is frozen, and uses only whole numbers, the dice and the dealer.

mod course;
mod estimate;
mod motifs;
mod ornament;
mod outline;
mod part;
mod plan;
mod playout;

use lianliankan_rules::{Deal, Dice};

use self::{course::Course, estimate::Estimate, outline::CLASSES, plan::plan};
use crate::opening::{in_own_pictures, is_inviting};

/// A deal plays more and more games, for as long as it stays within so many points of its aim.
const ROUNDS: [(u32, u32); 5] = [(8, 13), (16, 9), (32, 6), (48, 4), (64, 3)];
/// The standard error of one game, in points. It falls with the root of their number.
const LUCK: u32 = 25;
/// Once this many games have been played for a level, its nearest deal will do.
const GAMES: u32 = 300;
const DEALS_PER_PLAN: usize = 3;

/// The deal of a level past the drawn ones, and the difficulty that it aims for.
pub(crate) fn level(number: usize) -> (Deal, u32) {
    let mut dice = Dice::new(number as u64);
    let course = Course::of(number, &mut dice);
    let deal = nearest(course, number as u64 % CLASSES, &mut dice);
    (in_own_pictures(deal, &mut dice), course.aim)
}

fn nearest(mut course: Course, class: u64, dice: &mut Dice) -> Deal {
    let (mut best, mut games): (Option<(u32, Deal)>, _) = (None, 0);
    loop {
        let recipe = plan(&mut course, class, dice);
        for _ in 0..DEALS_PER_PLAN {
            let Some(deal) = recipe.deal(dice.seed()).ok().filter(is_inviting) else { continue };
            let mut estimate = Estimate::new(&deal);
            let Some(shortfall) = shortfall(&mut estimate, course.aim, dice) else { return deal };
            let nearer = best.filter(|&(least, _)| least <= shortfall).unwrap_or((shortfall, deal));
            games += estimate.games;
            if games >= GAMES {
                return nearer.1;
            }
            best = Some(nearer);
        }
    }
}

/// How far a deal may well lie from its aim, unless it passes every round.
fn shortfall(estimate: &mut Estimate, aim: u32, dice: &mut Dice) -> Option<u32> {
    ROUNDS.into_iter().find_map(|(games, tolerance)| {
        estimate.play_until(games, dice);
        Some(estimate.miss(aim))
            .filter(|&miss| miss > tolerance)
            .map(|miss| miss + LUCK / games.isqrt())
    })
}
