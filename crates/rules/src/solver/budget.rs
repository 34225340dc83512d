use crate::grid::Grid;

/// Work is counted in cells looked at, and a node is one 8x12 board of them.
const NODE: u64 = 96;
/// Testing one pair for a path costs about as much as looking at this many cells.
const PAIR: u64 = 4;

/// The work that a search may still do. Counting it, not time, keeps verdicts repeatable.
pub(super) struct Budget(u64);

/// The budget ran out.
pub(super) struct Spent;

impl Budget {
    pub fn new(nodes: u64) -> Self {
        Self(nodes.saturating_mul(NODE))
    }

    pub fn spend_position(&mut self, grid: &Grid) -> Result<(), Spent> {
        self.spend(NODE.max(grid.area() as u64))
    }

    pub fn spend_pairs(&mut self, pairs: usize) -> Result<(), Spent> {
        self.spend(PAIR * pairs as u64)
    }

    fn spend(&mut self, work: u64) -> Result<(), Spent> {
        self.0 = self.0.checked_sub(work).ok_or(Spent)?;
        Ok(())
    }
}
