//! Settles by exhaustive search whether a small board can go wrong at all.

use std::collections::HashSet;

use lianliankan_rules::{Board, Cell, Shift};

/// Whether any order of moves, with no shift, ends on a dead board.
pub fn can_dead_end(board: &Board) -> bool {
    search(board, &mut HashSet::new())
}

fn search(board: &Board, seen: &mut HashSet<Vec<String>>) -> bool {
    if !seen.insert(board.rows()) {
        return false;
    }
    // A face's last pair stays legal until it is played, and playing it blocks nothing. So any dead
    // end can also be reached by playing it first.
    let is_last = |&[cell, _]: &[Cell; 2]| {
        let face = board.tile_at(cell).map(|tile| tile.face);
        board.tiles().filter(|(_, tile)| Some(tile.face) == face).count() == 2
    };
    let pairs = board.legal_pairs();
    let pairs = pairs.iter().copied().find(is_last).map_or(pairs, |last| vec![last]);
    let goes_wrong = |pair| {
        let mut next = board.clone();
        next.play(pair, Shift::None).is_ok() && search(&next, seen)
    };
    board.is_dead() || pairs.into_iter().any(goes_wrong)
}
