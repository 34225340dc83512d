//! The search for boards that do not shift.
//!
//! There, clearing tiles never closes a path, so the order of moves is free and only the choice of
//! partners matters. The search plays every move that the partners chosen so far allow. At a dead
//! end it cheats, by letting a tile leave with a partner that has already gone. If even cheating
//! leaves tiles, no choice of partners can win. Otherwise the first cheat names the move to blame,
//! and the search branches on it: those two tiles never pair, or they must.

use super::{Budget, Search, Spent};
use crate::{
    Face,
    grid::{Grid, Spot, bits},
};

/// A tile's possible partners are bits of a word.
const MOST_COPIES: usize = u64::BITS as usize;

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
    let (mut families, mut partners) = (Vec::new(), Vec::new());
    for family in tiles.chunk_by(|a, b| a.0 == b.0) {
        let spots = family.iter().map(|&(_, spot)| spot).collect();
        families.push(Family { spots, offset: partners.len() });
        partners.extend((0..family.len()).map(|tile| everyone(family.len()) ^ 1 << tile));
    }
    let mut open = vec![partners];
    while let Some(partners) = open.pop() {
        match trial(grid.clone(), &families, &partners, budget)? {
            Trial::Won(line) => {
                let spots = |c: Couple| c.tiles.map(|tile| families[c.family].spots[tile]);
                return Ok(Some(line.into_iter().map(spots).collect()));
            }
            Trial::Hopeless => {}
            Trial::Blames(Couple { family, tiles }) => {
                let Family { spots, offset } = &families[family];
                for decide in [unite, separate] {
                    let mut partners = partners.clone();
                    decide(&mut partners[*offset..][..spots.len()], tiles);
                    open.push(partners);
                }
            }
        }
    }
    Ok(None)
}

fn everyone(count: usize) -> u64 {
    u64::MAX >> (MOST_COPIES - count)
}

fn unite(partners: &mut [u64], [a, b]: [usize; 2]) {
    partners.iter_mut().for_each(|others| *others &= !(1 << a | 1 << b));
    (partners[a], partners[b]) = (1 << b, 1 << a);
}

fn separate(partners: &mut [u64], [a, b]: [usize; 2]) {
    let mut part = |a: usize, b: usize| {
        partners[a] &= !(1 << b);
        partners[b] &= !(1 << a);
    };
    part(a, b);
    // Of four tiles, the other two could only pair if these did.
    if let [_, _, _, _] = partners {
        let others = 0b1111 ^ (1 << a | 1u64 << b);
        bits(others).for_each(|tile| partners[tile] &= !others);
    }
    for tile in [a, b] {
        if partners[tile].is_power_of_two() {
            unite(partners, [tile, partners[tile].ilog2() as usize]);
        }
    }
}

/// Clears what it can, honestly until the first dead end and by cheating from then on.
fn trial(
    mut grid: Grid,
    families: &[Family],
    partners: &[u64],
    budget: &mut Budget,
) -> Result<Trial, Spent> {
    let mut left: Vec<_> = families.iter().map(|family| everyone(family.spots.len())).collect();
    let mut line: Vec<Couple> = Vec::new();
    let (mut cheating, mut blamed) = (false, None);
    budget.spend_position(&grid)?;
    while left.iter().any(|&tiles| tiles != 0) {
        let (mut progress, mut tested) = (false, 0);
        for (family, (Family { spots, offset }, left)) in families.iter().zip(&mut left).enumerate()
        {
            for a in bits(*left) {
                if *left >> a & 1 == 0 {
                    continue;
                }
                let later = *left & u64::MAX << a;
                let allowed = partners[offset + a] & if cheating { later | !*left } else { later };
                let found = bits(allowed).find(|&b| {
                    tested += 1;
                    grid.joins(spots[a], spots[b])
                });
                let Some(b) = found else { continue };
                if *left >> b & 1 == 1 {
                    line.push(Couple { family, tiles: [a, b] });
                } else if blamed.is_none() {
                    blamed =
                        line.iter().find(|c| c.family == family && c.tiles.contains(&b)).copied();
                }
                grid.remove(spots[a]);
                grid.remove(spots[b]);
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
