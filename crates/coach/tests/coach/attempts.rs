use lianliankan_coach::{Attempt, Position};
use lianliankan_rules::{Dice, Game, Recipe, Shift};

use crate::{pair, position};

#[test]
fn an_attempt_is_the_moves_since_the_last_shuffle() {
    let (mut dice, mut dead_ends) = (Dice::new(0), 0);
    for (seed, shift) in (0..130).zip(Shift::ALL.into_iter().cycle()) {
        let recipe = Recipe { shift, stones: 4, ice: 2, gates: 2, ..Recipe::new(5, 6) };
        let mut game = Game::from_deal(recipe.deal(seed).unwrap(), seed);
        let fresh = |game: &Game| Attempt {
            start: Position { board: game.board().clone(), shift },
            moves: Vec::new(),
        };
        let mut expected = fresh(&game);
        while !game.board().is_cleared() {
            assert_eq!(Attempt::of(&game), expected);
            let before = game.board().clone();
            if let Some(cells) = dice.pick(&before.legal_pairs()).filter(|_| dice.below(20) > 0) {
                let [a, b] = cells.map(|cell| before.tile_at(cell).unwrap().id);
                game.play(a, b).unwrap();
                expected.moves.push(cells);
            } else {
                dead_ends += usize::from(before.is_dead());
                game.shuffle();
                if *game.board() != before {
                    expected = fresh(&game);
                }
            }
        }
    }
    assert!(dead_ends > 30, "{dead_ends}");
}

#[test]
fn undone_moves_are_left_out() {
    let mut game = Game::new("AABB".parse().unwrap(), Shift::Left, 0).unwrap();
    for _ in 0..2 {
        let [a, b] = game.wait_for_hint().unwrap();
        game.play(a, b).unwrap();
    }
    game.undo();
    assert_eq!(Attempt::of(&game).moves.len(), 1);
}

#[test]
fn a_saved_attempt_keeps_its_form() {
    let start = position("ice:b2/key:A/AA=B/CCB.", Shift::InX);
    let attempt = Attempt { start, moves: vec![pair([0, 0, 1, 0])] };
    let json =
        r#"{"start":{"board":"ice:b2/key:A/AA=B/CCB.","shift":"in-x"},"moves":[[[0,0],[1,0]]]}"#;
    assert_eq!(serde_json::to_string(&attempt).unwrap(), json);
    assert_eq!(serde_json::from_str::<Attempt>(json).unwrap(), attempt);
    let bytes = b"\x16ice:b2/key:A/AA=B/CCB.\x05\x01\0\0\x01\0";
    assert_eq!(postcard::to_allocvec(&attempt).unwrap(), bytes);
    assert_eq!(postcard::from_bytes::<Attempt>(bytes).unwrap(), attempt);
}
