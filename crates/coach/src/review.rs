//! Looks for the move that lost. All before a clearable position is clearable and all after a lost
//! one is lost, so there is at most one.

use std::ops::Range;

use lianliankan_rules::{Line, Verdict};
use serde::{Deserialize, Serialize};

use crate::{
    Attempt, Mistake, Position,
    prover::{DEEPEST, Prover},
};

/// Cheap searches, which close in on the move: the nodes for each, and for all of that depth.
const GLANCES: [(u64, u64); 2] = [(4_000, 200_000), (60_000, 600_000)];
/// The nodes for all the deepest searches together.
const STUDY: u64 = 3 * DEEPEST;

/// What is proved of an [`Attempt`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Review {
    /// One move turned a clearable position into a lost one.
    Mistake(Mistake),
    /// No line clears its first position.
    LostFromStart,
    /// Its last position is cleared, or can be.
    NotLost,
    /// The searches ran out, or a move is not legal.
    Undecided,
}

impl Attempt {
    /// Finds the move that lost the board, in a few seconds at most. `None` only if `cancelled`
    /// says so.
    pub fn review(&self, cancelled: &dyn Fn() -> bool) -> Option<Review> {
        let Some(positions) = self.positions() else { return Some(Review::Undecided) };
        let mut known =
            Known { positions: &positions, open: 0..positions.len(), line: Line::new() };
        for (nodes, in_all) in GLANCES {
            known.bisect(known.open.clone(), nodes, &mut Prover::new(in_all, cancelled))?;
        }
        // The first open position must be decided whatever the others are, and is the likeliest to
        // be clearable, which is the cheaper proof.
        let prover = &mut Prover::new(STUDY, cancelled);
        for at in known.open.clone() {
            known.probe(at, DEEPEST, prover)?;
        }
        Some(match known.open.end {
            _ if !known.open.is_empty() => Review::Undecided,
            0 => Review::LostFromStart,
            lost if lost == positions.len() => Review::NotLost,
            lost => {
                Review::Mistake(Mistake::of(self, &positions, lost - 1, known.line[0], cancelled)?)
            }
        })
    }
}

struct Known<'a> {
    positions: &'a [Position],
    /// The positions before these are clearable, and those after them are lost.
    open: Range<usize>,
    /// Clears the last position that is known to be clearable.
    line: Line,
}

impl Known<'_> {
    /// Probes the middle first, as a verdict there settles half of the range.
    fn bisect(&mut self, range: Range<usize>, nodes: u64, prover: &mut Prover) -> Option<()> {
        let Range { start, end } = range;
        if start.max(self.open.start) < end.min(self.open.end) {
            let middle = start.midpoint(end);
            self.probe(middle, nodes, prover)?;
            self.bisect(middle + 1..end, nodes, prover)?;
            self.bisect(start..middle, nodes, prover)?;
        }
        Some(())
    }

    fn probe(&mut self, at: usize, nodes: u64, prover: &mut Prover) -> Option<()> {
        if self.open.contains(&at) {
            match prover.solve(&self.positions[at], nodes)? {
                Verdict::Clearable(line) => (self.open.start, self.line) = (at + 1, line),
                Verdict::Lost => self.open.end = at,
                Verdict::Unknown => {}
            }
        }
        Some(())
    }
}
