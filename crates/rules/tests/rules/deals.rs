use lianliankan_rules::{Board, Deal, DealError, Face, Recipe, Shape, Shift};
use plain::{Plain, fingerprint, rng, scatter};
use serde_json::{from_value, json};

use crate::board;

fn proved(recipe: &Recipe, seed: u64) -> Board {
    let deal = recipe.deal(seed).unwrap_or_else(|error| panic!("{recipe:?}: {error}"));
    Plain::of(&deal.board).prove(&deal.line, recipe.shift);
    deal.board
}

/// Players share seeds across phones and releases, so these must never change.
#[test]
fn seeds_keep_their_boards() {
    let dealt = |recipe: Recipe, seed| proved(&recipe, seed).rows().join("/");
    assert_eq!(dealt(Recipe::new(4, 4), 0), "DCAD/DCAB/CBBB/CADA");
    assert_eq!(
        dealt(Recipe { shift: Shift::In, stones: 3, ..Recipe::new(6, 5) }, u64::MAX),
        ".D#GBB/EFCDBD/GEC#BC/EFCEFF/AAD#AA"
    );
    assert_eq!(dealt(Recipe { easy: true, ..Recipe::new(5, 3) }, 7), "ABBCC/AA.BD/BDACC");

    let mut text = String::new();
    for (seed, shift) in (0..).zip(Shift::ALL) {
        for (width, height, stones) in [(8, 12, 0), (8, 12, 9), (7, 7, 36), (30, 30, 20)] {
            text += &dealt(Recipe { shift, stones, ..Recipe::new(width, height) }, seed);
        }
    }
    assert_eq!(fingerprint(&text), 3_650_688_977);
}

#[test]
fn faces_are_counted_out_as_the_rules_say() {
    let counts = |width, height, copies| {
        let mut counts = vec![0; Face::COUNT];
        let board = proved(&Recipe { copies, ..Recipe::new(width, height) }, 0);
        board.tiles().for_each(|(_, tile)| counts[usize::from(tile.face.0)] += 1);
        counts.retain(|&count| count > 0);
        counts
    };
    assert_eq!(counts(4, 3, 4), [4, 4, 4]);
    assert_eq!(counts(4, 4, 6), [6, 6, 4], "the last face takes the remainder");
    assert_eq!(counts(3, 3, 4), [4, 4], "an odd cell stays empty");
    assert_eq!(counts(2, 2, usize::MAX - 1), [4]);
    assert_eq!(counts(12, 7, 2), [&[4, 4][..], &[2; 38]].concat(), "past 40 faces they repeat");
}

#[test]
fn a_shape_keeps_its_cells_and_stones() {
    let shape = Shape::of(&board(".XXX./XX#XX/.XXX."));
    for seed in 0..20 {
        let recipe = Recipe { shape: shape.clone(), ..Recipe::new(0, 0) };
        assert_eq!(Shape::of(&proved(&recipe, seed)), shape);
    }
}

#[test]
fn every_number_of_stones_that_leaves_a_pair_can_be_dealt() {
    for (width, height, step) in [(1, 2, 1), (1, 9, 1), (3, 3, 1), (5, 4, 1), (8, 12, 13)] {
        for stones in (0..=width * height - 2).step_by(step) {
            for shift in Shift::ALL {
                let board = proved(&Recipe { shift, stones, ..Recipe::new(width, height) }, 0);
                assert_eq!(board.stones().count(), stones);
                assert_eq!(board.tile_count(), (width * height - stones) / 2 * 2);
            }
        }
    }
    for stones in [300, 800, 898] {
        proved(&Recipe { stones, ..Recipe::new(30, 30) }, 0);
    }
}

#[test]
fn impossible_parameters_get_an_error() {
    for (width, height) in [(0, 4), (4, 0), (31, 4), (4, 31), (usize::MAX, usize::MAX)] {
        assert_eq!(Recipe::new(width, height).deal(0), Err(DealError::Size { width, height }));
    }
    for copies in [0, 1, 3, usize::MAX] {
        assert_eq!(Recipe { copies, ..Recipe::new(4, 4) }.deal(0), Err(DealError::Copies(copies)));
    }
    assert_eq!(Recipe::new(1, 1).deal(0), Err(DealError::NoRoom { cells: 1, stones: 0 }));
    for stones in [15, 16, 17, usize::MAX] {
        let error = DealError::NoRoom { cells: 16, stones };
        assert_eq!(Recipe { stones, ..Recipe::new(4, 4) }.deal(0), Err(error));
    }
    let shape = Shape::of(&board("#####/#A#A#/#####"));
    assert_eq!(Recipe { shape, ..Recipe::new(0, 0) }.deal(0), Err(DealError::WalledOff));
}

#[test]
fn only_easy_deals_lay_pairs_side_by_side() {
    let side_by_side =
        |board: Board| board.legal_pairs().iter().filter(|[a, b]| a.distance(*b) == 1).count();
    let sizes = [(4, 4, 4, 0), (6, 8, 2, 0), (8, 12, 4, 0), (8, 12, 4, 10), (18, 8, 6, 0)];
    for (width, height, copies, stones) in sizes {
        let tiles = width * height - stones;
        let uniform =
            (0..800).map(|n| scatter([width, height], tiles, copies, stones, &mut rng(n)));
        let uniform = uniform.map(side_by_side).sum::<usize>() / 20;
        for shift in Shift::ALL {
            let dealt = |easy| {
                let recipe = Recipe { shift, copies, stones, easy, ..Recipe::new(width, height) };
                (0..40).map(|seed| side_by_side(recipe.deal(seed).unwrap().board)).sum::<usize>()
            };
            let (fair, easy) = (dealt(false), dealt(true));
            assert!(fair < 2 * uniform && fair < easy, "{width}x{height} {shift}: {fair}, {easy}");
        }
    }
}

#[test]
fn a_deal_is_sent_in_the_notation_and_checked_as_it_is_read() {
    for (seed, shift) in (0..).zip(Shift::ALL) {
        let recipe = Recipe { shift, stones: 2, ice: 3, gates: 2, ..Recipe::new(6, 6) };
        let deal = recipe.deal(seed).unwrap();
        assert_eq!(json!(deal)["board"], deal.board.one_line());
        assert_eq!(from_value::<Deal>(json!(deal)).unwrap(), deal);
    }
    for (board, line, cause) in [
        ("AAB", json!([]), "odd count"),
        ("AA", json!([]), "does not clear"),
        ("AA", json!([[[0, 0], [127, -128]]]), "does not clear"),
    ] {
        let read = from_value::<Deal>(json!({"board": board, "shift": "none", "line": line}));
        assert!(read.unwrap_err().to_string().contains(cause), "{board}");
    }
}
