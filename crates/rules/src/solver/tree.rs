//! Tries every position of a board that shifts, where any move can spoil any other.
//!
//! Moves wait in one queue for each depth. The search sweeps from the first depth to the last,
//! again and again. It makes the most promising move of each, and dives on by the best new move
//! until there is none. So it goes as deep as a depth-first search, but never stays below an early
//! mistake. No position is expanded twice, and when the queues run dry the board is lost.
//! A move that strands ice is never queued.

use super::{
    Budget, Search, Stop,
    layer::{Layer, Step},
    position::{Move, Position, Tile, for_each_pair},
    promise::Promise,
};
use crate::grid::bits;

/// What the layers may hold, whatever the budget. The rest of 256 MB is for the gaps that growing
/// leaves in the heap. The default budget never comes near it.
const MOST_BYTES: usize = 200_000_000;
/// One layer in this many stores its positions.
const SHELF_EVERY: usize = 4;

pub(super) struct Tree<'a> {
    start: &'a Position,
    layers: Vec<Layer>,
    bytes: usize,
    promise: Promise,
    here: Position,
    /// The layer of the next move.
    depth: usize,
    /// The layer where the latest dive began.
    swept: usize,
    /// The best new move from `here`, with its merit. It skips the queue.
    dive: Option<(i32, Step)>,
    /// These two only to reuse their allocations.
    moves: Vec<(Move, bool)>,
    room: Vec<Tile>,
}

impl<'a> Tree<'a> {
    pub fn new(start: &'a Position, budget: &mut Budget) -> Result<Self, Stop> {
        let mut tree = Self {
            start,
            layers: std::iter::repeat_with(Layer::default).take(start.count() / 2).collect(),
            bytes: 0,
            promise: Promise::new(),
            here: start.clone(),
            depth: 0,
            swept: 0,
            dive: None,
            moves: Vec::new(),
            room: vec![0; start.count()],
        };
        tree.expand(0, Step::default(), 0, budget)?;
        Ok(tree)
    }

    /// Makes one move. Returns the outcome, if that ends the search.
    pub fn advance(&mut self, budget: &mut Budget) -> Option<Search> {
        let diving = self.dive.is_some();
        let Some((merit, step)) = self.dive.take().or_else(|| self.next_branch()) else {
            return Some(Ok(None));
        };
        if self.depth + 1 == self.layers.len() {
            return Some(Ok(Some(self.start.clone().into_line(&self.line(step)))));
        }
        let ready = if diving { Ok(()) } else { self.go_to(self.depth, step.parent, budget) };
        ready.and_then(|()| self.take(step, merit, budget)).err().map(Err)
    }

    /// The best move of the next layer that has any.
    fn next_branch(&mut self) -> Option<(i32, Step)> {
        (0..self.layers.len()).find_map(|_| {
            self.swept += 1;
            if self.swept == self.layers.len() {
                self.swept = 0;
                self.promise.next_sweep();
            }
            self.depth = self.swept;
            self.layers[self.swept].branches.pop()
        })
    }

    /// Sets `here` to an expanded position.
    fn go_to(&mut self, depth: usize, place: u32, budget: &mut Budget) -> Result<(), Stop> {
        if depth.is_multiple_of(SHELF_EVERY) {
            self.layers[depth].shelf.restore(place as usize, &mut self.here, self.start);
        } else {
            let step = self.layers[depth].reached_by[place as usize];
            self.go_to(depth - 1, step.parent, budget)?;
            self.here.play(step.pair);
        }
        budget.spend_move(&self.here.grid)
    }

    fn take(&mut self, step: Step, merit: i32, budget: &mut Budget) -> Result<(), Stop> {
        budget.spend_move(&self.here.grid)?;
        self.here.play(step.pair);
        // Different traces can still leave one position, where a lane has a face twice.
        let seen = &mut self.layers[self.depth].seen;
        if !self.start.keeps_lanes() || seen.insert(self.here.grid.fingerprint()) {
            self.bytes += self.layers[self.depth].measure_growth();
            self.expand(self.depth + 1, step, merit, budget)?;
        }
        self.depth += 1;
        Ok(())
    }

    /// Offers the moves from `here` that lead to new positions, and stores it if there are any.
    fn expand(
        &mut self,
        depth: usize,
        reached_by: Step,
        merit: i32,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        self.list_moves(depth, budget)?;
        let (here, layer) = (&self.here, &mut self.layers[depth]);
        // A collection that doubles holds its old block until it has filled the new one.
        if self.bytes + 2 * layer.bytes > MOST_BYTES {
            return Err(Stop::Spent);
        }
        let parent = layer.reached_by.len() as u32;
        for &(pair, last_pair) in &self.moves {
            // Most moves lead to a position already known, and a trace says so with no move made.
            let is_new = if self.start.keeps_lanes() {
                layer.traced.insert(here.trace_after(pair))
            } else {
                budget.spend_move(&here.grid)?;
                budget.spend_move(&here.grid)?;
                let mut grid = here.grid.clone();
                grid.play(here.spots(pair), here.shift);
                layer.seen.insert(grid.fingerprint()) && !here.is_stranding(&grid, budget)?
            };
            if is_new {
                let mut branch =
                    (self.promise.of_move(merit, here, pair, last_pair), Step { parent, pair });
                let Some(best) = &mut self.dive else {
                    self.dive = Some(branch);
                    continue;
                };
                if branch.0 >= best.0 {
                    std::mem::swap(best, &mut branch);
                }
                layer.branches.push(branch.0, branch.1);
            }
        }
        if self.dive.is_some() {
            layer.reached_by.push(reached_by);
            if depth.is_multiple_of(SHELF_EVERY) {
                layer.shelf.push(here);
            }
        }
        self.bytes += layer.measure_growth();
        Ok(())
    }

    /// Lists the moves worth trying, each with whether it takes the only two loose tiles of its
    /// face.
    fn list_moves(&mut self, depth: usize, budget: &mut Budget) -> Result<(), Stop> {
        let Self { here, moves, room, .. } = self;
        let mut tested = 0;
        moves.clear();
        for face in bits(here.grid.playable_faces()) {
            let (exposed, loose) = here.exposed(here.family(face), room);
            for_each_pair(exposed, |pair| {
                tested += 1;
                if exposed.len() == 2 || here.joins(pair) {
                    moves.push((pair, loose == 2));
                }
            });
        }
        // With a safe move, no other needs trying. The start is left out
        // because it may not be at rest, and then any move makes other tiles slide.
        let is_safe = |&(pair, last): &_| last && here.grid.is_safe(here.spots(pair), here.shift);
        if let Some(safe) = moves.iter().copied().find(is_safe).filter(|_| depth > 0) {
            moves.splice(.., [safe]);
        }
        budget.spend_expansion(&here.grid)?;
        budget.spend_pairs(tested + moves.len())
    }

    fn line(&self, last: Step) -> Vec<Move> {
        let (mut line, mut step) = (vec![last.pair], last);
        for layer in self.layers[1..].iter().rev() {
            step = layer.reached_by[step.parent as usize];
            line.push(step.pair);
        }
        line.reverse();
        line
    }
}
