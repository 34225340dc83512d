//! Links name puzzles by number, so they must never change. Their lines may.

use lianliankan_puzzles::{LAST, Puzzle, TEACHING, idea_of, puzzle};

fn describe(number: u32) -> String {
    let Puzzle { deal, rating, .. } = puzzle(number).unwrap();
    format!("{rating} {:?} {} {}\n", idea_of(number), deal.shift, deal.board.one_line())
}

fn fingerprint(numbers: impl Iterator<Item = u32>) -> u32 {
    plain::fingerprint(&numbers.map(describe).collect::<String>())
}

#[test]
fn numbers_keep_their_puzzles() {
    let far = (1..=LAST).rev().step_by(19_999_999);
    let found = [fingerprint(1..=TEACHING), fingerprint(TEACHING + 1..=270), fingerprint(far)];
    assert_eq!(found, [2_702_380_117, 3_658_263_838, 1_377_664_807]);
}
