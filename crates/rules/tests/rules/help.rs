//! A hint that is only shown, and a shuffle on request.

use lianliankan_rules::{Game, Outlook, Recipe, RecordError, Shift, TileId};
use plain::{rng, sweep::follow_hints};

use crate::{game, open, reopened, stumble};

fn dealt(shift: Shift, seed: u64) -> Game {
    let recipe = Recipe { shift, ice: seed as usize % 4, ..Recipe::new(6, 6) };
    Game::from_deal(recipe.deal(seed).unwrap(), seed)
}

#[test]
fn a_shown_hint_stays_the_same_and_playing_it_needs_no_search() {
    let mut shown = 0;
    for (seed, shift) in (0..52).zip(Shift::ALL.into_iter().cycle()) {
        let mut game = dealt(shift, seed);
        stumble(&mut game, &mut rng(seed));
        let (board, [a, b]) = (game.board().clone(), game.wait_for_hint().unwrap());
        if game.outlook() == Some(Outlook::Clearable) {
            let mut game = reopened(&game);
            assert_eq!((game.hint(), game.board()), (Some([a, b]), &board));
            game.play(b, a).unwrap();
            assert_eq!(game.search_needed(), None);
            shown += 1;
        }
    }
    assert!(shown > 30, "{shown}");
}

#[test]
fn a_requested_shuffle_is_a_step_of_its_own() {
    for (seed, shift) in (0..).zip(Shift::ALL) {
        let mut game = dealt(shift, seed);
        let [a, b] = game.hint().unwrap();
        game.play(a, b).unwrap();
        let mut boards = vec![game.start().clone(), game.board().clone()];
        for _ in 0..2 {
            assert!(game.shuffle() && game.shuffled().unwrap().requested);
            assert!(!boards.contains(game.board()));
            boards.push(game.board().clone());
        }
        assert!(game.moves_made() == 1 && game.moves().eq([[a, b]]));
        assert_eq!(game.rewind_target(), None, "there was no dead end");
        for board in boards[..3].iter().rev() {
            assert!(game.undo() && game.board() == board);
        }
        let mut game = reopened(&game);
        for board in &boards[1..] {
            assert!(game.redo() && game.board() == board);
        }
        follow_hints(&mut game);
        assert!(!game.shuffle() && game.shuffled().is_none());
        game.restart();
        assert!(game.board() == game.start() && !game.can_redo());
    }
}

#[test]
fn a_request_on_a_dead_board_leaves_no_dead_board_to_undo_to() {
    let mut game = game("AB/BA/CC", Shift::None);
    game.play(TileId(4), TileId(5)).unwrap();
    assert!(game.shuffle() && !game.shuffled().unwrap().requested);
    assert!(game.undo() && game.board() == game.start());
}

#[test]
fn endless_requests_do_not_grow_the_history() {
    let mut game = dealt(Shift::Down, 1);
    for _ in 0..80 {
        let before = game.board().clone();
        assert!(game.shuffle() && *game.board() != before);
    }
    let mut record = serde_json::json!(game.record());
    let mut extra = record["shuffles"][63].clone();
    extra["after"] = 65.into();
    record["shuffles"].as_array_mut().unwrap().push(extra);
    assert_eq!(open(record), Err(RecordError::FalseShuffle { after: 65 }));

    let mut game = reopened(&game);
    assert_eq!(std::iter::from_fn(|| game.undo().then_some(())).count(), 64);
    assert_eq!(game.board(), game.start());
}
