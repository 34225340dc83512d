use lianliankan_rules::{Board, DEFAULT_NODES, Recipe, Shift, Verdict, solve};
use plain::{Plain, rng, scatter};
use rand::RngExt;

use crate::{any_board, board};

/// Says whether the board is clearable.
pub fn check(board: &Board, shift: Shift) -> bool {
    match solve(board, shift, DEFAULT_NODES) {
        Verdict::Clearable(line) => {
            Plain::of(board).prove(&line, shift);
            true
        }
        Verdict::Lost => {
            assert!(!Plain::of(board).is_clearable(shift), "{board:?} {shift} is not lost");
            false
        }
        Verdict::Unknown => panic!("{board:?} {shift} is unknown"),
    }
}

#[test]
fn verdicts_on_any_small_board_are_right() {
    for (seed, shift) in (0..3900).zip(Shift::ALL.into_iter().cycle()) {
        check(&any_board(5, &mut rng(seed)), shift);
    }
}

/// Stones make boards tight, and only tight boards reach the rules that prune the search.
#[test]
fn verdicts_on_tight_boards_are_right() {
    for shift in Shift::ALL {
        let boards = if shift == Shift::None { 1500 } else { 250 };
        let lost = (0..boards).filter(|&seed| {
            let rng = &mut rng(seed);
            let (tiles, copies) = (2 * rng.random_range(8..=10), 2 * rng.random_range(1..=4));
            let stones = 30 - tiles - rng.random_range(0..3);
            !check(&scatter([5, 6], tiles, copies, stones, rng), shift)
        });
        let lost = lost.count() as u64;
        assert!((boards / 10..boards * 9 / 10).contains(&lost), "{shift}: {lost} of {boards} lost");
    }
}

#[test]
fn a_face_with_more_than_64_copies_is_solved() {
    assert!(check(&scatter([12, 12], 140, 70, 0, &mut rng(0)), Shift::None));
    assert!(check(&scatter([8, 16], 128, 64, 0, &mut rng(0)), Shift::None));
}

#[test]
fn a_larger_budget_only_turns_unknown_into_one_verdict() {
    for (seed, shift) in (0..26).zip(Shift::ALL.into_iter().cycle()) {
        let board = scatter([6, 8], 44, 4, 4, &mut rng(seed));
        let mut verdicts = Vec::from(
            [0, 10, 100, 1000, 100_000, u64::MAX].map(|nodes| solve(&board, shift, nodes)),
        );
        verdicts.dedup();
        assert!(matches!(verdicts[..], [Verdict::Unknown, Verdict::Clearable(_) | Verdict::Lost]));
    }
}

#[test]
fn an_empty_board_is_clearable_and_a_dead_one_lost() {
    for shift in Shift::ALL {
        assert_eq!(solve(&board(".#"), shift, 0), Verdict::Clearable(Vec::new()));
        assert_eq!(solve(&board("AB/BA"), shift, DEFAULT_NODES), Verdict::Lost);
    }
}

/// The two `C` can never slide or be joined, and the other tiles have too many orders to try.
#[test]
fn stranded_tiles_lose_a_board_with_many_moves() {
    let rows =
        ".G..MFA/.H..AMN/HD..GGI/LI..DBL/DF...LK/KJ...MI/JLI..HG/A#DE.JF/M#KN.E#/KBC#.JC/F##H#.A";
    assert_eq!(solve(&board(rows), Shift::ShearY, 50_000), Verdict::Lost);
}

#[test]
fn large_deals_with_stones_are_cleared_without_their_lines() {
    for shift in Shift::ALL {
        let deal = Recipe { shift, stones: 30, ..Recipe::new(20, 20) }.deal(0).unwrap();
        assert!(check(&deal.board, shift));
    }
}
