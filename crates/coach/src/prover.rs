//! Several searches that share one budget.

use std::cell::Cell;

use lianliankan_rules::{DEFAULT_NODES, Verdict, solve_unless};

use crate::Position;

/// The most nodes for one search. Memory sets it: about 100 MB on an 8x12 board.
pub(crate) const DEEPEST: u64 = 2 * DEFAULT_NODES;
/// The solver tells its work only now and then, so each search is charged this much more.
const UNTOLD: u64 = 512;

pub(crate) struct Prover<'a> {
    nodes_left: u64,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Prover<'a> {
    pub fn new(nodes: u64, cancelled: &'a dyn Fn() -> bool) -> Self {
        Self { nodes_left: nodes, cancelled }
    }

    /// Spends up to `nodes`. `None` if cancelled.
    pub fn solve(&mut self, position: &Position, nodes: u64) -> Option<Verdict> {
        if (self.cancelled)() {
            return None;
        } else if self.nodes_left == 0 {
            return Some(Verdict::Unknown);
        }
        let spent = Cell::new(0);
        let nodes = nodes.min(self.nodes_left);
        let verdict = solve_unless(&position.board, position.shift, nodes, &|so_far| {
            spent.set(so_far);
            (self.cancelled)()
        });
        self.nodes_left = self.nodes_left.saturating_sub(spent.get() + UNTOLD);
        verdict
    }
}
