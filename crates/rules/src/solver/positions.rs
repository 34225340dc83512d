//! The search for boards that shift, where any move can spoil any other.
//!
//! Positions wait in one queue for each depth. The search sweeps from the first depth to the last,
//! again and again, and expands the most promising position of each. So it dives like a depth-first
//! search, but never stays below an early mistake. No position is expanded twice, and when the
//! queues run dry the board is lost.

use std::{
    collections::{BinaryHeap, HashSet},
    hash::{BuildHasherDefault, Hasher},
};

use super::{Budget, Search, Spent};
use crate::{
    Shift,
    dice::Dice,
    grid::{Grid, Spot},
};

/// Random games are the cheapest way to win a large, open board.
const PLAYOUTS: usize = 4;
/// Holds memory under a gigabyte, whatever the budget.
const MOST_POSITIONS: usize = 7_000_000;

/// A move from an expanded position. Greater is better, and on a tie newer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Branch {
    promise: u32,
    parent: u32,
    pair: [Spot; 2],
}

pub(super) fn search(start: &Grid, shift: Shift, budget: &mut Budget) -> Search {
    let moves = start.tiles().count() / 2;
    let mut dice = Dice::new(0);
    for _ in 0..PLAYOUTS {
        let line = start.clone().random_game(shift, &mut dice);
        line.iter().try_for_each(|_| budget.spend_position(start))?;
        if line.len() == moves {
            return Ok(Some(line));
        }
    }

    let mut tree = Tree { shift, ..Tree::default() };
    let mut queues = vec![BinaryHeap::new(); moves];
    tree.expand(start, None, &mut queues[0], budget)?;
    let mut grid = start.clone();
    while queues.iter().any(|queue| !queue.is_empty()) {
        for depth in 0..moves {
            let Some(branch) = queues[depth].pop() else { continue };
            let Some(next) = queues.get_mut(depth + 1) else { return Ok(Some(tree.line(branch))) };
            grid.unpack(&tree.packed[branch.parent as usize * grid.area()..][..grid.area()]);
            grid.play(branch.pair, shift);
            tree.expand(&grid, Some(branch), next, budget)?;
        }
    }
    Ok(None)
}

/// The expanded positions, and the fingerprints of all that were ever queued.
#[derive(Default)]
struct Tree {
    shift: Shift,
    packed: Vec<u8>,
    reached_by: Vec<Option<Branch>>,
    seen: HashSet<u128, BuildHasherDefault<LowBits>>,
}

impl Tree {
    fn expand(
        &mut self,
        grid: &Grid,
        reached_by: Option<Branch>,
        queue: &mut BinaryHeap<Branch>,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let parent = self.reached_by.len() as u32;
        self.reached_by.push(reached_by);
        grid.pack(&mut self.packed);
        let (mut pairs, mut tested) = (Vec::new(), 0);
        grid.for_each_candidate(|[a, b]| {
            tested += 1;
            pairs.extend(grid.joins(a, b).then_some([a, b]));
        });
        budget.spend_position(grid)?;
        budget.spend_pairs(tested)?;
        for pair in pairs {
            budget.spend_position(grid)?;
            let mut child = grid.clone();
            child.play(pair, self.shift);
            if self.seen.insert(child.fingerprint()) {
                let playable = child.playable_faces();
                if playable != 0 || child.tiles().next().is_none() {
                    queue.push(Branch { promise: playable.count_ones(), parent, pair });
                }
            }
        }
        if self.seen.len() > MOST_POSITIONS { Err(Spent) } else { Ok(()) }
    }

    fn line(&self, last: Branch) -> Vec<[Spot; 2]> {
        let back =
            std::iter::successors(Some(last), |branch| self.reached_by[branch.parent as usize]);
        let mut line: Vec<_> = back.map(|branch| branch.pair).collect();
        line.reverse();
        line
    }
}

/// A fingerprint is a hash already.
#[derive(Default)]
struct LowBits(u64);

impl Hasher for LowBits {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first_chunk().copied().map_or(0, u64::from_ne_bytes);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
