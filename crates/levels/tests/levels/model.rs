//! The simulated player: what it meets on a board, and how long it takes.

use std::time::Duration;

use lianliankan_levels::{FreeBoard, expected_time, grade, match_time, player, time_limit};
use lianliankan_rules::{Board, Deal, Dice, Game, Recipe, Shift};

use crate::{attempt, level};

#[test]
fn a_turn_takes_a_match_time_on_average_and_at_least_a_quarter_of_one() {
    let (board, dice) = (level(1).deal.board, &mut Dice::new(0));
    let times: Vec<_> = (0..4000).map(|_| player::turn(&board, dice).unwrap().time).collect();
    let mean = (times.iter().sum::<Duration>() / 4000).div_duration_f64(match_time(&board));
    assert!((0.96..1.04).contains(&mean), "{mean}");
    assert!(times.iter().all(|&time| time > match_time(&board) / 4));
}

#[test]
fn an_attempt_replays_in_the_same_game() {
    let mut shuffles = 0;
    for seed in 0..10 {
        let mut game = Game::repeatable(level(120).deal, 5);
        let attempt = player::play(game.clone(), seed);
        for turn in attempt.turns {
            assert!(!game.board().is_dead() || game.shuffle());
            game.play(turn.pair[0], turn.pair[1]).unwrap();
        }
        assert!(game.board().is_cleared() && game.has_shuffled() == (attempt.shuffles > 0));
        shuffles += attempt.shuffles;
    }
    assert!(shuffles > 0);
}

#[test]
fn a_time_limit_is_comfortable_but_not_idle() {
    let (mut in_time, mut in_a_third) = (0, 0);
    for seed in 0..130 {
        let shift = Shift::ALL[seed as usize % 13];
        let deal =
            FreeBoard { size: seed as usize % 6, shift, seed, ..FreeBoard::default() }.deal();
        let taken = attempt(&deal, seed.into()).time();
        let limit = time_limit(&deal);
        in_time += u32::from(taken < limit);
        in_a_third += u32::from(taken < limit / 3);
    }
    assert!(in_time >= 125 && in_a_third < 20, "{in_time} {in_a_third}");
}

#[test]
fn a_match_takes_longer_with_more_tiles_and_more_turns() {
    let time = |board: &str| match_time(&board.parse().unwrap()).as_millis();
    assert_eq!(time("AA"), 1000 + 2 * 200);
    assert_eq!(time("AA/BB"), 1000 + 4 * 200 / 2);
    assert_eq!(time("A.A/B.B"), 1000 + 4 * 20_000 / 120);
    assert_eq!(time("A#A"), 1000 + 2 * 250);
}

#[test]
fn a_board_with_no_line_still_gets_a_time_limit() {
    let limit = |board: Board| time_limit(&Deal { board, shift: Shift::None, line: Vec::new() });
    assert_eq!(limit("AB/BA".parse().unwrap()), Duration::from_secs(20));
    assert_eq!(limit("..".parse().unwrap()), Duration::from_secs(10));
    assert!(limit(Recipe::new(30, 30).deal(0).unwrap().board) > Duration::from_secs(900));
}

#[test]
fn the_model_sees_only_the_pairs_that_ice_and_gates_allow() {
    let board = |text: &str| text.parse::<Board>().unwrap();
    let on_offer = |text| grade(&board(text), Shift::None, 5, 0).pairs_on_offer;
    assert_eq!(["AA/BB", "ice:a2/AA/BB"].map(on_offer), [1.5, 1.0]);
    assert_eq!(on_offer("key:A/AA#./.###/B=B#/####"), 1.0);
    let time =
        |text| expected_time(&Deal { board: board(text), shift: Shift::None, line: Vec::new() });
    assert_eq!(["AA/BB", "ice:a2/AA/BB"].map(|text| time(text).as_millis()), [2800, 3200]);
}

#[test]
fn a_grade_counts_what_the_player_meets() {
    // Four tiles offer two pairs, then two offer one, and all go round the stones.
    let found = grade(&"A#A/B#B".parse().unwrap(), Shift::None, 0, 0);
    assert_eq!((found.dead_ends, found.pairs_on_offer), (0.0, 1.5));
    assert_eq!((found.tiles_per_pair, found.two_turns), (2.0, 1.0));
    assert_eq!(grade(&".".parse().unwrap(), Shift::None, 5, 0).difficulty, 0.0);
}
