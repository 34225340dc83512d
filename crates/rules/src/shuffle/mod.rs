//! Rearranges the tiles of a board so that it can be cleared.
//!
//! Repeatable games, and deals with ice or gates, depend on exactly how this rolls the dice.

mod plan;

pub(crate) use plan::{follow, reserve_plan};
use plan::{roomy_plan, searched_plan};

use crate::{
    Board, Deal, Shift,
    arrange::{Temper, arrange, gives_itself_away},
    dice::Dice,
    grid::Grid,
};

/// Each of the two rounds of attempts handles about this many cells.
const PATIENCE: usize = 30_000;
/// Until then, a shuffle that changes nothing or gives itself away is thrown out.
const FUSSY_ATTEMPTS: usize = 16;
/// The attempts to keep ice and gates handle about this many tiles. Stranded ice is a common dead
/// end, and then they all fail while the player waits.
const OBSTACLE_PATIENCE: usize = 6_000;

/// Whether a shuffle may use the solver, whose lines can change from one release to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Search {
    IfNeeded,
    Never,
}

/// Keeps the ice, the gates and the occupied cells if it can. Failing that it melts the ice and
/// opens the gates, and failing that it moves tiles to other free cells.
pub(crate) fn shuffle(
    board: &Board,
    shift: Shift,
    search: Search,
    dice: &mut Dice,
) -> Option<Deal> {
    let grid = board.grid();
    if grid.has_obstacles() {
        let attempts = (OBSTACLE_PATIENCE / board.tile_count().max(16)).max(FUSSY_ATTEMPTS);
        return in_place(board, shift, attempts, dice)
            .or_else(|| shuffle(&board.melted(), shift, search, dice));
    }
    if let Some(deal) = in_place(board, shift, attempts(grid), dice) {
        return Some(deal);
    }
    let searched = if search == Search::IfNeeded { searched_plan(board, shift) } else { None };
    let plan = searched.or_else(|| roomy_plan(grid, board.tile_count(), shift, dice))?;
    Some(follow(board, &plan, dice))
}

/// Changes only which tile is in which of the occupied cells.
fn in_place(board: &Board, shift: Shift, attempts: usize, dice: &mut Dice) -> Option<Deal> {
    let grid = board.grid();
    let mut faces: Vec<_> = grid.tiles().map(|(_, face)| face).collect();
    let mut plain = None;
    for attempt in 0..attempts {
        if let Some(deal) = arrange(grid, &mut faces, shift, Temper::Gentle, dice) {
            let mixed = deal.board != *board && !gives_itself_away(deal.board.grid());
            plain = Some(deal);
            if mixed {
                break;
            }
        }
        if plain.is_some() && attempt >= FUSSY_ATTEMPTS {
            break;
        }
    }
    let Deal { board: pattern, line, .. } = plain?;
    Some(Deal { board: move_tiles(board, pattern.grid(), dice), shift, line })
}

fn attempts(grid: &Grid) -> usize {
    PATIENCE / grid.area().max(64)
}

/// Sends each tile of `board` to a random cell where `pattern` has its face.
fn move_tiles(board: &Board, pattern: &Grid, dice: &mut Dice) -> Board {
    let mut tiles: Vec<_> = board.tiles().map(|(_, tile)| tile).collect();
    dice.shuffle(&mut tiles);
    tiles.sort_by_key(|tile| tile.face);
    let mut places: Vec<_> = pattern.tiles().map(|(spot, face)| (face, spot)).collect();
    places.sort_unstable();
    let places = places.into_iter().zip(tiles).map(|((_, spot), tile)| (spot, tile.id));
    Board::numbered(pattern.clone(), places)
}
