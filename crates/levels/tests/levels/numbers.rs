//! A number names one board of Free play, and a slip of the finger names none.

use std::collections::HashSet;

use lianliankan_levels::FreeBoard;

use crate::free_board::{choices, plain_choices};

/// The number with each one wrong digit, and with each two neighbours swapped.
fn slips(number: u64) -> impl Iterator<Item = u64> {
    let right = number.to_string().into_bytes();
    let mut slips = Vec::new();
    for place in 0..right.len() {
        for digit in b'0'..=b'9' {
            slips.push([&right[..place], &[digit], &right[place + 1..]].concat());
        }
        let mut swapped = right.clone();
        swapped.swap(place, place.saturating_sub(1));
        slips.push(swapped);
    }
    let read = |digits| String::from_utf8(digits).unwrap().parse().unwrap();
    slips.into_iter().map(read).filter(move |&slip| slip != number)
}

#[test]
fn only_a_plain_board_has_a_short_number_and_each_number_names_its_board() {
    for choice in [plain_choices(), choices(0)].concat() {
        let is_plain = choice.shape.is_none() && choice.ice + choice.gates == 0;
        for seed in [0, choice.seed, FreeBoard::SEEDS - 1] {
            let choice = FreeBoard { seed, ..choice };
            assert!(choice.is_valid());
            assert_eq!(FreeBoard::from_number(choice.number()), Some(choice));
            let digits = if is_plain { 9 } else { 12 };
            assert_eq!([choice.number().ilog10() + 1, choice.digits()], [digits; 2]);
        }
    }
}

#[test]
fn a_wrong_digit_or_two_swapped_is_refused() {
    for choice in [plain_choices(), choices(0)].concat() {
        for slip in slips(choice.number()) {
            assert_eq!(FreeBoard::from_number(slip), None, "{choice:?}");
        }
    }
}

#[test]
fn numbers_that_name_no_board_are_refused() {
    // Too short, between the lengths, a plain board, a size and a shape yet to come, and too long.
    let starts = [0, 9_999_999_900, 99_999_999_900, 100_000_000_000, 106_000_000_000];
    for start in
        starts.into_iter().chain([999_999_900, 1_000_000_000, 999_999_999_950, u64::MAX - 99])
    {
        assert!((start..=start + 99).all(|number| FreeBoard::from_number(number).is_none()));
    }
}

#[test]
fn nine_digits_start_a_longer_number_exactly_if_some_ending_makes_one() {
    let mut answers = HashSet::new();
    let starts = choices(0).into_iter().map(|choice| choice.number() / 1000).step_by(9);
    for start in starts.chain((100_000_000..1_000_000_000).step_by(4_999_999)) {
        let is_long = |ending| {
            FreeBoard::from_number(start * 1000 + ending).is_some_and(|it| it.digits() == 12)
        };
        assert_eq!(FreeBoard::is_start_of_longer(start), (0..1000).any(is_long), "{start}");
        answers.insert(FreeBoard::is_start_of_longer(start));
    }
    assert_eq!(answers.len(), 2);
    assert_eq!([0, 226_360, u64::MAX].map(FreeBoard::is_start_of_longer), [false; 3]);
}
