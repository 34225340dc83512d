//! Grades a board by trying every line, so that no grade depends on a heuristic.
//!
//! The model is six players, who look 0 to 5 moves ahead. Each picks at random among the moves
//! after which it can see the board cleared, or that many more moves made. Lines that differ only
//! in their order meet in one position, which is judged once.

use rustc_hash::FxHashMap;

use crate::small_board::{Cells, Frame, SmallBoard};

/// A chance of one.
pub(crate) const CERTAIN: u32 = 1 << 16;
const PLAYERS: usize = 6;
/// A board with more positions is too open to reason about, and slow to grade.
const MOST_POSITIONS: usize = 400;
/// A rating is this, and so many more points for each player who can be expected to fail.
const BASE_POINTS: u32 = 300;
const POINTS_PER_PLAYER: u32 = 400;

/// What can come of a position.
#[derive(Clone, Copy)]
pub(crate) struct Prospect {
    /// The most moves that can be made, or `u8::MAX` if it can be cleared.
    pub longest: u8,
    /// The chance that each player clears it, rounded down.
    chances: [u32; PLAYERS],
}

impl Prospect {
    pub fn is_clearable(&self) -> bool {
        self.longest == u8::MAX
    }

    /// The chance that random play clears it.
    pub fn by_luck(&self) -> u32 {
        self.chances[0]
    }

    /// The chance that the player who looks furthest does.
    pub fn by_reason(&self) -> u32 {
        self.chances[PLAYERS - 1]
    }

    /// Its rating, before that is rounded to a grade.
    pub fn points(&self) -> u32 {
        let failures: u32 = self.chances.iter().map(|chance| CERTAIN - chance).sum();
        BASE_POINTS + POINTS_PER_PLAYER * failures / CERTAIN
    }
}

#[derive(Default)]
pub(crate) struct Model {
    known: FxHashMap<SmallBoard, Prospect>,
    /// The moves of each position on the way to the present one.
    moves: Vec<Cells>,
    /// How many moves it has made, on all boards.
    pub work: u32,
}

impl Model {
    /// Must be called before a board with another frame.
    pub fn forget(&mut self) {
        self.known.clear();
        self.moves.clear();
    }

    /// `None` if there are too many positions.
    pub fn prospect(&mut self, board: SmallBoard, frame: &Frame) -> Option<Prospect> {
        self.work += 1;
        if board.tiles() == 0 {
            return Some(Prospect { longest: u8::MAX, chances: [CERTAIN; PLAYERS] });
        } else if let Some(&known) = self.known.get(&board) {
            return Some(known);
        } else if self.known.len() >= MOST_POSITIONS {
            return None;
        }
        let first = self.moves.len();
        board.list_moves(frame, &mut self.moves);
        let (mut longest, mut sums, mut choices) = (0, [0; PLAYERS], [0; PLAYERS]);
        for index in first..self.moves.len() {
            let next = self.prospect(board.after(self.moves[index], frame), frame)?;
            longest = next.longest.saturating_add(1).max(longest);
            for sight in 0..PLAYERS {
                sums[sight] += next.chances[sight];
                choices[sight] += u32::from(usize::from(next.longest) >= sight);
            }
        }
        self.moves.truncate(first);
        let chances = std::array::from_fn(|sight| sums[sight] / choices[sight].max(1));
        self.known.insert(board, Prospect { longest, chances });
        Some(Prospect { longest, chances })
    }
}
