use std::time::Duration;

use lianliankan_duel::*;

use crate::table::*;

const HINT_WAIT: Duration = Duration::from_secs(8);

#[test]
fn a_hint_clears_one_pair_and_ends_the_run() {
    let mut duel = duel(setup(0, RIVAL_SIZE));
    burst(&mut duel, Side::One, ATTACK_RUN - 1);
    let events: Vec<_> = (0..50).flat_map(|_| duel.hint(Side::One)).collect();
    assert!(matches!(events[..], [Event::Cleared { run: 1, is_hint: true, .. }]));
    assert_eq!(Side::ALL.map(|side| duel.hint_wait(side)), [HINT_WAIT, Duration::ZERO]);
}

#[test]
fn a_larger_board_has_a_longer_wait() {
    for (size, seconds) in [((6, 4), 8), ((8, 8), 11), ((10, 8), 14)] {
        let mut duel = duel(setup(0, size));
        duel.hint(Side::One);
        assert_eq!(duel.hint_wait(Side::One), Duration::from_secs(seconds));
    }
}

#[test]
fn a_match_restarts_the_wait_but_leaves_a_ready_hint_alone() {
    let mut duel = duel(setup(0, RIVAL_SIZE));
    duel.hint(Side::One);
    assert_eq!(duel.elapse(HINT_WAIT - MOMENT), []);
    burst(&mut duel, Side::One, 1);
    assert_eq!(duel.hint_wait(Side::One), HINT_WAIT);
    assert_eq!(duel.elapse(HINT_WAIT), [Event::HintReady(Side::One)]);
    burst(&mut duel, Side::One, 1);
    assert_eq!(duel.hint(Side::One).len(), 1);
}

#[test]
fn hints_in_a_row_wait_longer_until_the_player_clears_a_pair() {
    let mut duel = duel(setup(0, RIVAL_SIZE));
    for seconds in [8, 11, 14] {
        duel.elapse(duel.hint_wait(Side::One));
        duel.hint(Side::One);
        assert_eq!(duel.hint_wait(Side::One), Duration::from_secs(seconds));
    }
    burst(&mut duel, Side::One, 1);
    assert_eq!(duel.hint_wait(Side::One), HINT_WAIT);
}

#[test]
fn hints_alone_finish_a_duel_with_no_shuffle_however_long_the_gaps() {
    for seed in 0..49 {
        let mut duel = duel(varied(seed));
        for _ in 0..duel.board(Side::Two).tile_count() / 2 {
            assert!(!duel.hint(Side::Two).contains(&Event::Shuffled(Side::Two)));
            duel.elapse(Duration::MAX);
        }
        assert_eq!(duel.winner(), Some(Side::Two));
    }
}

/// Tries the hint after each move of some duels. Returns the clearable boards, and those it lost.
fn try_hints(duels: u64) -> (u32, u32) {
    let (mut tried, mut spoiled) = (0, 0);
    for seed in 0..duels {
        let mut game = Match::new(varied(seed)).unwrap();
        play_out_with(&mut game, [Style::Paced(50); 2], |game, call| {
            call.make(game.duel_mut());
            let Call::Play(side, _) = call else { return };
            let mut duel = game.duel().clone();
            if duel.winner().is_none() && line(duel.board(side)).is_some() {
                let died = duel.hint(side).contains(&Event::Shuffled(side));
                tried += 1;
                spoiled += u32::from(died || line(duel.board(side)).is_none());
            }
        });
    }
    (tried, spoiled)
}

#[test]
fn a_hint_keeps_a_board_clearable() {
    assert!(matches!(try_hints(49), (1000.., 0)));
}

#[test]
#[ignore = "a long sweep"]
fn a_hint_all_but_always_keeps_a_board_clearable() {
    let (tried, spoiled) = try_hints(5000);
    println!("{spoiled} of {tried} hints lost a clearable board");
    assert!(spoiled <= tried / 10_000);
}

#[test]
fn holding_the_hint_loses_to_playing() {
    assert_eq!(win_rate(setup(0, RIVAL_SIZE), [Style::Holding, ORDINARY], 50), 0.0);
    for &size in SIZES {
        assert_eq!(win_rate(setup(0, size), [Style::Holding, Style::Steady(15_000)], 10), 0.0);
    }
    let slowest = Setup { rival: Some(Rival(0)), ..setup(0, RIVAL_SIZE) };
    assert_eq!(win_rate(slowest, [Style::Holding, Style::Idle], 500), 0.0);
}

#[test]
#[ignore = "a long sweep"]
fn holding_the_hint_loses_to_playing_in_every_size() {
    for &size in SIZES {
        let rate = |styles| win_rate(setup(0, size), styles, 500);
        let [holding, both] = [Style::Holding, Style::Both(100)].map(|one| rate([one, ORDINARY]));
        println!("{size:?}: holding wins {holding}%, holding and playing {both}%");
        assert_eq!(holding, 0.0);
    }
}
