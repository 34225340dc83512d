//! The search for boards that do not shift.
//!
//! There, clearing tiles never closes a path, freezes a tile or shuts a gate, and what a tile thaws
//! does not depend on its partner. So the order of moves is free and only the choice of partners
//! matters. A trial plays every move that the choices so far allow. At a dead end it
//! cheats, by letting a tile leave with a partner that has already gone. If even cheating leaves
//! tiles, no further choice can win. Otherwise a cheat names a move to blame, and the search
//! branches on it: those two tiles never pair, or they must.

use std::cell::OnceCell;

use super::{
    Budget, Position, Replays, Search, Stop,
    partners::{MOST_COPIES, everyone, separate, unite},
};
use crate::{
    Face, Shift,
    grid::{Grid, Spot, bits},
};

/// The search starts again after this many trials, then twice as many, and so on.
const FIRST_RESTART: u32 = 32;
/// Between starts come replays, which win a large board that has too many choices to branch on.
const TRIALS_PER_REPLAY: u32 = 8;

pub(super) fn suits(grid: &Grid) -> bool {
    let mut copies = [0; Face::COUNT];
    grid.tiles().for_each(|(_, face)| copies[usize::from(face.0)] += 1);
    copies.iter().all(|&count| count <= MOST_COPIES)
}

/// The tiles of one face.
struct Family {
    spots: Vec<Spot>,
    /// Where its tiles start in a list of partners.
    offset: usize,
    /// How many choices in it proved hopeless. The most troublesome family is blamed first.
    failures: u32,
}

/// Two tiles of a family.
#[derive(Clone, Copy)]
struct Couple {
    family: usize,
    tiles: [usize; 2],
}

enum Trial {
    Won(Vec<Couple>),
    Hopeless,
    Blames(Couple),
}

pub(super) fn search(grid: &Grid, budget: &mut Budget) -> Search {
    let mut tiles: Vec<_> = grid.tiles().map(|(spot, face)| (face, spot)).collect();
    tiles.sort_unstable();
    let (mut families, mut anyone) = (Vec::new(), Vec::new());
    for family in tiles.chunk_by(|a, b| a.0 == b.0) {
        let spots = family.iter().map(|&(_, spot)| spot).collect();
        families.push(Family { spots, offset: anyone.len(), failures: 0 });
        anyone.extend((0..family.len()).map(|tile| everyone(family.len()) ^ 1 << tile));
    }
    let trial = if grid.has_obstacles() { trial::<true> } else { trial::<false> };
    // Most boards never come to need these.
    let (start, mut replays) = (OnceCell::new(), None);
    let mut trials = FIRST_RESTART;
    loop {
        let mut open = vec![(anyone.clone(), 0)];
        for _ in 0..trials {
            let Some((partners, last_chosen)) = open.pop() else { return Ok(None) };
            match trial(grid.clone(), &families, &partners, budget)? {
                Trial::Won(line) => {
                    let spots = |c: Couple| c.tiles.map(|tile| families[c.family].spots[tile]);
                    return Ok(Some(line.into_iter().map(spots).collect()));
                }
                Trial::Hopeless => families[last_chosen].failures += 1,
                Trial::Blames(Couple { family, tiles }) => {
                    let Family { spots, offset, .. } = &families[family];
                    for choose in [unite, separate] {
                        let mut partners = partners.clone();
                        choose(&mut partners[*offset..][..spots.len()], tiles);
                        open.push((partners, family));
                    }
                }
            }
        }
        let start = start.get_or_init(|| Position::new(grid, Shift::None));
        let replays = replays.get_or_insert_with(|| Replays::new(start));
        for _ in 0..trials / TRIALS_PER_REPLAY {
            if let Some(line) = replays.play(budget)? {
                return Ok(Some(line));
            }
        }
        trials = trials.saturating_mul(2);
    }
}

/// Clears what it can, honestly until the first dead end and by cheating from then on.
fn trial<const OBSTACLES: bool>(
    mut grid: Grid,
    families: &[Family],
    partners: &[u64],
    budget: &mut Budget,
) -> Result<Trial, Stop> {
    let mut left: Vec<_> = families.iter().map(|family| everyone(family.spots.len())).collect();
    let mut line: Vec<Couple> = Vec::new();
    let (mut cheating, mut blamed) = (false, None::<Couple>);
    budget.spend_position(&grid)?;
    while left.iter().any(|&tiles| tiles != 0) {
        let (mut progress, mut tested) = (false, 0);
        for (family, left) in left.iter_mut().enumerate() {
            let Family { ref spots, offset, failures } = families[family];
            let frozen = if OBSTACLES { frozen_among(spots, &grid) } else { 0 };
            for a in bits(*left & !frozen) {
                if *left >> a & 1 == 0 {
                    continue;
                }
                let later = *left & !frozen & u64::MAX << a;
                let allowed = partners[offset + a] & if cheating { later | !*left } else { later };
                let found = bits(allowed).find(|&b| {
                    tested += 1;
                    grid.joins(spots[a], spots[b])
                });
                let Some(b) = found else { continue };
                if *left >> b & 1 == 1 {
                    line.push(Couple { family, tiles: [a, b] });
                } else if blamed.is_none_or(|other| failures > families[other.family].failures) {
                    let took_b = line.iter().find(|c| c.family == family && c.tiles.contains(&b));
                    blamed = took_b.copied().or(blamed);
                }
                if OBSTACLES {
                    grid.clear([spots[a], spots[b]]);
                } else {
                    grid.remove(spots[a]);
                    grid.remove(spots[b]);
                }
                *left &= !(1 << a | 1 << b);
                progress = true;
            }
        }
        budget.spend_pairs(tested + families.len())?;
        if !progress && std::mem::replace(&mut cheating, true) {
            return Ok(Trial::Hopeless);
        }
    }
    Ok(blamed.map_or(Trial::Won(line), Trial::Blames))
}

/// A bit for each of `spots` that is frozen.
fn frozen_among(spots: &[Spot], grid: &Grid) -> u64 {
    spots.iter().rev().fold(0, |mask, &spot| mask << 1 | u64::from(grid.is_frozen(spot)))
}
