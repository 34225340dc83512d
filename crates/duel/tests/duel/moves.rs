use std::time::Duration;

use lianliankan_duel::*;
use lianliankan_rules::{Refusal, TileId};

use crate::table::*;

#[test]
fn both_sides_have_the_same_deal_in_every_size_either_way_round() {
    for size in SIZES.iter().flat_map(|&(long, short)| [(long, short), (short, long)]) {
        let duel = duel(setup(3, size));
        let [one, two] = Side::ALL.map(|side| duel.board(side));
        assert!(one.tiles().eq(two.tiles()) && line(one).is_some());
        assert_eq!((one.width(), one.height()), (size.0.into(), size.1.into()));
        assert_eq!((one.tile_count(), duel.next_event_in()), ((size.0 * size.1).into(), None));
    }
}

#[test]
fn a_setup_out_of_range_is_refused() {
    let good = setup(0, RIVAL_SIZE);
    let sizes = [(0, 0), (5, 5), (12, 8), (255, 255)].map(|size| setup(0, size));
    let handicaps = [4, -4, i8::MIN].map(|steps| Setup { handicap: Handicap(steps), ..good });
    let rivals = [Rival::COUNT, u8::MAX].map(|rival| Setup { rival: Some(Rival(rival)), ..good });
    for bad in sizes.into_iter().chain(handicaps).chain(rivals) {
        assert_eq!(Match::new(bad), None, "{bad:?}");
    }
}

#[test]
fn a_refusal_changes_nothing() {
    let mut duel = duel(Setup { rival: Some(Rival(0)), ..setup(0, RIVAL_SIZE) });
    let before = duel.clone();
    let [a, b] = ids(duel.board(Side::Two), duel.board(Side::Two).legal_pairs()[0]);
    assert_eq!(duel.play(Side::Two, a, b), Err(Refusal::Gone));
    assert_eq!(duel.hint(Side::Two), []);
    assert_eq!(duel.play(Side::One, a, a), Err(Refusal::Gone));
    assert_eq!(duel.play(Side::One, a, TileId(u16::MAX)), Err(Refusal::Gone));
    assert_eq!(duel, before);
}

#[test]
fn a_run_lasts_until_its_window_closes() {
    let mut duel = duel(setup(0, RIVAL_SIZE));
    burst(&mut duel, Side::One, 1);
    duel.elapse(RUN_WINDOW - MOMENT);
    assert!(matches!(burst(&mut duel, Side::One, 1)[..], [Event::Cleared { run: 2, .. }]));
    assert_eq!(Side::ALL.map(|side| duel.run(side)), [2, 0]);
    assert_eq!(duel.next_event_in(), Some(RUN_WINDOW));
    duel.elapse(RUN_WINDOW);
    assert_eq!((duel.run(Side::One), duel.next_event_in()), (0, None));
    assert!(matches!(burst(&mut duel, Side::One, 1)[..], [Event::Cleared { run: 1, .. }]));
}

#[test]
fn a_win_stops_everything() {
    let mut duel = duel(setup(0, (6, 4)));
    duel.elapse(MOMENT);
    assert_eq!(burst(&mut duel, Side::Two, 12).last(), Some(&Event::Won(Side::Two)));
    let won = duel.clone();
    let [a, b] = ids(duel.board(Side::One), duel.board(Side::One).legal_pairs()[0]);
    assert_eq!(duel.play(Side::One, a, b), Err(Refusal::Gone));
    assert_eq!((duel.hint(Side::One), duel.elapse(Duration::MAX)), (vec![], vec![]));
    assert_eq!((duel.incoming(Side::One), duel.next_event_in()), (vec![], None));
    assert_eq!((duel.played(), duel.winner()), (MOMENT, Some(Side::Two)));
    assert_eq!(duel, won);
}

#[test]
fn slicing_the_time_changes_nothing() {
    for seed in 0..24 {
        let mut whole = duel(Setup { rival: Some(Rival(seed as u8 % 8)), ..varied(seed) });
        burst(&mut whole, Side::One, ATTACK_RUN - 1);
        burst(&mut whole, Side::One, 1);
        let (mut sliced, frame) = (whole.clone(), Duration::from_nanos(16_666_667));
        let events: Vec<_> = (0..3000).flat_map(|_| sliced.elapse(frame)).collect();
        assert_eq!(whole.elapse(frame * 3000), events);
        assert_eq!(whole, sliced);
        whole.elapse(Duration::MAX);
        while let Some(time) = sliced.next_event_in() {
            sliced.elapse(time);
        }
        assert_eq!((whole.winner(), &whole), (Some(Side::Two), &sliced));
    }
}

#[test]
fn a_match_is_the_best_of_three_deals() {
    let (mut game, mut deals) = (Match::new(setup(0, (6, 4))).unwrap(), Vec::new());
    for (side, wins) in [(Side::One, [1, 0]), (Side::Two, [1, 1]), (Side::Two, [1, 2])] {
        assert!(!game.next_duel() && game.winner().is_none());
        assert!(!deals.contains(game.duel().start(side)));
        deals.push(game.duel().start(side).clone());
        burst(game.duel_mut(), side, 12);
        assert_eq!(Side::ALL.map(|side| game.wins(side)), wins);
        assert_eq!(game.next_duel(), deals.len() < 3);
    }
    assert_eq!((game.winner(), game.suggested_handicap()), (Some(Side::Two), None));
}
