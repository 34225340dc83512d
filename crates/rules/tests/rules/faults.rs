//! Faults known from other games of this kind. The rest have tests of their own: proofs under
//! gravity in `sweep`, losing hints in `vectors`, blank deals in `deals` and undo in `history`.

use lianliankan_rules::{Refusal, Shift, TileId};
use plain::sweep::follow_hints;

use crate::game;

#[test]
fn a_dead_board_is_noticed_and_shuffled_under_every_shift() {
    for shift in Shift::ALL {
        let mut game = game("AB/BA", shift);
        assert!(game.board().is_dead() && game.wait_for_hint().is_none());
        game.shuffle();
        assert_eq!(follow_hints(&mut game).len(), 2);
    }
}

#[test]
fn a_cleared_board_is_not_dead() {
    let mut game = game("AA", Shift::None);
    game.play(TileId(0), TileId(1)).unwrap();
    assert!(game.board().is_cleared() && !game.board().is_dead());
    let won = game.clone();
    game.shuffle();
    assert_eq!(game, won);
}

#[test]
fn the_dead_check_sees_the_board_after_the_shift() {
    let is_dead_after = |text, shift, [a, b]: [u16; 2]| {
        let mut game = game(text, shift);
        let cleared = game.play(TileId(a), TileId(b)).unwrap();
        assert_eq!(cleared.shifted, shift != Shift::None);
        game.board().is_dead()
    };
    // Falling kills this board, and saves the next.
    assert!(!is_dead_after("AB/CC/BA", Shift::None, [2, 3]));
    assert!(is_dead_after("AB/CC/BA", Shift::Down, [2, 3]));
    assert!(is_dead_after("AB/BA/C#/C#", Shift::None, [4, 5]));
    assert!(!is_dead_after("AB/BA/C#/C#", Shift::Down, [4, 5]));
}

#[test]
fn a_vanished_tile_cannot_be_played() {
    let mut game = game("AAAA", Shift::Left);
    game.play(TileId(0), TileId(1)).unwrap();
    for other in [1, 2, u16::MAX] {
        assert_eq!(game.play(TileId(other), TileId(0)), Err(Refusal::Gone));
    }
    assert_eq!(game.board().rows(), ["AA.."]);
}

#[test]
fn fifty_hints_clear_the_board_and_stop() {
    let mut game = game("ABCD/DCBA/ABCD/DCBA", Shift::Down);
    for _ in 0..50 {
        if let Some([a, b]) = game.wait_for_hint() {
            game.play(a, b).unwrap();
        }
    }
    assert!(game.board().is_cleared());
    assert_eq!(game.moves_made(), 8);
}
