use lianliankan_rules::{Cell, DEFAULT_NODES, Verdict};
use serde::{Deserialize, Serialize};

use crate::{Attempt, Position, Trap, prover::Prover, trap::FEW_MOVES};

/// The nodes for each of the other moves, and for all of them. The cheap round comes first, so that
/// one hard move cannot starve the rest.
const ROUNDS: [(u64, u64); 2] = [(10_000, DEFAULT_NODES / 2), (200_000, DEFAULT_NODES)];
/// The most tiles that a player can be asked to reason about.
const PUZZLE_TILES: usize = 24;
/// A choice is real if at least one move in this many loses.
const PUZZLE_ODDS: usize = 4;

/// The move from a position proved clearable to one proved lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// How many of the attempt's moves came before it.
    pub moves_before: usize,
    /// The position before it.
    pub position: Position,
    /// The moves proved to win there, of which there is at least one. The moves, and the cells of
    /// each, are in reading order.
    pub winning: Vec<[Cell; 2]>,
    /// The moves proved to lose there, this one among them, in the same order. Nothing is known of
    /// a legal move that is in neither list.
    pub losing: Vec<[Cell; 2]>,
    /// The move, and why it lost.
    pub trap: Trap,
}

impl Mistake {
    /// The position, if it is small enough to reason about: it has at most 24 tiles, at least a
    /// quarter of its moves lose, and the trap has at most five moves. It does not search.
    pub fn as_puzzle(&self) -> Option<Position> {
        let is_puzzle = self.position.board.tile_count() <= PUZZLE_TILES
            && self.trap.moves.len() <= FEW_MOVES
            && PUZZLE_ODDS * self.losing.len() >= self.position.board.legal_pairs().len();
        is_puzzle.then(|| self.position.clone())
    }

    /// The attempt's move `at` is proved to lose, and `better` to win. `None` if cancelled.
    pub(crate) fn of(
        attempt: &Attempt,
        positions: &[Position],
        at: usize,
        better: [Cell; 2],
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let (position, played) = (&positions[at], attempt.moves[at]);
        let pairs = position.board.legal_pairs();
        let known = |&[a, b]: &[Cell; 2]| {
            let is = |pair| pair == [a, b] || pair == [b, a];
            (is(better) || is(played)).then(|| is(better))
        };
        let mut wins: Vec<_> = pairs.iter().map(known).collect();
        for (nodes, in_all) in ROUNDS {
            let mut prover = Prover::new(in_all, cancelled);
            for (&pair, wins) in pairs.iter().zip(&mut wins).filter(|(_, wins)| wins.is_none()) {
                let after = position.after(pair).expect("the pair is legal");
                *wins = match prover.solve(&after, nodes)? {
                    Verdict::Clearable(_) => Some(true),
                    Verdict::Lost => Some(false),
                    Verdict::Unknown => None,
                };
            }
        }
        let [winning, losing] = [true, false].map(|wanted| {
            let judged = pairs.iter().zip(&wins);
            judged.filter(|&(_, &wins)| wins == Some(wanted)).map(|(&pair, _)| pair).collect()
        });
        let is_dead = positions[attempt.moves.len()].board.is_dead();
        let own = is_dead.then(|| &attempt.moves[at + 1..]);
        let trap = Trap::of(position, played, &positions[at + 1], own, cancelled)?;
        Some(Self { moves_before: at, position: position.clone(), winning, losing, trap })
    }
}
