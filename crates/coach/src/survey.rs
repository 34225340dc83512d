//! Plays every line from a lost position, to learn which tiles none of them clears.

use std::collections::BTreeSet;

use lianliankan_rules::{Board, Line, MAX_SIDE, Shift, TileId};

use crate::Position;

/// The work that a survey may do, in tiles looked at. It bounds both time and memory.
const WORK: usize = 8_000_000;
/// Making a move costs about as much as looking at this many tiles.
const MOVE: usize = 40;

pub(crate) struct Survey {
    /// The shortest line to a dead board that it met.
    pub shortest: Option<Line>,
    /// By tile: whether some line clears it.
    cleared: Vec<bool>,
    /// Whether it tried every line.
    is_complete: bool,
}

impl Survey {
    /// `None` if cancelled.
    pub fn of(lost: &Position, cancelled: &dyn Fn() -> bool) -> Option<Self> {
        let cleared = vec![false; MAX_SIDE * MAX_SIDE];
        let mut walk = Walk {
            survey: Self { shortest: None, cleared, is_complete: true },
            shift: lost.shift,
            line: Line::new(),
            seen: BTreeSet::new(),
            work: 0,
            cancelled,
        };
        walk.visit(&lost.board)?;
        Some(walk.survey)
    }

    /// Whether it is proved that no line clears the tile.
    pub fn is_stuck(&self, tile: TileId) -> bool {
        self.is_complete && !self.cleared[usize::from(tile.0)]
    }
}

struct Walk<'a> {
    survey: Survey,
    shift: Shift,
    /// The moves to the board being visited.
    line: Line,
    seen: BTreeSet<Vec<u32>>,
    work: usize,
    cancelled: &'a dyn Fn() -> bool,
}

impl Walk<'_> {
    fn visit(&mut self, board: &Board) -> Option<()> {
        if (self.cancelled)() {
            return None;
        }
        let mut pairs = board.legal_pairs();
        self.work += pairs.len();
        let shortest = &mut self.survey.shortest;
        if pairs.is_empty() && shortest.as_ref().is_none_or(|line| self.line.len() < line.len()) {
            *shortest = Some(self.line.clone());
        }
        // Close pairs first, so that of two equally short lines the more natural one is kept.
        pairs.sort_by_key(|[a, b]| a.distance(*b));
        for pair in pairs {
            self.work += MOVE + board.tile_count();
            if self.work > WORK {
                self.survey.is_complete = false;
                break;
            }
            for tile in pair.into_iter().filter_map(|cell| board.tile_at(cell)) {
                self.survey.cleared[usize::from(tile.id.0)] = true;
            }
            let mut next = board.clone();
            next.play(pair, self.shift).expect("the pair is legal");
            if self.seen.insert(identity(&next)) {
                self.line.push(pair);
                self.visit(&next)?;
                self.line.pop();
            }
        }
        Some(())
    }
}

/// Which tile lies where, and whether it is frozen. Equal boards can differ in the first.
fn identity(board: &Board) -> Vec<u32> {
    let mut identity = Vec::with_capacity(board.tile_count());
    identity.extend(board.tiles().map(|(cell, tile)| {
        let id = u32::from(tile.id.0) << 1 | u32::from(board.is_frozen(cell));
        id << 16 | (cell.y as u32) << 8 | cell.x as u32
    }));
    identity
}
