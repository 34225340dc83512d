use std::time::Duration;

use lianliankan_duel::*;
use lianliankan_rules::Dice;
use serde_json::{Value, json};

use crate::table::*;

/// A second duel against a rival, with hints, ice and a shuffle behind it. Never rewrite these.
const JSON: &str = include_str!("../fixtures/record.json");
const POSTCARD: &[u8] = include_bytes!("../fixtures/record.postcard");

#[test]
fn a_record_replays_exactly_at_any_moment() {
    for seed in 0..14 {
        let rival = (seed % 2 == 1).then_some(Rival(6));
        let styles = [Style::Both(70), if rival.is_some() { Style::Idle } else { ORDINARY }];
        let mut game = Match::new(Setup { rival, ..varied(5 * seed) }).unwrap();
        let check = |game: &Match| {
            let (json, bytes) =
                (json!(game.record()), postcard::to_allocvec(&game.record()).unwrap());
            let record: Record = serde_json::from_str(&json.to_string()).unwrap();
            assert!(bytes.len() < 600 && record == postcard::from_bytes(&bytes).unwrap());
            assert_eq!(Match::from_record(record).as_ref(), Some(game));
        };
        while game.winner().is_none() {
            game.next_duel();
            check(&game);
            play_out_with(&mut game, styles, |game, call| {
                call.make(game.duel_mut());
                if let Call::Elapse(_) = call {
                    game.duel_mut().elapse(Duration::from_nanos(7));
                }
                check(game);
            });
        }
    }
}

#[test]
fn a_saved_match_stays_the_same() {
    let record: Record = serde_json::from_str(JSON).unwrap();
    assert_eq!(serde_json::to_string(&record).unwrap(), JSON.trim());
    assert_eq!(postcard::to_allocvec(&record).unwrap(), POSTCARD);
    let mut game = Match::from_record(record).unwrap();
    assert_eq!(
        Side::ALL.map(|side| game.duel().board(side).one_line()),
        [
            "...g../..mP../.MCBK./.PK.C./.m..B./....../....../Mg....",
            "ice:c1,b5,b8/..cM../H.KP../.g..../.mM.../KP..../Hcd.../.d..j./.gj.m."
        ]
    );
    game.duel_mut().elapse(Duration::MAX);
    assert_eq!(
        (game.duel().played().as_millis(), Side::ALL.map(|it| game.wins(it))),
        (75839, [0, 2])
    );
}

#[test]
fn a_record_that_no_match_made_is_refused() {
    let good: Value = serde_json::from_str(JSON).unwrap();
    let outcome = json!({ "winner": "one", "left": 1 });
    let hint = good["moves"][0].clone();
    let faults = [
        ("/setup/width", json!(200)),
        ("/setup/rival", json!(8)),
        ("/earlier", json!([outcome, outcome])),
        ("/earlier/0/left", json!(0)),
        ("/earlier/0/left", json!(25)),
        ("/moves", json!(vec![hint; 10_000])),
        ("/moves/1/0", json!(u64::MAX)),
        ("/moves/1/1", json!("two")),
        ("/moves/1/2", json!(u16::MAX)),
        ("/moves/1/4", json!(true)),
        ("/moves/3/0", json!(0)),
        ("/clock/secs", json!(0)),
        ("/clock/secs", json!(u64::MAX)),
    ];
    for (place, value) in faults {
        let mut bad = good.clone();
        *bad.pointer_mut(place).unwrap() = value;
        assert_eq!(Match::from_record(serde_json::from_value(bad).unwrap()), None, "{place}");
    }
}

#[test]
fn a_damaged_record_is_refused_or_plays_on() {
    let (mut dice, mut opened) = (Dice::new(0), 0);
    for _ in 0..2000 {
        let mut bytes = POSTCARD.to_vec();
        bytes[dice.below(POSTCARD.len())] = dice.below(256) as u8;
        if let Some(mut game) = postcard::from_bytes(&bytes).ok().and_then(Match::from_record) {
            game.duel_mut().hint(Side::One);
            game.duel_mut().elapse(Duration::MAX);
            assert_eq!(Match::from_record(game.record()), Some(game));
            opened += 1;
        }
    }
    assert!((1..1000).contains(&opened), "{opened}");
}
