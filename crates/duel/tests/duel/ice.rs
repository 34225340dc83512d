use lianliankan_duel::*;
use lianliankan_rules::{Board, Shift};
use plain::Plain;

use crate::table::*;

#[test]
fn a_run_announces_ice_and_a_run_melts_it() {
    let mut duel = duel(setup(0, RIVAL_SIZE));
    assert!(!burst(&mut duel, Side::One, ATTACK_RUN - 1).contains(&Event::Warned(Side::Two)));
    assert_eq!(burst(&mut duel, Side::One, 1).last(), Some(&Event::Warned(Side::Two)));
    let aimed = duel.incoming(Side::Two);
    assert_eq!((aimed.len(), duel.next_event_in()), (ATTACK_ICE, Some(ICE_WARNING)));
    assert_eq!(duel.elapse(ICE_WARNING - MOMENT), []);
    assert_eq!(duel.elapse(MOMENT), [Event::Iced(Side::Two, aimed.clone())]);
    assert!(duel.board(Side::Two).ice().eq(aimed) && duel.incoming(Side::Two).is_empty());

    let events = burst(&mut duel, Side::Two, ATTACK_RUN);
    assert!(matches!(events[..], [.., Event::Melted(Side::Two, _), Event::Warned(Side::One)]));
    assert_eq!(duel.board(Side::Two).ice().count(), 0);
}

#[test]
fn attacks_can_be_turned_off() {
    let mut game = Match::new(Setup { attacks: false, ..setup(0, RIVAL_SIZE) }).unwrap();
    let events = play_out(&mut game, [Style::Steady(1000); 2]);
    assert!(events.iter().any(|event| matches!(event, Event::Cleared { run: ATTACK_RUN, .. })));
    assert!(!events.iter().any(|event| matches!(event, Event::Warned(_) | Event::Iced(..))));
}

/// Holds one call against the plain rules, and counts the tiles that it froze and the shuffles.
fn check(duel: &mut Duel, call: Call, [frozen, shuffles]: &mut [usize; 2]) {
    let before = duel.clone();
    let mut plains = Side::ALL.map(|side| Plain::of(before.board(side)));
    let mut shuffled = None;
    for event in call.make(duel) {
        match event {
            Event::Cleared { side, cleared, .. } => {
                plains[side as usize].play(cleared.path.ends(), Shift::None);
            }
            Event::Iced(side, cells) => {
                let (board, plain) = (duel.board(side), &mut plains[side as usize]);
                assert!(line(board).is_some(), "{board:?}");
                assert!(cells.iter().all(|cell| before.incoming(side).contains(cell)));
                plain.frozen.extend(plain.tiles.extract_if(.., |tile| cells.contains(&tile.0)));
                assert!(plain.frozen.len() <= MOST_ICE.min(board.tile_count() / 4));
                *frozen += cells.len();
            }
            Event::Melted(side, cells) => {
                let plain = &mut plains[side as usize];
                assert_eq!(cells.len(), plain.frozen.len());
                plain.tiles.extend(plain.frozen.extract_if(.., |tile| cells.contains(&tile.0)));
            }
            Event::Shuffled(side) => {
                assert!(plains[side as usize].is_dead() && line(duel.board(side)).is_some());
                let kept = |board: &Board, (_, tile): (_, _)| board.tiles().any(|it| it.1 == tile);
                assert!(duel.board(side).tiles().all(|tile| kept(before.board(side), tile)));
                assert_eq!(duel.board(side).ice().count(), 0);
                (shuffled, *shuffles) = (Some(side), *shuffles + 1);
            }
            Event::Warned(side) => assert!(!duel.incoming(side).is_empty()),
            Event::HintReady(_) | Event::Won(_) => {}
        }
    }
    for (side, mut plain) in Side::ALL.into_iter().zip(plains) {
        if shuffled != Some(side) {
            plain.frozen.sort_by_key(|(cell, _)| (cell.y, cell.x));
            let real = Plain::of(duel.board(side));
            assert!(plain.cells == real.cells && plain.frozen == real.frozen && !real.is_dead());
        }
    }
}

fn ice_leaves_boards_clearable(duels: u64) {
    let styles =
        [ORDINARY, Style::Paced(40), Style::Steady(700), Style::Both(80), Style::Steady(2000)];
    let mut counts = [0; 2];
    for seed in 0..duels {
        let styles = [seed % 5, seed / 5 % 5].map(|index| styles[index as usize]);
        let mut game = Match::new(varied(seed)).unwrap();
        play_out_with(&mut game, styles, |game, call| check(game.duel_mut(), call, &mut counts));
    }
    let [frozen, shuffles] = counts;
    println!("{duels} duels: {frozen} tiles frozen, {shuffles} shuffles");
    assert!(frozen as u64 > 5 * duels && shuffles as u64 > duels / 20);
}

#[test]
fn ice_leaves_boards_clearable_in_a_few_duels() {
    ice_leaves_boards_clearable(150);
}

#[test]
#[ignore = "a long sweep"]
fn ice_leaves_boards_clearable_in_ten_thousand_duels() {
    ice_leaves_boards_clearable(10_000);
}

#[test]
fn ordinary_players_attack_a_few_times() {
    let events = (0..100).flat_map(|seed| {
        play_out(&mut Match::new(setup(seed, RIVAL_SIZE)).unwrap(), [ORDINARY; 2])
    });
    let each = events.filter(|event| matches!(event, Event::Warned(_))).count() as f64 / 200.0;
    assert!((2.0..4.0).contains(&each), "{each}");
}

#[test]
#[ignore = "a long sweep"]
fn a_slow_player_is_not_buried() {
    let cleared = |attacks| {
        let pairs = (0..1000).map(|seed| {
            let mut game = Match::new(Setup { attacks, ..setup(seed, RIVAL_SIZE) }).unwrap();
            play_out(&mut game, [Style::Paced(200), ORDINARY]);
            24 - game.duel().board(Side::One).tile_count() / 2
        });
        pairs.sum::<usize>() as f64 / 1000.0
    };
    let [iced, spared] = [true, false].map(cleared);
    println!("at half speed: {iced} pairs cleared under attack, {spared} with none");
    assert!(iced < spared && iced > 0.85 * spared);
}
