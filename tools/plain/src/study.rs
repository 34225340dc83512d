//! What a puzzle must be, checked by trying every line on a [`Plain`] board.

use std::collections::HashMap;

use lianliankan_rules::{Cell, Deal, Shift};

use crate::Plain;

/// The players look from 0 to 5 moves ahead.
const PLAYERS: usize = 6;

/// What can come of a position.
#[derive(Clone, Copy)]
pub struct Study {
    /// The most moves that can be made, or `None` if it can be cleared.
    pub longest: Option<usize>,
    /// The chance that each player clears it. The first plays at random.
    pub chances: [f64; PLAYERS],
}

impl Study {
    /// Panics unless the deal keeps every promise of a puzzle with this rating.
    pub fn of_puzzle(deal: &Deal, rating: u16) -> Self {
        let (plain, shift, known) = (Plain::of(&deal.board), deal.shift, &mut HashMap::new());
        let promise = |is_kept: bool, what: &str| assert!(is_kept, "{what}: {deal:?}");
        plain.clone().prove(&deal.line, shift);
        promise((8..=24).contains(&deal.board.tile_count()), "8 to 24 tiles");
        promise(plain.width <= 6 && plain.height <= 6, "at most 6x6");
        let mut rested = plain.clone();
        rested.shift(shift);
        promise(rested == plain, "at rest");

        let pairs = plain.legal_pairs();
        let closest = pairs.iter().map(|[a, b]| a.distance(*b)).min();
        let mut winning = 0;
        for &[a, b] in &pairs {
            let longest = Self::of(&after(&plain, [a, b], shift), shift, known).longest;
            winning += usize::from(longest.is_none());
            promise(longest.is_some() || Some(a.distance(b)) != closest, "the closest pair loses");
            promise(longest.is_none_or(|moves| moves <= 4), "a wrong move soon meets a dead end");
        }
        promise(pairs.len() >= 3 && 3 * winning <= pairs.len(), "at most a third of 3 or more win");

        let study = Self::of(&plain, shift, known);
        promise(study.chances[PLAYERS - 1] == 1.0, "looking five moves ahead always wins");
        promise(rating < 1300 || study.chances[0] < 0.1, "random play clears under 10%");
        let failures: f64 = study.chances.iter().map(|chance| 1.0 - chance).sum();
        promise((300.0 + 400.0 * failures - f64::from(rating)).abs() <= 50.5, "its own rating");
        study
    }

    fn of(plain: &Plain, shift: Shift, known: &mut HashMap<Plain, Self>) -> Self {
        if plain.is_cleared() {
            return Self { longest: None, chances: [1.0; PLAYERS] };
        } else if let Some(&study) = known.get(plain) {
            return study;
        }
        let study = |pair| Self::of(&after(plain, pair, shift), shift, known);
        let next: Vec<_> = plain.legal_pairs().into_iter().map(study).collect();
        let longest = next.iter().try_fold(0, |longest, it| Some(longest.max(it.longest? + 1)));
        let chances = std::array::from_fn(|sight| {
            let hopeful = next.iter().filter(|it| it.longest.is_none_or(|moves| moves >= sight));
            let chances: Vec<_> = hopeful.map(|it| it.chances[sight]).collect();
            chances.iter().sum::<f64>() / chances.len().max(1) as f64
        });
        *known.entry(plain.clone()).or_insert(Self { longest, chances })
    }
}

fn after(plain: &Plain, pair: [Cell; 2], shift: Shift) -> Plain {
    let mut after = plain.clone();
    after.play(pair, shift);
    after
}
