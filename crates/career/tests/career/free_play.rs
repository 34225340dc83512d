//! Free play with shapes, ice and gates.

use std::collections::BTreeSet;

use lianliankan_career::{Aid, BoardSource, Career, NewGame, Pictures};
use lianliankan_levels::{FreeBoard, FreePlay};
use lianliankan_rules::Objection;

use crate::{current, finish, play, reopened};

/// With many of both.
pub fn icy(size: usize, seed: u32) -> FreeBoard {
    let mut board = FreeBoard::default();
    (board.size, board.seed, board.ice, board.gates) = (size, seed, 2, 2);
    board
}

#[test]
fn a_round_with_ice_and_gates_reopens_at_every_move() {
    let mut career = Career::new(1);
    assert!(career.start(NewGame::Numbered(icy(2, 1))));
    let board = current(&career).game().board().clone();
    assert!(board.ice().count() > 0 && board.gates().count() > 0);
    let frozen = board.tile_at(board.ice().next().unwrap()).unwrap();
    let (_, twin) = board.tiles().find(|(_, it)| it.face == frozen.face && *it != frozen).unwrap();
    assert!(matches!(career.try_play(frozen.id, twin.id), Err(Objection::Frozen { .. })));
    while current(&career).is_open() {
        assert_eq!(reopened(&career), career);
        play(&mut career, 1, 1);
    }
    assert_eq!(career.progress().free_times().count(), 1);
}

#[test]
fn no_other_pair_shows_the_key_s_picture() {
    for size in 0..FreePlay::SIZES.len() {
        let mut choices = icy(size, 2);
        choices.copies = 0;
        let board = choices.deal().board;
        let (pictures, key) = (Pictures::of(&board).unwrap(), board.key().unwrap());
        let alike = board.tiles().filter(|(_, tile)| pictures.get(tile.face) == pictures.get(key));
        assert_eq!(alike.count(), 2);
    }
}

#[test]
fn the_choices_and_the_boards_seen_are_remembered() {
    let (mut career, mut choices) = (Career::new(1), icy(7, 0));
    choices.shape = Some(5);
    assert!(career.set_free_board(choices));
    let mut numbers = BTreeSet::new();
    for _ in 0..3 {
        career = reopened(&career);
        assert!(career.start(NewGame::Free) && !current(&career).is_aided());
        choices.seed = career.free_board().seed;
        assert_eq!(career.free_board(), choices);
        numbers.insert(choices.number());
    }
    assert_eq!(numbers.len(), 3);
    let board = FreeBoard::from_number(choices.number()).unwrap();
    assert!(career.open_board(BoardSource::Free { board, timed: false }).is_some());
    finish(&mut career, 1);
    assert_eq!(reopened(&career).aid_for(NewGame::Numbered(board)), Some(Aid::SeenBefore));

    let base = Career::new(1);
    assert_eq!(base.reconcile(&career, Some(&base)).unwrap().career().free_board(), choices);
}

#[test]
fn a_choice_out_of_range_changes_nothing() {
    let (mut career, mut board) = (Career::new(1), FreeBoard::default());
    board.ice = FreeBoard::AMOUNTS;
    assert!(!career.set_free_board(board) && !career.start(NewGame::Numbered(board)));
    assert_eq!(career, Career::new(1));
}
