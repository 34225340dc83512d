//! Proves a loss that the tree would find only after every order of all the other moves.
//!
//! Tiles are let off lightly: one may leave alone, with a partner that has gone, and from any cell
//! that either could ever slide through. The tiles that cannot leave even so never leave at all.
//! Until one of them does, the cells that they would fill on their own stay full, so its path
//! would have to be open on the board of them alone.

use super::{
    Budget, Stop,
    position::{Position, Tile},
};
use crate::{Face, grid::Spot};

/// Whether some of the tiles in `rest`, which came from `start`, can be cleared by no line at all.
pub(super) fn has_stranded_tiles(
    start: &Position,
    mut rest: Position,
    budget: &mut Budget,
) -> Result<bool, Stop> {
    let mut settled = start.grid.clone();
    settled.settle(start.shift);
    if !start.keeps_lanes() || start.grid.has_obstacles() || settled != start.grid {
        return Ok(false);
    }
    let (tiles, bare) = (0..start.count() as Tile, start.grid.bare());
    let mut furthest = Vec::new();
    for tile in tiles.clone() {
        budget.spend_move(&bare)?;
        let (mut alone, mut end) = (bare.clone(), start.spot(tile));
        alone.put(end, Face(0));
        alone.shift(start.shift, &mut |_, to| end = to);
        furthest.push(end);
    }
    let mut freeing = true;
    while std::mem::take(&mut freeing) {
        for family in start.families() {
            for tile in family.clone() {
                let trail = |tile| {
                    let end =
                        if rest.has(tile) { rest.spot(tile) } else { furthest[usize::from(tile)] };
                    cells_between(start.spot(tile), end)
                };
                let mut tested = 0;
                let free = rest.has(tile)
                    && family.clone().filter(|&other| other != tile).flat_map(trail).any(|b| {
                        trail(tile)
                            .inspect(|_| tested += 1)
                            .any(|a| a != b && rest.grid.joins(a, b))
                    });
                budget.spend_pairs(tested)?;
                if free {
                    rest.remove(tile);
                    freeing = true;
                }
            }
        }
    }
    Ok(tiles.into_iter().any(|tile| rest.has(tile)))
}

/// For two spots in one row or column, those and all between.
fn cells_between(a: Spot, b: Spot) -> impl Iterator<Item = Spot> {
    let (first, last) = (a.min(b), a.max(b));
    (first.y()..=last.y()).flat_map(move |y| (first.x()..=last.x()).map(move |x| Spot::new(x, y)))
}

#[cfg(test)]
mod tests {
    use super::{Budget, Position, has_stranded_tiles};
    use crate::{Face, Shift, dice::Dice, grid::Grid, solver::tree::Tree};

    /// Boards this small are decided before the search would look for stranded tiles.
    #[test]
    fn only_lost_boards_have_stranded_tiles() {
        let (dice, budget) = (&mut Dice::new(0), &mut Budget::new(u64::MAX, &|_| false));
        for shift in Shift::ALL {
            let mut found = 0;
            for _ in 0..400 {
                let (mut grid, copies) = (Grid::new(5, 6), 2 + 2 * dice.below(3));
                let mut spots: Vec<_> = grid.spots().collect();
                dice.shuffle(&mut spots);
                let (tiles, rest) = spots.split_at(18);
                (0..).zip(tiles).for_each(|(n, &spot)| grid.put(spot, Face((n / copies) as u8)));
                rest[dice.below(8)..].iter().for_each(|&spot| grid.put_stone(spot));
                if dice.below(4) > 0 {
                    grid.settle(shift);
                }
                let start = Position::new(&grid, shift);
                if matches!(has_stranded_tiles(&start, start.clone(), budget), Ok(true)) {
                    let mut tree = Tree::new(&start, budget).ok().unwrap();
                    let outcome = std::iter::repeat_with(|| tree.advance(budget)).flatten().next();
                    assert!(matches!(outcome, Some(Ok(None))), "{shift}");
                    found += 1;
                }
            }
            assert!(found > 40 || matches!(shift, Shift::In | Shift::Out), "{shift}: {found}");
        }
    }
}
