//! Free play's choices and board numbers.

mod slips;

use std::collections::{HashMap, HashSet};

use lianliankan_levels::FreePlay;
use lianliankan_rules::Shift;

/// Every set of choices, with seeds that cover their range.
fn choices() -> Vec<FreePlay> {
    let mut all = Vec::new();
    for size in 0..FreePlay::SIZES.len() {
        for copies in 0..FreePlay::COPIES.len() {
            for stones in 0..FreePlay::STONES.len() {
                for shift in Shift::ALL {
                    let seed = all.len() as u32 * 7919 % FreePlay::SEEDS;
                    all.push(FreePlay { size, copies, stones, shift, seed });
                }
            }
        }
    }
    all
}

#[test]
fn every_choice_deals_a_full_and_clearable_board() {
    for choice in choices() {
        let deal = choice.deal();
        let (width, height) = FreePlay::SIZES[choice.size];
        let stones = FreePlay::STONES[choice.stones].among(width * height);
        assert_eq!(stones > 0, choice.stones > 0);
        assert_eq!((deal.board.width(), deal.board.height()), (width, height));
        assert_eq!(deal.board.stones().count(), stones, "{choice:?}");
        assert_eq!(deal.board.tile_count(), width * height - stones, "{choice:?}");
        assert!(deal.board.is_cleared_by(&deal.line, choice.shift), "{choice:?}");
        let mut copies = HashMap::new();
        deal.board.tiles().for_each(|(_, tile)| *copies.entry(tile.face).or_insert(0) += 1);
        let range = *copies.values().min().unwrap()..=*copies.values().max().unwrap();
        assert_eq!(choice.copies_dealt(), range, "{choice:?}");
    }
}

#[test]
fn a_large_board_has_more_copies_than_were_chosen() {
    assert_eq!(FreePlay { size: 6, copies: 0, ..FreePlay::default() }.copies_dealt(), 2..=4);
    assert_eq!(FreePlay::default().copies_dealt(), 4..=4);
}

#[test]
fn numbers_have_nine_digits_and_name_one_board() {
    let mut seen = HashSet::new();
    for choice in choices() {
        for seed in [0, FreePlay::SEEDS / 2, FreePlay::SEEDS - 1] {
            let choice = FreePlay { seed, ..choice };
            assert!(choice.is_valid());
            assert_eq!(choice.number().to_string().len(), 9);
            assert_eq!(FreePlay::from_number(choice.number()), Some(choice));
            assert!(seen.insert(choice.number()));
        }
    }
}

#[test]
fn a_wrong_digit_or_two_swapped_is_refused() {
    for choice in choices() {
        for slip in slips::slips(choice.number().into()) {
            assert_eq!(FreePlay::from_number(slip as u32), None, "{choice:?}");
        }
    }
}

#[test]
fn numbers_out_of_range_are_refused() {
    for number in (0..100).chain(999_999_900..1_000_000_100).chain(u32::MAX - 100..=u32::MAX) {
        assert_eq!(FreePlay::from_number(number), None);
    }
}

#[test]
fn a_damaged_choice_is_invalid_but_still_deals() {
    let good = FreePlay::default();
    for bad in [
        FreePlay { size: FreePlay::SIZES.len(), ..good },
        FreePlay { copies: usize::MAX, ..good },
        FreePlay { stones: 3, ..good },
        FreePlay { seed: FreePlay::SEEDS, ..good },
    ] {
        assert!(!bad.is_valid());
        assert_eq!(FreePlay::from_number(bad.number()).unwrap().deal(), bad.deal());
    }
}
