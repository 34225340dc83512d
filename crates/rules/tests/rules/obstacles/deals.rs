use lianliankan_rules::{Deal, DealError, Face, Recipe, Shape};
use plain::{Plain, fingerprint, sweep};

use super::cases;
use crate::board;

fn proved(recipe: &Recipe, ice: usize, gates: usize, seed: u64) -> Deal {
    let deal = Recipe { ice, gates, ..recipe.clone() }.deal(seed);
    let deal = deal.unwrap_or_else(|error| panic!("{recipe:?}, {ice} ice, {gates} gates: {error}"));
    Plain::of(&deal.board).prove(&deal.line, recipe.shift);
    deal
}

#[test]
fn a_slice_of_the_sweep_is_proved_and_cleared_by_the_hint() {
    (0..650).for_each(sweep::check_obstructed_deal);
}

/// Journey levels, board numbers and race codes rest on these, so they must never change.
#[test]
fn seeds_keep_their_boards_and_lines() {
    assert_eq!(
        proved(&Recipe::new(4, 4), 3, 2, 0).board.one_line(),
        "ice:a1,c1,a3/key:D/CCB=/ADAD/CABB/CBA="
    );
    let drawn = Shape::of(&board("ice:b2,e2,c4/key:K/.XXXX./XXXXXX/X#==#X/XXXXXX/.KXXK."));
    let mut text = String::new();
    for (seed, shift) in cases(26) {
        let sized = |width, height, stones| Recipe { shift, stones, ..Recipe::new(width, height) };
        for (recipe, ice, gates) in [
            (sized(8, 12, 0), 10, 0),
            (sized(8, 12, 0), 0, 5),
            (sized(8, 12, 6), 30, 6),
            (sized(7, 7, 30), 3, 2),
            (Recipe { copies: 2, ..sized(13, 9, 0) }, 8, 3),
            (Recipe { easy: true, ..sized(6, 7, 1) }, 6, 2),
            (Recipe { shape: drawn.clone(), ..sized(0, 0, 0) }, 1, 1),
        ] {
            let Deal { board, line, .. } = proved(&recipe, ice, gates, seed);
            text += &(board.one_line() + &serde_json::to_string(&line).unwrap());
        }
    }
    assert_eq!(fingerprint(&text), 2_569_700_918);
}

#[test]
fn a_shape_keeps_its_ice_and_gates_under_every_shift() {
    let drawing = board("ice:b2,c2,d3/key:K/XXXX/XXXX/X==X/KXXK");
    for (seed, shift) in cases(52) {
        let recipe = Recipe { shift, shape: Shape::of(&drawing), ..Recipe::new(0, 0) };
        assert_eq!(Shape::of(&recipe.deal(seed).unwrap().board), recipe.shape);
        let more = proved(&recipe, 1, 2, seed).board;
        assert_eq!((more.ice().count(), more.gates().count()), (4, 4));
        assert!(drawing.ice().all(|cell| more.is_frozen(cell)));
    }
}

#[test]
fn no_other_pair_shows_the_key_when_faces_repeat() {
    let board = proved(&Recipe { copies: 2, ..Recipe::new(14, 14) }, 0, 4, 0).board;
    assert_eq!(board.tiles().filter(|(_, tile)| Some(tile.face) == board.key()).count(), 2);
    assert!(board.tiles().all(|(_, tile)| usize::from(tile.face.0) < Face::DEALT));
}

#[test]
fn boards_can_be_mostly_ice_or_gates() {
    for (seed, shift) in cases(13) {
        let recipe = Recipe { shift, ..Recipe::new(6, 8) };
        assert_eq!(proved(&recipe, 32, 0, seed).board.ice().count(), 32);
        assert_eq!(proved(&recipe, 0, 44, seed).board.gates().count(), 44);
    }
}

#[test]
fn impossible_numbers_get_an_error() {
    let error = |ice, gates| Recipe { ice, gates, ..Recipe::new(4, 4) }.deal(0).unwrap_err();
    for ice in [15, 17, usize::MAX] {
        assert_eq!(error(ice, 0), DealError::TooMuchIce { tiles: 16, ice });
    }
    for gates in [13, 16, usize::MAX] {
        assert_eq!(error(0, gates), DealError::TooManyGates { cells: 16, stones: 0, gates });
    }
    let apart = Recipe { shape: Shape::of(&board("A.A.A.A")), ice: 1, ..Recipe::new(0, 0) };
    assert_eq!(apart.deal(0), Err(DealError::Obstructed));
    let error = DealError::Size { width: 0, height: 4 };
    assert_eq!(Recipe { ice: 1, gates: 1, ..Recipe::new(0, 4) }.deal(0), Err(error));
}
