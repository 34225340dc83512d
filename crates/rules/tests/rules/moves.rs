use lianliankan_rules::{Board, Cell, Refusal, Shift};
use plain::{Plain, rng, scatter};
use rand::seq::IndexedRandom;

use crate::{any_board, board};

fn play_beside_the_oracle(mut board: Board, shift: Shift, seed: u64) {
    let (mut plain, rng) = (Plain::of(&board), &mut rng(seed));
    let tiles: Vec<_> = board.tiles().map(|(_, tile)| tile).collect();
    loop {
        let pairs = board.legal_pairs();
        assert_eq!(pairs, plain.legal_pairs(), "{board:?}");
        assert_eq!(board.is_dead(), plain.is_dead(), "{board:?}");
        let Some(&pair) = pairs.choose(rng) else { return };
        assert_eq!(board.play(pair, shift).unwrap().ends(), pair);
        plain.play(pair, shift);
        assert!(Plain::of(&board) == plain, "{board:?} after {pair:?} {shift}");
        for (cell, tile) in board.tiles() {
            assert_eq!((tile, Some(cell)), (tiles[usize::from(tile.id.0)], board.cell_of(tile.id)));
        }
    }
}

#[test]
fn random_games_agree_with_the_oracle_at_every_move() {
    for (seed, shift) in (0..2600).zip(Shift::ALL.into_iter().cycle()) {
        let side = if seed % 40 == 0 { 30 } else { 10 };
        play_beside_the_oracle(any_board(side, &mut rng(seed)), shift, seed);
    }
}

/// Lanes are read eight cells at a time and kept in 32 bits, and small boards take a short cut.
#[test]
fn sizes_at_the_edges_of_the_layout_agree_with_the_oracle() {
    let sizes = [[30, 30], [30, 1], [1, 30], [8, 20], [9, 18], [16, 10], [17, 3], [24, 2], [25, 7]];
    for (seed, size @ [width, height]) in (0..).zip(sizes) {
        for shift in Shift::ALL {
            let tiles = (width * height - 4).min(200) / 2 * 2;
            play_beside_the_oracle(scatter(size, tiles, 4, 3, &mut rng(seed)), shift, seed);
        }
    }
}

/// The fewest segments, and then steps, of all ways to walk from `from` to `to`.
fn best_walk(plain: &Plain, from: Cell, to: Cell, segments: usize) -> Option<(usize, usize)> {
    let mut walks = Vec::new();
    for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().filter(|_| segments > 0) {
        for steps in 1.. {
            let at = Cell::new(from.x + dx * steps as i8, from.y + dy * steps as i8);
            walks.extend((at == to).then_some((1, steps)));
            let inside = (-1..=plain.width).contains(&at.x) && (-1..=plain.height).contains(&at.y);
            if !inside || !plain.is_empty(at) {
                break;
            }
            walks.extend(best_walk(plain, at, to, segments - 1).map(|(s, n)| (s + 1, n + steps)));
        }
    }
    walks.into_iter().min()
}

#[test]
fn paths_are_clear_and_the_best_there_are() {
    for seed in 0..150 {
        let board = any_board(7, &mut rng(seed));
        let plain = Plain::of(&board);
        for path in board.legal_moves() {
            let [a, b] = path.ends();
            assert_eq!(Some((path.segments(), path.length())), best_walk(&plain, a, b, 3));
            for ends in path.points().windows(2) {
                assert!(best_walk(&plain, ends[0], ends[1], 1).is_some(), "{board:?} {path:?}");
                assert!(ends[1] == b || plain.is_empty(ends[1]), "{board:?} {path:?}");
            }
        }
    }
}

/// From "The Game", ACM Mid-Central European Regional 1999.
#[test]
fn the_published_case() {
    let board = board("XXXXX/X...X/XXX.X/.XXX.");
    let segments = |a: [i8; 2], b: [i8; 2]| Some(board.path(a.into(), b.into())?.segments());
    assert_eq!(segments([0, 2], [3, 3]), Some(3));
    assert_eq!(segments([1, 2], [4, 2]), None);
    assert_eq!(segments([1, 2], [2, 3]), None);
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let start = board("AB#/BA.");
    let refusal = |a: [i8; 2], b: [i8; 2]| {
        let mut board = start.clone();
        let refusal = board.play([a.into(), b.into()], Shift::Right).unwrap_err();
        assert_eq!(board, start);
        refusal
    };
    assert_eq!(refusal([0, 0], [1, 0]), Refusal::DifferentFaces);
    for other in [[0, 0], [2, 0], [2, 1], [-1, 0], [3, 2], [i8::MAX, i8::MIN]] {
        assert_eq!(refusal([0, 0], other), Refusal::Gone);
    }
    let Refusal::Blocked { route, blockers } = refusal([0, 0], [1, 1]) else { panic!() };
    assert_eq!(route, [[0, 0], [1, 0], [1, 1]].map(Cell::from));
    assert_eq!(blockers, [Cell::new(1, 0)]);
}
