//! One side's board, and the proofs that keep ice and hints from spoiling it.

use std::mem::replace;

use lianliankan_coach::{Attempt, Position};
use lianliankan_rules::{
    Board, Cell, Cleared, Deal, Dice, Line, Refusal, Shift, TileId, Verdict, solve,
};

/// How many tiles an attack freezes, if there is room.
pub const ATTACK_ICE: usize = 3;
/// The most frozen tiles on a board, so that a slow player is not buried.
pub const MOST_ICE: usize = 6;
/// Nor does an attack leave more than one tile in this many frozen.
const TILES_PER_ICE: usize = 4;
/// How many tiles an attack tries.
const TRIES: usize = 5;
/// A node takes about 0.4 µs, so all the searches of an attack or a hint take about a millisecond.
const ICE_NODES: u64 = 500;
const HINT_NODES: u64 = 3_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub start: Board,
    pub board: Board,
    /// The last line known to clear the board. The player may have left it since.
    line: Line,
    /// The moves since the last deal, shuffle or attack, each of which leaves a clearable board.
    attempt: Attempt,
    dice: Dice,
}

fn attempt_from(board: &Board) -> Attempt {
    Attempt { start: Position { board: board.clone(), shift: Shift::None }, moves: Vec::new() }
}

fn thaw_all(board: &mut Board) -> Vec<Cell> {
    let mut ice: Vec<_> = board.ice().collect();
    ice.retain(|&cell| board.thaw(cell));
    ice
}

impl Field {
    pub fn new(Deal { board, line, .. }: Deal, seed: u64) -> Self {
        let attempt = attempt_from(&board);
        Self { start: board.clone(), board, line, attempt, dice: Dice::new(seed) }
    }

    pub fn play(&mut self, pair: [TileId; 2]) -> Result<Cleared, Refusal> {
        let (board, cleared) = self.board.after(pair, Shift::None)?;
        self.board = board;
        // With no shift, a pair of the line may go early and the rest still holds.
        let [a, b] = cleared.path.ends();
        self.line.retain(|&pair| pair != [a, b] && pair != [b, a]);
        self.attempt.moves.push([a, b]);
        Ok(cleared)
    }

    /// Thaws all the ice, and says where it was.
    pub fn melt(&mut self) -> Vec<Cell> {
        // Ice that has melted is not to blame for a later dead end.
        thaw_all(&mut self.attempt.start.board);
        thaw_all(&mut self.board)
    }

    /// Returns the moves that led to the dead end.
    pub fn shuffle(&mut self) -> Attempt {
        // The ice is often why the board died, and a shuffle round it can take long.
        thaw_all(&mut self.board);
        let deal = self.board.shuffled(Shift::None, &mut self.dice).expect("there are no stones");
        (self.board, self.line) = (deal.board, deal.line);
        replace(&mut self.attempt, attempt_from(&self.board))
    }

    /// A legal pair, from a winning line if one can be found.
    pub fn hint(&mut self) -> Option<[TileId; 2]> {
        let (board, legal) = (self.board.clone(), self.board.legal_pairs());
        let face = |cell| board.tile_at(cell).map(|tile| tile.face);
        let copies = |cell| board.tiles().filter(|(_, tile)| Some(tile.face) == face(cell)).count();
        // The last two of a face are in every line, so they need no search.
        let [a, b] = match legal.iter().find(|&&[cell, _]| copies(cell) == 2) {
            Some(&pair) => pair,
            None if self.prove(&board, HINT_NODES) => *self.line.first()?,
            None => *legal.first()?,
        };
        Some([board.tile_at(a)?.id, board.tile_at(b)?.id])
    }

    /// Tiles at random that could all be frozen now with no harm.
    pub fn aim(&mut self) -> Vec<Cell> {
        let board = &self.board;
        let loose = |cell| board.tile_at(cell).is_some() && !board.is_frozen(cell);
        let can_thaw = |Cell { x, y }| {
            [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].map(Cell::from).into_iter().any(loose)
        };
        let cells = board.tiles().map(|(cell, _)| cell);
        let mut cells: Vec<_> = cells.filter(|&cell| loose(cell) && can_thaw(cell)).collect();
        self.dice.shuffle(&mut cells);
        cells.truncate(TRIES);
        self.harmless(&cells)
    }

    /// Freezes those of the `aimed` tiles that are still there and still harmless.
    pub fn land(&mut self, aimed: &[Cell]) -> Vec<Cell> {
        let mut cells = self.harmless(aimed);
        cells.retain(|&cell| self.board.freeze(cell));
        if !cells.is_empty() {
            self.attempt = attempt_from(&self.board);
        }
        cells
    }

    /// As many of `cells` as one attack may freeze with a proof that the board can be cleared.
    fn harmless(&mut self, cells: &[Cell]) -> Vec<Cell> {
        let (mut board, mut chosen) = (self.board.clone(), Vec::new());
        let most = MOST_ICE.min(board.tile_count() / TILES_PER_ICE);
        let room = most.saturating_sub(board.ice().count()).min(ATTACK_ICE);
        for &cell in cells {
            if chosen.len() < room && board.freeze(cell) {
                if self.prove(&board, ICE_NODES) {
                    chosen.push(cell);
                } else {
                    board.thaw(cell);
                }
            }
        }
        chosen.sort_by_key(|cell| (cell.y, cell.x));
        chosen
    }

    /// Whether the kept line, or else a new one, clears `board`: this board, perhaps with more ice.
    fn prove(&mut self, board: &Board, nodes: u64) -> bool {
        if !board.is_cleared_by(&self.line, Shift::None) {
            let Verdict::Clearable(line) = solve(board, Shift::None, nodes) else { return false };
            self.line = line;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn field(board: &str) -> Field {
        Field::new(Deal { board: board.parse().unwrap(), shift: Shift::None, line: vec![] }, 0)
    }

    #[test]
    fn ice_that_only_its_own_partner_could_thaw_does_not_land() {
        let [stuck, beside_another] = [Cell::new(0, 0), Cell::new(3, 0)];
        assert_eq!(field("AABBCCDD").land(&[stuck, beside_another]), [beside_another]);
    }

    #[test]
    fn ice_that_is_harmless_alone_may_not_be_together() {
        let cells = [Cell::new(1, 0), Cell::new(2, 0)];
        assert_eq!(field("AABB.CCDD").land(&cells[1..]), cells[1..]);
        assert_eq!(field("AABB.CCDD").land(&cells), cells[..1]);
    }

    #[test]
    fn a_lost_board_takes_no_ice_and_still_has_a_hint() {
        let mut lost = field("AB.CC/BA.CC");
        assert_eq!(lost.aim(), []);
        let pair = lost.hint().unwrap();
        assert!(lost.play(pair).is_ok());
    }
}
