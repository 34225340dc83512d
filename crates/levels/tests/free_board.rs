//! Free play's drawn shapes, ice and gates, and their longer numbers.

mod slips;

use std::collections::HashMap;

use lianliankan_levels::{FreeBoard, FreePlay, drawn_shapes, journey};
use lianliankan_rules::{Dice, Shift};

/// Each size and each shape with each shift, and the other choices at random.
fn choices(seed: u64) -> Vec<FreeBoard> {
    let (mut all, mut dice) = (Vec::new(), Dice::new(seed));
    let sizes = (0..FreePlay::SIZES.len()).map(|size| (size, None));
    let shapes = (0..drawn_shapes().len()).map(|shape| (FreePlay::default().size, Some(shape)));
    for (size, shape) in sizes.chain(shapes) {
        for shift in Shift::ALL {
            let (copies, stones) = (dice.below(4), dice.below(3));
            let seed = dice.below(FreePlay::SEEDS as usize) as u32;
            let mut board = FreeBoard::from(FreePlay { size, copies, stones, shift, seed });
            (board.shape, board.ice, board.gates) = (shape, dice.below(3), dice.below(3));
            all.push(board);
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
    let mut copies = HashMap::new();
    board.tiles().for_each(|(_, tile)| *copies.entry(tile.face).or_insert(0) += 1);
    assert!(board.key().is_none_or(|key| copies.remove(&key) == Some(2)), "{choice:?}");
    let range = *copies.values().min().unwrap()..=*copies.values().max().unwrap();
    assert_eq!(choice.copies_dealt(), range, "{choice:?}");
}

#[test]
fn every_outline_and_shift_deals_as_chosen() {
    choices(0).into_iter().for_each(assert_deals_as_chosen);
}

#[test]
#[ignore = "takes a minute"]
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
fn only_a_plain_board_has_a_short_number_and_each_number_names_its_board() {
    for choice in choices(0) {
        assert!(choice.is_valid());
        assert_eq!(FreeBoard::from_number(choice.number()), Some(choice));
        let is_plain = choice.shape.is_none() && choice.ice + choice.gates == 0;
        assert_eq!(choice.number().to_string().len(), if is_plain { 9 } else { 12 });
        assert_eq!(choice.plain().is_some(), is_plain);
        if let Some(plain) = choice.plain() {
            assert_eq!((choice.number(), choice.deal()), (plain.number().into(), plain.deal()));
        }
    }
}

#[test]
fn a_wrong_digit_or_two_swapped_is_refused() {
    for choice in choices(0) {
        for slip in slips::slips(choice.number()) {
            assert_eq!(FreeBoard::from_number(slip), None, "{choice:?}");
        }
    }
}

#[test]
fn numbers_that_name_no_board_are_refused() {
    // Too short, between the lengths, a plain board, a size and a shape yet to come, and too long.
    let starts = [0, 9_999_999_900, 99_999_999_900, 100_000_000_000, 106_000_000_000];
    for start in starts.into_iter().chain([999_999_999_950, u64::MAX - 99]) {
        assert!((start..=start + 99).all(|number| FreeBoard::from_number(number).is_none()));
    }
}

#[test]
fn a_damaged_choice_is_invalid_but_still_deals() {
    let damages: [fn(&mut FreeBoard); 4] = [
        |board| board.shape = Some(usize::MAX),
        |board| board.ice = FreeBoard::AMOUNTS,
        |board| board.gates = usize::MAX,
        |board| (board.size, board.copies, board.seed, board.ice) = (99, 99, u32::MAX, 1),
    ];
    for damage in damages {
        let mut bad = FreeBoard::default();
        damage(&mut bad);
        assert!(!bad.is_valid() && bad.size_class() < FreePlay::SIZES.len());
        assert_eq!(FreeBoard::from_number(bad.number()).unwrap().deal(), bad.deal());
    }
}

#[test]
fn a_shape_never_counts_as_a_size_with_more_cells() {
    let class = |shape| {
        let mut board = FreeBoard::default();
        (board.size, board.shape) = (7, shape);
        FreePlay::SIZES[board.size_class()]
    };
    for (index, shape) in drawn_shapes().iter().enumerate() {
        let (width, height) = class(Some(index));
        assert!(width * height <= shape.tiles().count(), "shape {index}");
    }
    // Levels 1 and 122 have 24 and 60 tiles.
    assert_eq!([None, Some(0), Some(121)].map(class), [(12, 8), (4, 6), (6, 10)]);
}
