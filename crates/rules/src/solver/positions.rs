//! The search for boards that shift, where any move can spoil any other.
//!
//! Positions wait in one queue for each depth. The search sweeps from the first depth to the last,
//! again and again, and expands the most promising position of each. So it dives like a depth-first
//! search, but never stays below an early mistake. No position is expanded twice, and when the
//! queues run dry the board is lost.

use super::{
    Budget, Search, Stop,
    layer::{Branch, Layer, Step},
    promise::Promise,
};
use crate::{
    Shift,
    dice::Dice,
    grid::{Grid, Spot},
};

/// Random games are the cheapest way to win a large, open board.
const RANDOM_GAMES: usize = 4;
/// What the layers may hold, whatever the budget. The rest of 256 MB is for the gaps that growing
/// leaves in the heap. The default budget never comes near it.
const MOST_BYTES: usize = 200_000_000;

struct Tree {
    shift: Shift,
    layers: Vec<Layer>,
    promise: Promise,
    bytes: usize,
    /// Only to reuse its allocation.
    pairs: Vec<[Spot; 2]>,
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

    let layers = std::iter::repeat_with(Layer::default).take(moves).collect();
    let mut tree = Tree { shift, layers, promise: Promise::new(), bytes: 0, pairs: Vec::new() };
    tree.expand(start, 0, start.playable_faces(), 0, budget)?;
    let mut grid = start.clone();
    while tree.layers.iter().any(|layer| !layer.branches.is_empty()) {
        tree.promise.next_sweep();
        for depth in 0..moves {
            let layer = &mut tree.layers[depth];
            let Some(Branch { rank, step, playable }) = layer.branches.pop() else { continue };
            if depth + 1 == moves {
                return Ok(Some(tree.line(step)));
            }
            grid.unpack(&layer.packed[step.parent as usize * grid.area()..][..grid.area()], start);
            grid.play(step.pair, shift);
            tree.layers[depth + 1].reached_by.push(step);
            tree.expand(&grid, depth + 1, playable, rank - Promise::of_offer(playable), budget)?;
        }
    }
    Ok(None)
}

impl Tree {
    /// Stores a position whose line has earned `merit`, and queues the moves from it.
    fn expand(
        &mut self,
        grid: &Grid,
        depth: usize,
        playable: u64,
        merit: i32,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let last_move = depth + 1 == self.layers.len();
        let layer = &mut self.layers[depth];
        // A collection that doubles holds its old block until it has filled the new one.
        if self.bytes + 2 * layer.bytes > MOST_BYTES {
            return Err(Stop::Spent);
        }
        let Layer { packed, branches, seen, .. } = layer;
        let parent = (packed.len() / grid.area()) as u32;
        if packed.len() == packed.capacity() {
            // These are most of the memory, so doubling would waste too much.
            packed.reserve_exact((parent as usize / 8 + 4) * grid.area());
        }
        grid.pack(packed);
        let mut safe = None;
        let tested = grid.for_each_move(playable, |pair, only_pair| {
            self.pairs.push(pair);
            if only_pair && grid.is_safe(pair, self.shift) {
                safe = Some(pair);
            }
        });
        // With a safe move, no other needs trying. The start is left out
        // because it may not be at rest, and then any move makes other tiles slide.
        if let Some(pair) = safe.filter(|_| depth > 0) {
            self.pairs.splice(.., [pair]);
        }
        budget.spend_position(grid)?;
        budget.spend_pairs(tested)?;
        for pair in self.pairs.drain(..) {
            budget.spend_position(grid)?;
            let mut child = grid.clone();
            child.play(pair, self.shift);
            if seen.insert(child.fingerprint()) {
                let playable = child.playable_faces();
                let rank = merit + self.promise.of_move(grid, pair) + Promise::of_offer(playable);
                if playable != 0 || last_move {
                    branches.push(Branch { rank, step: Step { parent, pair }, playable });
                }
            }
        }
        self.bytes += layer.measure_growth();
        Ok(())
    }

    fn line(&self, last: Step) -> Vec<[Spot; 2]> {
        let (mut line, mut step) = (vec![last.pair], last);
        for layer in self.layers[1..].iter().rev() {
            step = layer.reached_by[step.parent as usize];
            line.push(step.pair);
        }
        line.reverse();
        line
    }
}
