use std::cell::Cell;

use lianliankan_coach::{Attempt, Position, Review};
use lianliankan_rules::{Dice, Recipe, Shift};
use plain::{Plain, rng, scatter};

use crate::{mistake, pair, position, random_attempt, review};

/// The C's are harmless, and then the lowest A's leave `AB/BA`.
fn wrong_pairing() -> Attempt {
    let moves = vec![pair([0, 3, 1, 3]), pair([1, 2, 0, 2])];
    Attempt { start: position("AB/BA/AA/CC", Shift::None), moves }
}

#[test]
fn a_wrong_pairing_is_named_with_the_right_ones() {
    let mistake = mistake(&wrong_pairing());
    assert_eq!(
        (mistake.moves_before, &mistake.position),
        (1, &position("AB/BA/AA/..", Shift::None))
    );
    assert_eq!(mistake.winning, [pair([0, 0, 0, 2]), pair([1, 1, 1, 2])]);
    assert_eq!(mistake.losing, [pair([0, 2, 1, 2])]);
    assert_eq!(mistake.trap.moves, [pair([1, 2, 0, 2])]);
    assert_eq!((mistake.trap.trapped.len(), mistake.trap.buried.len()), (4, 0));
    assert_eq!(mistake.as_puzzle().as_ref(), Some(&mistake.position));
}

#[test]
fn a_slide_is_blamed_for_the_tiles_that_it_moved() {
    let start = position("AB/CC/BA/CC", Shift::Down);
    let trap = mistake(&Attempt { start, moves: vec![pair([0, 1, 1, 1])] }).trap;
    assert_eq!((trap.buried, trap.trapped.len()), (pair([0, 1, 1, 1]).to_vec(), 4));
}

#[test]
fn illegal_moves_decide_nothing() {
    for cells in [[0, 0, 1, 1], [0, 0, 1, 0], [0, 3, 1, 3], [0, 0, 0, 0], [127, -128, -1, -1]] {
        let mut attempt = wrong_pairing();
        attempt.moves[1] = pair(cells);
        assert_eq!(review(&attempt), Review::Undecided);
    }
}

#[test]
fn an_attempt_needs_no_moves() {
    let of = |board| review(&Attempt { start: position(board, Shift::None), moves: Vec::new() });
    assert_eq!(
        [of("AA"), of(".."), of("AB/BA")],
        [Review::NotLost, Review::NotLost, Review::LostFromStart]
    );
}

#[test]
fn a_review_stops_wherever_it_is_cancelled() {
    let (attempt, asked) = (wrong_pairing(), Cell::new(0));
    let cancel_at = |limit| {
        asked.set(0);
        attempt.review(&|| asked.replace(asked.get() + 1) == limit)
    };
    assert!(cancel_at(usize::MAX).is_some() && asked.get() > 3);
    for limit in 0..asked.get() {
        assert_eq!((cancel_at(limit), asked.get()), (None, limit + 1));
    }
}

#[test]
fn a_review_survives_being_sent() {
    let review = review(&wrong_pairing());
    let json = serde_json::to_string(&review).unwrap();
    assert_eq!(serde_json::from_str::<Review>(&json).unwrap(), review);
}

#[test]
fn a_large_board_is_reviewed_but_is_no_puzzle() {
    let (dice, mut large) = (&mut Dice::new(0), 0);
    for seed in 0..12 {
        let deal =
            Recipe { shift: Shift::Down, stones: 6, ..Recipe::new(6, 10) }.deal(seed).unwrap();
        let attempt = random_attempt(Position { board: deal.board, shift: deal.shift }, dice);
        let Review::Mistake(mistake) = review(&attempt) else { continue };
        let mut plain = Plain::of(&mistake.position.board);
        mistake.trap.moves.iter().for_each(|&pair| plain.play(pair, deal.shift));
        assert!(plain.is_dead() && mistake.trap.trapped.iter().all(|&cell| !plain.is_empty(cell)));
        if mistake.position.board.tile_count() > 24 {
            assert_eq!(mistake.as_puzzle(), None);
            large += 1;
        }
    }
    assert!(large > 0);
}

#[test]
fn a_board_too_hard_to_decide_is_not_explained() {
    let start = Position { board: scatter([16, 16], 232, 2, 24, &mut rng(0)), shift: Shift::In };
    let attempt = random_attempt(start, &mut Dice::new(0));
    assert!(attempt.moves.len() > 3);
    assert_eq!(review(&attempt), Review::Undecided);
}
