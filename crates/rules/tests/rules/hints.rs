use lianliankan_rules::{Game, Outlook, Recipe, Shift, TileId};
use plain::{rng, sweep::follow_hints};
use rand::RngExt;

use crate::{game, ids, stumble};

#[test]
fn the_hint_follows_the_deals_line_with_no_search() {
    for shift in Shift::ALL {
        let deal = Recipe { shift, ..Recipe::new(8, 12) }.deal(0).unwrap();
        let mut game = Game::from_deal(deal.clone(), 0);
        for pair in deal.line {
            let [a, b] = ids(game.board(), pair);
            assert_eq!((game.search_needed(), game.hint()), (None, Some([a, b])));
            // A player may tap the two in either order.
            game.play(b, a).unwrap();
        }
    }
}

#[test]
fn a_found_line_is_kept() {
    let mut game = game("ABCD/ABCD", Shift::Left);
    let [a, b] = game.wait_for_hint().unwrap();
    game.play(a, b).unwrap();
    assert_eq!(game.search_needed(), None);
    game.undo();
    assert_eq!(game.hint(), Some([a, b]));
}

#[test]
fn a_line_that_the_player_left_is_repaired() {
    let deal = Recipe { copies: 2, ..Recipe::new(6, 8) }.deal(0).unwrap();
    let mut rest = deal.line.clone();
    let legal_now = |[a, b]: [_; 2]| deal.board.path(a, b).is_some();
    let early = rest.remove(rest.iter().rposition(|&pair| legal_now(pair)).unwrap());
    let [a, b] = ids(&deal.board, early);
    let mut game = Game::from_deal(deal, 0);
    game.play(a, b).unwrap();
    assert_eq!((game.outlook(), game.hint()), (None, None), "the hint waits for the answer");
    assert_eq!(follow_hints(&mut game), rest);
}

#[test]
fn a_false_line_is_not_kept() {
    let mut deal = Recipe::new(6, 8).deal(0).unwrap();
    deal.line.reverse();
    let mut game = Game::from_deal(deal, 0);
    assert_eq!(game.hint(), None);
    assert_eq!(follow_hints(&mut game).len(), 24);
}

#[test]
fn on_a_lost_board_the_hint_still_clears_a_pair() {
    let mut game = game("AB/BA/CC", Shift::None);
    assert_eq!(game.wait_for_hint(), Some([TileId(4), TileId(5)]));
    assert_eq!(game.outlook(), Some(Outlook::Lost));
}

#[test]
fn an_answer_about_another_game_is_ignored() {
    let mut clearable = game("AB/BA/CC", Shift::ShearY);
    for other in [game("AB/BA/CC", Shift::None), game("BA/AB/CC", Shift::ShearY)] {
        clearable.learn(other.search_needed().unwrap().run());
        assert_eq!(clearable.outlook(), None);
    }
}

/// One game searches only when a hint is wanted. Its twin searches always, hears answers late and
/// out of order, and is saved and loaded along the way.
#[test]
fn hints_do_not_depend_on_timing() {
    for (seed, shift) in (0..78).zip(Shift::ALL.into_iter().cycle()) {
        let deal = Recipe { shift, stones: 4, ..Recipe::new(6, 8) }.deal(seed).unwrap();
        let [mut lazy, mut eager] = [0; 2].map(|_| Game::from_deal(deal.clone(), seed));
        let (rng, mut late) = (&mut rng(seed), Vec::new());
        while !lazy.board().is_cleared() {
            late.extend(eager.search_needed().map(|request| request.run()));
            while !late.is_empty() && rng.random_ratio(1, 2) {
                eager.learn(late.swap_remove(rng.random_range(0..late.len())));
            }
            let (action, dice) = (rng.random_range(0..10), rng.random());
            if action == 9 {
                eager = Game::from_record(eager.record()).unwrap();
            }
            for game in [&mut lazy, &mut eager] {
                match action {
                    0..3 => _ = stumble(game, &mut plain::rng(dice)),
                    3..5 => _ = game.undo(),
                    5 => _ = game.redo(),
                    _ => {
                        let [a, b] = game.wait_for_hint().unwrap();
                        game.play(a, b).unwrap();
                        if game.board().is_dead() {
                            game.shuffle();
                        }
                    }
                }
            }
            assert_eq!(lazy, eager, "seed {seed}");
        }
    }
}
