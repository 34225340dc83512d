use lianliankan_rules::{Game, GameError, Recipe, RecordError, Shift};
use plain::{rng, sweep::follow_hints};
use serde_json::{Value, json};

use crate::{open, stumble};

/// A lost board, a move, its shuffle, and a move undone. Saves like this must always open.
fn saved() -> Value {
    json!({
        "shift": "none", "board": ["AB", "BA", "CC"], "line": null,
        "moves": [[4, 5], [0, 3]], "made": 1, "generator": 9,
        "shuffles": [{
            "after": 1, "line": [[0, 3], [1, 2]],
            "tiles": [[0, 0, 0], [3, 1, 0], [1, 0, 1], [2, 1, 1]],
        }],
    })
}

#[test]
fn the_saved_form_stays_readable() {
    let mut game = open(saved()).unwrap();
    assert_eq!(serde_json::to_value(game.record()).unwrap(), saved());
    assert_eq!(game.board().rows(), ["AA", "BB", ".."]);
    assert!(game.can_redo());
    assert_eq!(follow_hints(&mut game).len(), 2);
}

#[test]
fn a_game_reopens_the_same_at_every_move() {
    for (seed, shift) in (0..52).zip(Shift::ALL.into_iter().cycle()) {
        let deal = Recipe { shift, stones: 5, ..Recipe::new(6, 7) }.deal(seed).unwrap();
        let mut game = Game::from_deal(deal, seed);
        while !game.board().is_cleared() {
            let mut reopened = open(serde_json::to_value(game.record()).unwrap()).unwrap();
            for game in [&mut game, &mut reopened] {
                stumble(game, &mut rng(seed));
            }
            assert!(reopened == game && reopened.board().tiles().eq(game.board().tiles()));
        }
    }
}

#[test]
fn a_record_that_breaks_the_rules_is_refused() {
    let error = |pointer, value| {
        let mut saved = saved();
        *saved.pointer_mut(pointer).unwrap() = value;
        open(saved).unwrap_err()
    };
    assert!(matches!(error("/board/0", json!("AA")), RecordError::Board(_)));
    assert_eq!(error("/made", json!(3)), RecordError::PastTheEnd { made: 3, recorded: 2 });
    assert_eq!(error("/line", json!([[4, 5]])), RecordError::FalseLine { after: 0 });
    assert_eq!(error("/shuffles/0/line", json!([])), RecordError::FalseLine { after: 1 });
    for pair in [[0, 3], [4, 4], [4, 900]] {
        assert_eq!(error("/moves/0", json!(pair)), RecordError::IllegalMove { number: 1 });
    }
    for tile in [[3, 0, 0], [4, 0, 0], [0, 1, 0], [0, -1, 0], [0, 99, 99]] {
        let error = error("/shuffles/0/tiles/0", json!(tile));
        assert_eq!(error, RecordError::FalseShuffle { after: 1 });
    }
    let walled = json!({
        "shift": "none", "board": ["#####", "#A#A#", "#####"], "line": null,
        "moves": [], "made": 0, "generator": 0, "shuffles": [],
    });
    assert_eq!(open(walled), Err(GameError::WalledOff.into()));
}
