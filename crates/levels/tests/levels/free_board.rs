//! Free play deals what was chosen.

use std::collections::HashMap;

use lianliankan_levels::{FreeBoard, drawn_shapes, journey};
use lianliankan_rules::{Dice, Shift};
use serde_json::json;

/// Each size and each shape with each shift, and the other choices at random.
pub fn choices(seed: u64) -> Vec<FreeBoard> {
    let (mut all, mut dice) = (Vec::new(), Dice::new(seed));
    let sizes = (0..FreeBoard::SIZES.len()).map(|size| (size, None));
    let shapes = (0..drawn_shapes().len()).map(|shape| (FreeBoard::default().size, Some(shape)));
    for (size, shape) in sizes.chain(shapes) {
        for shift in Shift::ALL {
            let (copies, stones) = (dice.below(4), dice.below(3));
            let seed = dice.below(FreeBoard::SEEDS as usize) as u32;
            let (ice, gates) = (dice.below(3), dice.below(3));
            all.push(FreeBoard { size, copies, stones, shift, seed, shape, ice, gates });
        }
    }
    all
}

/// Every set of choices with no shape, ice or gates, with seeds that cover their range.
pub fn plain_choices() -> Vec<FreeBoard> {
    let mut all = Vec::new();
    for size in 0..FreeBoard::SIZES.len() {
        for copies in 0..FreeBoard::COPIES.len() {
            for stones in 0..FreeBoard::AMOUNTS {
                for shift in Shift::ALL {
                    let seed = all.len() as u32 * 7919 % FreeBoard::SEEDS;
                    all.push(FreeBoard { size, copies, stones, shift, seed, ..Default::default() });
                }
            }
        }
    }
    all
}

fn assert_deals_as_chosen(choice: FreeBoard) {
    let deal = choice.deal();
    let board = &deal.board;
    assert!(board.is_cleared_by(&deal.line, choice.shift), "{choice:?}");
    assert_eq!((board.width(), board.height()), choice.dimensions(), "{choice:?}");
    assert_eq!(board.ice().count() > 0, choice.ice > 0, "{choice:?}");
    assert_eq!(board.gates().count() > 0, choice.gates > 0, "{choice:?}");
    let own_stones = choice.shape.map_or(0, |shape| drawn_shapes()[shape].stones().count());
    assert_eq!(board.stones().count() > own_stones, choice.stones > 0, "{choice:?}");
    let filled = board.tile_count() + board.stones().count() + board.gates().count();
    assert!(choice.shape.is_some() || filled == board.width() * board.height(), "{choice:?}");
    let mut copies = HashMap::new();
    board.tiles().for_each(|(_, tile)| *copies.entry(tile.face).or_insert(0) += 1);
    assert!(board.key().is_none_or(|key| copies.remove(&key) == Some(2)), "{choice:?}");
    let range = *copies.values().min().unwrap()..=*copies.values().max().unwrap();
    assert_eq!(choice.copies_dealt(), range, "{choice:?}");
}

#[test]
fn every_plain_choice_deals_as_chosen() {
    plain_choices().into_iter().for_each(assert_deals_as_chosen);
}

#[test]
fn every_outline_and_shift_deals_as_chosen() {
    choices(0).into_iter().for_each(assert_deals_as_chosen);
}

#[test]
#[ignore = "a sweep for before a release"]
fn so_do_they_with_the_most_obstacles_and_with_many_other_choices() {
    for mut choice in (1..=4).flat_map(choices) {
        (choice.stones, choice.ice, choice.gates) = (2, 2, 2);
        assert_deals_as_chosen(choice);
    }
    (5..=20).flat_map(choices).for_each(assert_deals_as_chosen);
}

#[test]
fn a_shape_is_dealt_as_its_picture_unless_its_tiles_slide() {
    assert_eq!(drawn_shapes().len(), journey::DRAWN_LEVELS);
    for mut choice in choices(0) {
        let Some(shape) = choice.shape.map(|shape| drawn_shapes()[shape]) else { continue };
        (choice.stones, choice.ice, choice.gates) = (0, 0, 0);
        let board = choice.deal().board;
        let is_as_drawn = board.tiles().map(|(cell, _)| cell).eq(shape.tiles());
        assert!(is_as_drawn || choice.shift != Shift::None, "{choice:?}");
        assert_eq!(board.tile_count(), shape.tiles().count(), "{choice:?}");
        assert!(board.stones().eq(shape.stones()), "{choice:?}");
    }
}

#[test]
fn a_large_board_has_more_copies_than_were_chosen() {
    assert_eq!(FreeBoard { size: 6, copies: 0, ..FreeBoard::default() }.copies_dealt(), 2..=4);
    assert_eq!(FreeBoard::default().copies_dealt(), 4..=4);
}

#[test]
fn a_damaged_choice_is_invalid_but_still_deals() {
    let good = FreeBoard::default();
    for bad in [
        FreeBoard { size: FreeBoard::SIZES.len(), ..good },
        FreeBoard { copies: usize::MAX, ..good },
        FreeBoard { stones: FreeBoard::AMOUNTS, ..good },
        FreeBoard { seed: FreeBoard::SEEDS, ..good },
        FreeBoard { shape: Some(usize::MAX), ..good },
        FreeBoard { ice: FreeBoard::AMOUNTS, ..good },
        FreeBoard { gates: usize::MAX, ..good },
        FreeBoard { size: 99, copies: 99, seed: u32::MAX, ice: 1, ..good },
    ] {
        assert!(!bad.is_valid());
        assert_eq!(FreeBoard::from_number(bad.number()).unwrap().deal(), bad.deal());
    }
}

#[test]
fn a_saved_choice_may_leave_out_its_shape_ice_and_gates() {
    let saved = json!({"size": 2, "copies": 1, "stones": 0, "shift": "none", "seed": 0});
    assert_eq!(serde_json::from_value::<FreeBoard>(saved).unwrap(), FreeBoard::default());
}
