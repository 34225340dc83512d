//! Decides whether a board can be cleared.

mod budget;
mod layer;
mod pairings;
mod partners;
mod position;
mod promise;
mod queue;
mod replays;
mod shifting;
mod stranded;
mod tree;

use crate::{
    Board, Line, Shift,
    grid::{Spot, cells},
};
use budget::{Budget, Stop};
use position::Position;
use replays::Replays;

/// The budget of the game's hint: about a quarter of a second on a server core.
pub const DEFAULT_NODES: u64 = 600_000;

/// A repair that takes more than either of these seldom succeeds.
const REPAIR_NODES: u64 = 100_000;
const REPAIR_GAMES: u64 = 64;

/// What a search found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This line clears the board.
    Clearable(Line),
    /// No line does.
    Lost,
    /// The budget ran out, or the search would have needed over 256 MB.
    Unknown,
}

/// A winning line, or none because there is none.
type Search = Result<Option<Vec<[Spot; 2]>>, Stop>;

/// Searches for a line that clears `board`. The verdict depends on nothing but the arguments.
///
/// A node is the work of looking at one position of an 8x12 board. Larger boards are charged more,
/// so that a budget takes about the same time on any board.
///
/// ```
/// # use lianliankan_rules::{DEFAULT_NODES, Shift, Verdict, solve};
/// let board = "AB/BA/CC".parse()?;
/// assert_eq!(solve(&board, Shift::None, DEFAULT_NODES), Verdict::Lost);
/// assert!(matches!(solve(&board, Shift::ShearY, DEFAULT_NODES), Verdict::Clearable(_)));
/// # Ok::<(), lianliankan_rules::NotationError>(())
/// ```
pub fn solve(board: &Board, shift: Shift, nodes: u64) -> Verdict {
    solve_unless(board, shift, nodes, &|_| false).unwrap_or(Verdict::Unknown)
}

/// The same as [`solve`], or `None` as soon as `cancelled` says so.
///
/// `cancelled` is asked a few thousand times a second, and is told how many nodes have been spent.
pub fn solve_unless(
    board: &Board,
    shift: Shift,
    nodes: u64,
    cancelled: &dyn Fn(u64) -> bool,
) -> Option<Verdict> {
    if board.is_cleared() {
        return Some(Verdict::Clearable(Line::new()));
    }
    let (grid, budget) = (board.grid(), &mut Budget::new(nodes, cancelled));
    let search = if shift == Shift::None && pairings::suits(grid) {
        pairings::search(grid, budget)
    } else {
        shifting::search(grid, shift, budget)
    };
    verdict(search)
}

/// Looks briefly for a line like `guide`, which pairs tiles by the spots where they are now.
///
/// It never proves a loss, and a false guide only wastes its time.
pub(crate) fn repair_unless(
    board: &Board,
    shift: Shift,
    guide: &[[Spot; 2]],
    effort: u64,
    cancelled: &dyn Fn(u64) -> bool,
) -> Option<Verdict> {
    let (start, budget) =
        (Position::new(board.grid(), shift), &mut Budget::new(effort * REPAIR_NODES, cancelled));
    let guide: Vec<_> = guide.iter().map(|pair| pair.map(|spot| start.tile_at(spot))).collect();
    let mut replays = Replays::guided(&start, &guide);
    let won = (0..effort * REPAIR_GAMES).find_map(|_| replays.play(budget).transpose());
    verdict(won.unwrap_or(Err(Stop::Spent)).map(Some))
}

fn verdict(search: Search) -> Option<Verdict> {
    match search {
        Ok(Some(line)) => Some(Verdict::Clearable(cells(&line))),
        Ok(None) => Some(Verdict::Lost),
        Err(Stop::Spent) => Some(Verdict::Unknown),
        Err(Stop::Cancelled) => None,
    }
}
