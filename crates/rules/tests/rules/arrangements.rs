//! A shuffle that is worked out elsewhere.

use lianliankan_rules::{Arrangement, Game, Recipe, Shift, TileId};
use plain::rng;
use serde_json::{from_value, json};

use crate::{board, game, reopened, stumble};

#[test]
fn an_arrangement_from_afar_is_the_local_shuffle() {
    let (mut melts, mut dead_ends) = (0, 0);
    for (seed, shift) in (0..52).zip(Shift::ALL.into_iter().cycle()) {
        let recipe = Recipe { shift, stones: 4, ice: 6, gates: 2, ..Recipe::new(6, 6) };
        let start = [Game::from_deal, Game::repeatable][seed as usize % 2];
        let (mut near, rng) = (start(recipe.deal(seed).unwrap(), seed), &mut rng(seed));
        while let Some(arrangement) = reopened(&near).arrange() {
            assert_eq!(near.arrange().as_ref(), Some(&arrangement));
            let (mut far, mut local) = (near.clone(), near.clone());
            assert!(far.shuffle_to(from_value(json!(arrangement)).unwrap()) && local.shuffle());
            assert_eq!(far.record(), local.record());
            melts += usize::from(far.shuffled().unwrap().melted);
            dead_ends += usize::from(stumble(&mut near, rng));
        }
        assert!(near.board().is_cleared());
    }
    assert!(melts > 5 && dead_ends > 5, "{melts} melts, {dead_ends} dead ends");
}

#[track_caller]
fn assert_refused(mut game: Game, arrangement: &Arrangement) {
    let before = game.record();
    assert!(!game.shuffle_to(arrangement.clone()));
    assert_eq!(game.record(), before);
}

#[test]
fn an_arrangement_fits_only_the_position_that_it_was_made_for() {
    let start = game("AABB", Shift::None);
    let arrangement = start.arrange().unwrap();
    assert_refused(game("BBAA", Shift::None), &arrangement);
    assert_refused(game("AABB", Shift::Up), &arrangement);
    assert_refused(Game::new(board("AABB"), Shift::None, 1).unwrap(), &arrangement);

    let mut game = start;
    game.play(TileId(0), TileId(1)).unwrap();
    assert_refused(game.clone(), &arrangement);
    assert!(game.undo() && game.shuffle_to(arrangement.clone()));
    assert_refused(game, &arrangement);
}

#[test]
fn an_unsound_arrangement_is_refused() {
    let game = game("AB/BA", Shift::None);
    for (place, value) in [
        ("/tiles", json!([[0, 0, 0], [1, 1, 0], [2, 0, 1], [3, 1, 1]])),
        ("/tiles/0", json!([900, 0, 0])),
        ("/tiles/0/1", json!(127)),
        ("/line", json!([])),
        ("/melted", json!(true)),
    ] {
        let mut arrangement = json!(game.arrange());
        *arrangement.pointer_mut(place).unwrap() = value;
        assert_refused(game.clone(), &from_value(arrangement).unwrap());
    }
}

#[test]
fn only_a_small_board_with_nothing_in_the_way_is_quick_to_shuffle() {
    let is_quick = |recipe: Recipe| Game::from_deal(recipe.deal(0).unwrap(), 0).shuffle_is_quick();
    let phone = || Recipe::new(8, 12);
    assert!(is_quick(phone()) && !is_quick(Recipe::new(18, 12)));
    assert!(is_quick(Recipe::new(10, 14)) && !is_quick(Recipe { copies: 96, ..phone() }));
    for (stones, ice, gates) in [(2, 0, 0), (0, 1, 0), (0, 0, 2)] {
        assert!(!is_quick(Recipe { stones, ice, gates, ..phone() }));
    }
}
