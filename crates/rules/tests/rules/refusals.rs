//! The route that a refusal shows is the one that the player can most readily open.

use lianliankan_rules::{Refusal, Shift};

use crate::board;

/// What lies on the route between the two `A`, with `*` for a frozen tile.
fn blockers(text: &str) -> String {
    let mut board = board(text);
    let ends = board.tiles().filter(|(_, tile)| tile.face.to_char() == 'A').map(|(cell, _)| cell);
    let ends: Vec<_> = ends.collect();
    let Err(Refusal::Blocked { blockers, .. }) = board.play([ends[0], ends[1]], Shift::None) else {
        panic!("{text} is not blocked");
    };
    let symbol = |cell| match board.is_frozen(cell) {
        true => '*',
        false => board.rows()[cell.y as usize].as_bytes()[cell.x as usize].into(),
    };
    blockers.into_iter().map(symbol).collect()
}

#[test]
fn any_number_of_gates_comes_before_a_tile() {
    assert_eq!(blockers("key:K/#####/#===#/#ABA#/#####/BKK.."), "===");
}

#[test]
fn any_number_of_tiles_comes_before_a_stone() {
    assert_eq!(blockers("#####/#BCB#/#A#A#/#####/C...."), "BCB");
}

#[test]
fn a_loose_tile_comes_before_a_frozen_one() {
    assert_eq!(blockers("ice:c3/#####/#.B.#/#ABA#/#####"), "B");
    assert_eq!(blockers("ice:c3/#####/#BCC#/#ABA#/#####"), "*");
}

#[test]
fn gates_are_stones_to_the_key_that_would_open_them() {
    assert_eq!(blockers("key:A/#####/#BB.#/#A=A#/#####"), "BB");
}
