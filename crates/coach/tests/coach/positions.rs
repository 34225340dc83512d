use lianliankan_coach::{Judgement, Position, Unproved};
use lianliankan_rules::Shift;
use plain::{Plain, rng, scatter};

use crate::{pair, position};

#[test]
fn a_proof_clears_its_board() {
    let position = position("AB/BA/CC", Shift::ShearY);
    let deal = position.prove().unwrap();
    assert_eq!((&deal.board, deal.shift), (&position.board, position.shift));
    Plain::of(&deal.board).prove(&deal.line, deal.shift);
}

#[test]
fn boards_that_cannot_be_played_or_won_are_lost() {
    for board in ["AB/BA/CC", "AB/BA", "../..", "#", "#####/#A#A#/#####"] {
        assert_eq!(position(board, Shift::None).prove(), Err(Unproved::Lost), "{board}");
    }
}

#[test]
fn a_search_that_runs_out_proves_nothing() {
    let board = scatter([16, 16], 232, 2, 24, &mut rng(0));
    assert_eq!(Position { board, shift: Shift::In }.prove(), Err(Unproved::Undecided));
}

#[test]
fn the_last_move_wins_and_an_illegal_one_is_not_judged() {
    let position = position("A.A", Shift::None);
    assert_eq!(position.judge(pair([2, 0, 0, 0]), &|| false), Some(Judgement::Wins));
    for cells in [[0, 0, 0, 0], [0, 0, 1, 0], [-128, 127, 0, 0]] {
        assert_eq!(position.judge(pair(cells), &|| false), Some(Judgement::Undecided));
    }
    assert_eq!(position.judge(pair([0, 0, 2, 0]), &|| true), None);
}

#[test]
fn a_bad_board_is_not_read() {
    let error = serde_json::from_str::<Position>(r#"{"board":"AA/B","shift":"none"}"#).unwrap_err();
    assert!(error.to_string().contains("ragged row"), "{error}");
}
