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

use super::{Budget, Search, Spent, promise::Promise};
use crate::{
    Shift,
    dice::Dice,
    grid::{Grid, Spot},
};

/// Random games are the cheapest way to win a large, open board.
const RANDOM_GAMES: usize = 4;
/// Bounds memory, whatever the budget.
const MOST_POSITIONS: usize = 7_000_000;

/// A move from an expanded position. Greater is better, and on a tie newer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Branch {
    rank: i32,
    parent: u32,
    pair: [Spot; 2],
    merit: i32,
}

pub(super) fn search(start: &Grid, shift: Shift, budget: &mut Budget) -> Search {
    let moves = start.tiles().count() / 2;
    let mut dice = Dice::new(0);
    for _ in 0..RANDOM_GAMES {
        let line = start.clone().random_game(shift, &mut dice);
        line.iter().try_for_each(|_| budget.spend_position(start))?;
        if line.len() == moves {
            return Ok(Some(line));
        }
    }

    let mut tree = Tree::new(shift);
    let mut queues = vec![BinaryHeap::new(); moves];
    tree.expand(start, None, &mut queues[0], budget)?;
    let mut grid = start.clone();
    while queues.iter().any(|queue| !queue.is_empty()) {
        tree.promise.next_sweep();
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

/// The expanded positions, and the fingerprints of all that were ever reached.
struct Tree {
    shift: Shift,
    packed: Vec<u8>,
    reached_by: Vec<Option<Branch>>,
    seen: HashSet<u128, BuildHasherDefault<Fingerprint>>,
    promise: Promise,
    /// Only to reuse its allocation.
    pairs: Vec<[Spot; 2]>,
}

impl Tree {
    fn new(shift: Shift) -> Self {
        let (packed, reached_by, seen, pairs) = Default::default();
        Self { shift, packed, reached_by, seen, promise: Promise::new(), pairs }
    }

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
        let mut safe = None;
        let tested = grid.for_each_move(|pair, last_of_face| {
            self.pairs.push(pair);
            if last_of_face && pair.iter().all(|&spot| grid.bears_nothing(spot, self.shift)) {
                safe = Some(pair);
            }
        });
        // Such a move only ever frees cells, so no other needs trying. The start is left out
        // because it may not be at rest, and then any move makes other tiles slide.
        if let Some(pair) = safe.filter(|_| reached_by.is_some()) {
            self.pairs.splice(.., [pair]);
        }
        budget.spend_position(grid)?;
        budget.spend_pairs(tested)?;
        for pair in self.pairs.drain(..) {
            budget.spend_position(grid)?;
            let mut child = grid.clone();
            child.play(pair, self.shift);
            if self.seen.insert(child.fingerprint()) {
                let merit = reached_by.map_or(0, |by| by.merit) + self.promise.merit(grid, pair);
                let playable = child.playable_faces();
                if playable != 0 || child.tiles().next().is_none() {
                    queue.push(Branch {
                        rank: Promise::rank(merit, playable),
                        parent,
                        pair,
                        merit,
                    });
                }
            }
        }
        if self.seen.len() > MOST_POSITIONS { Err(Spent) } else { Ok(()) }
    }

    fn line(&self, last: Branch) -> Vec<[Spot; 2]> {
        let before = |branch: &Branch| self.reached_by[branch.parent as usize];
        let mut line: Vec<_> = std::iter::successors(Some(last), before).map(|b| b.pair).collect();
        line.reverse();
        line
    }
}

/// A fingerprint is a hash already, so any eight of its bytes will do.
#[derive(Default)]
struct Fingerprint(u64);

impl Hasher for Fingerprint {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first_chunk().copied().map_or(0, u64::from_ne_bytes);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
