//! Searches that are cancelled, or sent as messages.

use std::cell::{Cell, RefCell};

use lianliankan_rules::{
    Board, Game, Outlook, Recipe, SearchRequest, SearchResult, Shift, Verdict, solve_unless,
};
use plain::rng;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{game, stumble};

fn json(message: &impl Serialize) -> Value {
    serde_json::to_value(message).unwrap()
}

fn sent<T: Serialize + DeserializeOwned>(message: &T) -> T {
    serde_json::from_str(&serde_json::to_string(message).unwrap()).unwrap()
}

/// Too hard for the default budget under `in`.
fn hard_board() -> Board {
    Recipe { shift: Shift::In, stones: 300, ..Recipe::new(30, 30) }.deal(0).unwrap().board
}

/// The result, and how often it asked whether to stop. Only the `stop`th time is it told to.
fn polled(request: &SearchRequest, stop: usize) -> (Option<SearchResult>, usize) {
    let polls = Cell::new(0);
    let result = request.run_unless(&|| polls.replace(polls.get() + 1) + 1 == stop);
    (result, polls.get())
}

fn assert_stops_when_told(request: &SearchRequest, least_polls: usize) {
    let (result, polls) = polled(request, 0);
    assert_eq!(json(&result), json(&request.run()));
    assert!(polls >= least_polls, "{polls}");
    for stop in [1, 2, least_polls / 10, polls] {
        let (result, polls) = polled(request, stop);
        assert_eq!((result.is_none(), polls), (true, stop));
    }
}

#[test]
fn a_long_search_stops_when_told() {
    let request = Game::new(hard_board(), Shift::In, 0).unwrap().search_needed().unwrap();
    assert_stops_when_told(&request, 1000);
}

#[test]
fn a_search_tells_how_many_nodes_it_has_spent() {
    let board = hard_board();
    let told = RefCell::new(Vec::new());
    let verdict = solve_unless(&board, Shift::In, 20_000, &|spent| {
        told.borrow_mut().push(spent);
        false
    });
    assert_eq!(verdict, Some(Verdict::Unknown));
    let told = told.take();
    assert!(told[0] == 0 && told.is_sorted() && (19_500..=20_000).contains(told.last().unwrap()));
}

#[test]
fn a_repair_stops_when_told() {
    let mut game = Game::from_deal(Recipe::new(30, 30).deal(0).unwrap(), 0);
    stumble(&mut game, &mut rng(0));
    assert_stops_when_told(&game.search_needed().unwrap(), 449);
}

#[test]
fn a_result_from_afar_is_learnt_as_a_local_one() {
    let (mut lost, mut after_a_shuffle) = (0, 0);
    for (seed, shift) in (0..52).zip(Shift::ALL.into_iter().cycle()) {
        let deal = Recipe { shift, stones: 4, ..Recipe::new(6, 7) }.deal(seed).unwrap();
        let (mut near, rng, mut shuffled) = (Game::from_deal(deal, seed), &mut rng(seed), false);
        while !near.board().is_cleared() {
            if let Some(request) = near.search_needed() {
                assert_eq!(sent(&request), request);
                let mut far = near.clone();
                far.learn(sent(&sent(&request).run()));
                near.learn(request.run());
                assert_eq!((far.outlook(), far.hint()), (near.outlook(), near.hint()));
                assert_eq!(far.record(), near.record());
                lost += usize::from(far.outlook() == Some(Outlook::Lost));
                after_a_shuffle += usize::from(shuffled);
            }
            shuffled |= stumble(&mut near, rng);
        }
    }
    assert!(lost > 5 && after_a_shuffle > 5, "{lost} {after_a_shuffle}");
}

#[test]
fn an_unsound_message_is_refused() {
    let result = json(&game("AABB", Shift::None).search_needed().unwrap().run());
    for (place, value, cause) in [
        ("/request/board", json!("AAB"), "odd count"),
        ("/request/board", json!(""), "no board"),
        ("/request/tiles", json!([0, 1, 2]), "number of its own"),
        ("/request/tiles", json!([0, 1, 2, 2]), "number of its own"),
        ("/request/tiles", json!([0, 1, 2, 900]), "number of its own"),
        ("/request/guide", json!(vec![[0, 1]; 451]), "longer than any game"),
        ("/line", json!([[0, 1]]), "bear out"),
        ("/line", json!([[0, 2], [1, 65535]]), "bear out"),
        ("/outlook", json!("lost"), "bear out"),
    ] {
        let mut result = result.clone();
        *result.pointer_mut(place).unwrap() = value;
        let error = serde_json::from_value::<SearchResult>(result).unwrap_err().to_string();
        assert!(error.contains(cause), "{place}: {error}");
    }
}

#[test]
fn a_request_that_no_game_asked_does_no_harm() {
    let mut game = game("AABB", Shift::None);
    for steps_made in [0, usize::MAX] {
        let mut request = json(&game.search_needed());
        request["guide"] = json!([[0, 0], [0, 2], [1, 65535], [1, 7]]);
        request["steps_made"] = json!(steps_made);
        let result = sent(&serde_json::from_value::<SearchRequest>(request).unwrap().run());
        assert_eq!(json(&result)["outlook"], "clearable");
        game.learn(result);
        assert_eq!(game.outlook(), None);
    }
}
