use lianliankan_rules::{Game, Outlook, Recipe, SearchRequest, Shift};
use plain::{
    Plain, rng, scatter,
    sweep::{check_obstructed_detour, follow_hints},
};
use rand::RngExt;

use super::{any_board, cases, obstructed};
use crate::{solver::check, stumble};

#[test]
fn verdicts_on_any_small_board_are_right() {
    for (seed, shift) in cases(3900) {
        check(&any_board(5, &mut rng(seed)), shift);
    }
}

/// Few lines clear these, so a move that is wrongly taken for safe loses the only ones.
#[test]
fn verdicts_on_tight_boards_are_right() {
    for shift in Shift::ALL {
        let boards = if shift == Shift::None { 3000 } else { 800 };
        let lost = (0..boards).filter(|&seed| {
            let rng = &mut rng(seed);
            let (tiles, copies) = (2 * rng.random_range(6..=9), 2 * rng.random_range(1..=3));
            let stones = 25 - tiles - rng.random_range(0..5);
            !check(&obstructed(&scatter([5, 5], tiles, copies, stones, rng), rng), shift)
        });
        let lost = lost.count() as u64;
        assert!((boards / 10..boards * 9 / 10).contains(&lost), "{shift}: {lost} of {boards} lost");
    }
}

#[test]
fn after_three_random_moves_the_hint_clears_what_the_solver_can() {
    let outlooks = (0..13).map(check_obstructed_detour);
    assert!(outlooks.filter(|[solver, _]| *solver == Outlook::Clearable).count() > 6);
}

/// Trying every order of their other moves would take many budgets.
#[test]
fn boards_with_ice_that_nothing_can_thaw_are_known_to_be_lost() {
    for number in [11, 41, 111, 303, 759, 2331, 11_490] {
        assert_eq!(check_obstructed_detour(number), [Outlook::Lost; 2], "deal {number}");
    }
}

#[test]
fn after_a_detour_the_hint_is_right_even_by_message() {
    let mut clearable = 0;
    for (seed, shift) in cases(390) {
        let deal = Recipe { shift, ice: 4, gates: 2, ..Recipe::new(4, 5) }.deal(seed);
        let mut game = Game::from_deal(deal.unwrap(), seed);
        stumble(&mut game, &mut rng(seed));
        let Some(request) = game.search_needed() else { continue };
        let sent: SearchRequest = serde_json::from_value(serde_json::json!(request)).unwrap();
        assert_eq!(sent, request);
        game.learn(sent.run());
        let plain = Plain::of(game.board());
        if game.outlook() == Some(Outlook::Clearable) {
            plain.prove(&follow_hints(&mut game), shift);
            clearable += 1;
        } else {
            assert!(game.outlook() == Some(Outlook::Lost) && !plain.is_clearable(shift));
        }
    }
    assert!(clearable > 100, "{clearable}");
}
