//! Plans: cells and an order to clear them in, whatever the faces. Stones can leave few of them.

use super::{Search, attempts, move_tiles, shuffle};
use crate::{
    Board, Cell, DEFAULT_NODES, Deal, Face, Line, Shift, Verdict,
    dice::Dice,
    grid::{Grid, Spot},
    solve,
    tile::Pair,
};

/// Enough to settle a small board exactly.
const BLANK_NODES: u64 = 20_000;

/// Some way to lay out and clear the tiles of `board` among its stones alone, by these `pairs`
/// if they serve. The last moves serve for fewer tiles, so every later position can [`follow`] it.
pub(crate) fn reserve_plan(
    board: &Board,
    pairs: Option<&[Pair]>,
    shift: Shift,
    search: Search,
) -> Option<Deal> {
    let board = board.melted();
    match pairs.and_then(|pairs| board.line_of(pairs, shift)) {
        Some(line) => Some(Deal { board, shift, line }),
        None => shuffle(&board, shift, search, &mut Dice::new(0)),
    }
}

/// Where random play keeps stranding tiles behind stones, searches for an order that does not.
pub(super) fn searched_plan(board: &Board, shift: Shift) -> Option<Deal> {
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
pub(super) fn roomy_plan(grid: &Grid, count: usize, shift: Shift, dice: &mut Dice) -> Option<Deal> {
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

/// The stones of `grid`, and tiles that are all equal.
fn blanks(grid: &Grid, spots: impl Iterator<Item = Spot>) -> Grid {
    let mut blank = grid.bare();
    spots.for_each(|spot| blank.put(spot, Face(0)));
    blank
}
