//! Rewind across saves, and with answers that come late or never.

use lianliankan_rules::{DEFAULT_NODES, Game, Outlook, Recipe, Shift, TileId, Verdict, solve};
use plain::{rng, sweep::follow_hints};
use rand::RngExt;
use serde_json::{Value, json};

use crate::{game, reopened, stumble};

fn with_marks(game: &Game, marks: Value) -> Game {
    let mut record = serde_json::to_value(game.record()).unwrap();
    record["marks"] = marks;
    Game::from_record(serde_json::from_value(record).unwrap()).unwrap()
}

/// Runs every search that the game needs, as the app does when it is left alone.
fn catch_up(game: &mut Game) {
    while let Some(request) = game.search_needed().or_else(|| game.rewind_search_needed()) {
        game.learn(request.run());
    }
}

/// Takes the pair at the bottom of `ABC/CAB/AA.`, and goes on to the dead end.
fn fall_into_the_trap(game: &mut Game) {
    game.play(TileId(6), TileId(7)).unwrap();
    assert!(game.board().is_dead());
    game.shuffle();
}

/// What a rewind should find, by solving each earlier position afresh.
fn true_target(game: &Game) -> Option<usize> {
    let is_clearable =
        |game: &Game| solve(game.board(), game.shift(), DEFAULT_NODES) != Verdict::Lost;
    let mut game = game.clone();
    if is_clearable(&game) {
        while game.shuffled().is_none() && game.undo() {}
    }
    while game.undo() {
        if is_clearable(&game) {
            return Some(game.moves_made());
        }
    }
    None
}

#[test]
fn a_board_with_no_kept_line_still_rewinds_after_a_reload() {
    let mut game = game("ABC/CAB/AA.", Shift::None);
    catch_up(&mut game);
    fall_into_the_trap(&mut game);
    assert_eq!((game.rewind_target(), reopened(&game).rewind_target()), (Some(0), Some(0)));
}

#[test]
fn an_answer_that_a_reload_cut_off_is_asked_for_again() {
    let mut game = game("ABC/CAB/AA.", Shift::None);
    let open = game.search_needed();
    fall_into_the_trap(&mut game);
    let mut game = reopened(&game);
    assert_eq!((game.rewind_target(), game.rewind_search_needed()), (None, open));
    catch_up(&mut game);
    assert_eq!(game.rewind_target(), Some(0));
}

#[test]
fn false_marks_are_dropped_or_corrected() {
    let mut lost = game("AB/BA/CC", Shift::None);
    lost.play(TileId(4), TileId(5)).unwrap();
    let dropped = with_marks(&lost, json!({"clearable": [1, 2, usize::MAX], "lost": [9]}));
    assert_eq!(dropped.record(), lost.record());

    let mut misled = with_marks(&lost, json!({"clearable": [0], "lost": []}));
    assert!(misled.rewind());
    catch_up(&mut misled);
    assert_eq!(misled.outlook(), Some(Outlook::Lost));
    assert!(misled.redo() && !misled.rewind());

    let dealt = Game::from_deal(Recipe::new(4, 4).deal(0).unwrap(), 0);
    let all_lost = json!({"clearable": [], "lost": [0]});
    assert_eq!(with_marks(&dealt, all_lost.clone()).record(), dealt.record());

    let mut honest = game("ABC/CAB/AA.", Shift::None);
    let mut misled = with_marks(&honest, all_lost);
    assert_eq!(follow_hints(&mut misled), follow_hints(&mut honest));
    assert_eq!(misled.record(), honest.record());
}

/// Two games take the same steps and hear the same answers, but only one is ever reloaded.
#[test]
fn random_play_rewinds_alike_with_and_without_reloads() {
    let (mut shuffles, mut rewinds, mut caught_up) = (0, 0, 0);
    for (seed, shift) in (0..260).zip(Shift::ALL.into_iter().cycle()) {
        let deal = Recipe { shift, stones: 4, ..Recipe::new(6, 6) }.deal(seed).unwrap();
        let mut kept = match seed % 2 {
            0 => Game::from_deal(deal, seed),
            _ => Game::new(deal.board, shift, seed).unwrap(),
        };
        let (mut reloaded, dice, mut late) = (kept.clone(), &mut rng(seed), Vec::new());
        while !kept.board().is_cleared() {
            late.extend(kept.search_needed().filter(|_| dice.random()).map(|it| it.run()));
            while !late.is_empty() && dice.random() {
                let answer = late.swap_remove(dice.random_range(0..late.len()));
                kept.learn(answer.clone());
                reloaded.learn(answer);
            }
            let (action, pick) = (dice.random_range(0..16), dice.random());
            for game in [&mut kept, &mut reloaded] {
                match action {
                    0 | 1 => _ = game.undo(),
                    2 => _ = game.redo(),
                    3 | 4 => rewinds += usize::from(game.rewind()),
                    5 => {
                        let [a, b] = game.wait_for_hint().unwrap();
                        game.play(a, b).unwrap();
                        if game.board().is_dead() {
                            game.shuffle();
                        }
                    }
                    _ => shuffles += usize::from(stumble(game, &mut rng(pick))),
                }
            }
            if dice.random_ratio(1, 3) {
                reloaded = reopened(&reloaded);
            }
            assert!(reloaded == kept && reloaded.board().tiles().eq(kept.board().tiles()));
            assert_eq!(reloaded.rewind_target(), kept.rewind_target(), "seed {seed}");
            if kept.shuffled().is_some() || kept.outlook() == Some(Outlook::Lost) {
                let mut idle = reopened(&kept);
                catch_up(&mut idle);
                assert_eq!(idle.rewind_target(), true_target(&kept), "seed {seed}");
                caught_up += usize::from(idle.rewind_target() != kept.rewind_target());
            }
        }
    }
    assert!(shuffles > 100 && rewinds > 100 && caught_up > 20, "{shuffles} {rewinds} {caught_up}");
}
