//! Rearranges the tiles of a board so that it can be cleared.
//!
//! Repeatable games, and deals with ice or gates, depend on exactly how this rolls the dice.

use crate::{
    Board, Cell, DEFAULT_NODES, Deal, Face, Line, Shift, Verdict,
    arrange::{Temper, arrange, gives_itself_away},
    dice::Dice,
    grid::{Grid, Spot},
    solve,
};

/// Each of the two rounds of attempts handles about this many cells.
const PATIENCE: usize = 30_000;
/// Until then, a shuffle that changes nothing or gives itself away is thrown out.
const FUSSY_ATTEMPTS: usize = 16;
/// Enough to settle a small board exactly.
const BLANK_NODES: u64 = 20_000;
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

/// Some way to lay out and clear the tiles of `board` among its stones alone, from its `line` if
/// that serves. The last moves serve for fewer tiles, so every later position can [`follow`] it.
pub(crate) fn reserve_plan(
    board: &Board,
    line: Option<&Line>,
    shift: Shift,
    search: Search,
) -> Option<Deal> {
    let board = board.melted();
    match line.filter(|line| board.is_cleared_by(line, shift)) {
        Some(line) => Some(Deal { board, shift, line: line.clone() }),
        None => shuffle(&board, shift, search, &mut Dice::new(0)),
    }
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

/// Where random play keeps stranding tiles behind stones, searches for an order that does not.
fn searched_plan(board: &Board, shift: Shift) -> Option<Deal> {
    let blank = Board::new(blanks(board.grid(), board.grid().loose()));
    let verdict = match solve(&blank, shift, BLANK_NODES) {
        // Faces narrow the search. This costs nothing on a dead board, the usual kind in a game.
        Verdict::Unknown => solve(board, shift, DEFAULT_NODES),
        verdict => verdict,
    };
    let Verdict::Clearable(line) = verdict else { return None };
    Some(Deal { board: blank, shift, line })
}

/// Lays the tiles of `board` where the last moves of `plan` find them.
///
/// The plan has the same stones, no ice or gates, and at least as many tiles. Its faces do not matter.
pub(crate) fn follow(board: &Board, plan: &Deal, dice: &mut Dice) -> Deal {
    let shift = plan.shift;
    let (skipped, line) = plan.line.split_at(plan.line.len() - board.tile_count() / 2);
    let mut start = plan.board.clone();
    skipped.iter().for_each(|pair| start.clear(pair.map(Spot::of), shift));

    let mut faces: Vec<_> = board.tiles().map(|(_, tile)| tile.face).collect();
    faces.sort_unstable();
    let mut faces: Vec<_> = faces.into_iter().step_by(2).collect();
    dice.shuffle(&mut faces);
    let (mut pattern, mut rest) = (start.grid().clone(), start.clone());
    for (pair, face) in line.iter().map(|pair| pair.map(Spot::of)).zip(faces) {
        let origins = pair.into_iter().filter_map(|spot| start.spot_of(rest.id_at(spot)));
        origins.for_each(|spot| pattern.put(spot, face));
        rest.clear(pair, shift);
    }
    Deal { board: move_tiles(board, &pattern, dice), shift, line: line.to_vec() }
}

/// Finds at least `count` cells that blank tiles can be cleared from.
///
/// It fills every free cell, plays at random, and tries again without a tile that was stranded.
fn roomy_plan(grid: &Grid, count: usize, shift: Shift, dice: &mut Dice) -> Option<Deal> {
    let free: Vec<_> = grid.spots().filter(|&spot| !grid.is_stone(spot)).collect();
    let mut spots = free.clone();
    for _ in 0..attempts(grid) {
        if spots.len() < count {
            spots.clone_from(&free);
        }
        let start = Board::new(blanks(grid, spots.iter().copied()));
        let (mut rest, mut line) = (start.clone(), Line::new());
        while let Some(pair) = rest.grid().random_move(dice) {
            line.push(pair.map(Spot::cell));
            rest.clear(pair, shift);
        }
        let stranded: Vec<Cell> = rest.tiles().filter_map(|(_, t)| start.cell_of(t.id)).collect();
        spots.retain(|spot| !stranded.contains(&spot.cell()));
        // With no shift, taking tiles away cannot spoil the line; with one, it often does not.
        let board = Board::new(blanks(grid, spots.iter().copied()));
        if spots.len() >= count && board.is_cleared_by(&line, shift) {
            return Some(Deal { board, shift, line });
        }
    }
    None
}

fn attempts(grid: &Grid) -> usize {
    PATIENCE / grid.area().max(64)
}

/// The stones of `grid`, and tiles that are all equal.
fn blanks(grid: &Grid, spots: impl Iterator<Item = Spot>) -> Grid {
    let mut blank = grid.bare();
    spots.for_each(|spot| blank.put(spot, Face(0)));
    blank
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
