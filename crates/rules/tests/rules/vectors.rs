//! The files in `tests/vectors`, which a separate, slow implementation made.

use lianliankan_rules::{Board, Cell, DEFAULT_NODES, Game, Shift, Verdict, solve};
use plain::{Plain, sweep::follow_hints};
use serde::{Deserialize, de::DeserializeOwned};

use crate::board;

#[derive(Deserialize)]
struct Case<T> {
    board: Vec<String>,
    #[serde(default)]
    shift: Shift,
    #[serde(alias = "moves", alias = "after", alias = "counts", alias = "verdict")]
    expected: T,
}

fn cases<T: DeserializeOwned>(file: &str, count: usize) -> impl Iterator<Item = (Board, Shift, T)> {
    assert_eq!(file.lines().count(), count);
    file.lines().map(|line| {
        let case: Case<T> = serde_json::from_str(line).unwrap();
        (board(&case.board.join("/")), case.shift, case.expected)
    })
}

#[test]
fn moves() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct Move {
        pair: [Cell; 2],
        segments: usize,
        length: usize,
    }
    for (board, _, expected) in cases::<Vec<Move>>(include_str!("../vectors/moves.jsonl"), 120) {
        let found = board.legal_moves().into_iter().map(|path| Move {
            pair: path.ends(),
            segments: path.segments(),
            length: path.length(),
        });
        assert_eq!(found.collect::<Vec<_>>(), expected, "{board:?}");
        assert!(Plain::of(&board).legal_pairs().iter().eq(expected.iter().map(|m| &m.pair)));
    }
}

/// The engine shifts only after a move, so `shifts.jsonl` reaches it in a test beside its code.
#[test]
fn the_oracle_shifts() {
    for (before, shift, after) in cases::<Vec<String>>(include_str!("../vectors/shifts.jsonl"), 78)
    {
        let mut plain = Plain::of(&before);
        plain.shift(shift);
        assert!(plain == Plain::of(&board(&after.join("/"))), "{before:?} {shift}");
    }
}

#[test]
fn perft() {
    fn count(board: &Board, shift: Shift, counts: &mut [u64]) {
        let Some((here, deeper)) = counts.split_first_mut() else { return };
        for pair in board.legal_pairs() {
            *here += 1;
            let mut next = board.clone();
            next.play(pair, shift).unwrap();
            count(&next, shift, deeper);
        }
    }
    for (board, shift, expected) in cases::<[u64; 4]>(include_str!("../vectors/perft.jsonl"), 26) {
        let mut counts = [0; 4];
        count(&board, shift, &mut counts);
        assert_eq!(counts, expected, "{board:?} {shift}");
    }
}

/// On each clearable board the first pair loses, so a hint that takes it fails here.
#[test]
fn verdicts_and_hints() {
    for (board, shift, expected) in cases::<String>(include_str!("../vectors/verdicts.jsonl"), 78) {
        assert_eq!(Plain::of(&board).is_clearable(shift), expected == "clearable");
        match (solve(&board, shift, DEFAULT_NODES), &*expected) {
            (Verdict::Lost, "lost") => {}
            (Verdict::Clearable(line), "clearable") => {
                let hints = follow_hints(&mut Game::new(board.clone(), shift, 0).unwrap());
                Plain::of(&board).prove(&line, shift);
                Plain::of(&board).prove(&hints, shift);
            }
            (verdict, _) => panic!("{board:?} {shift}: {verdict:?}, not {expected}"),
        }
    }
}
