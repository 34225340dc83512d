//! Measures the save and the export of a player who has a time on every level.

use std::hint::black_box;
use std::time::{Duration, Instant};

use data_encoding::BASE64_NOPAD;
use lianliankan_career::race::BEST_RACES;
use lianliankan_career::{Career, NewGame, save, transfer};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};

fn main() {
    println!("| Level | Save | Encode | Open | Merge | Export | Import |");
    for levels in [120, 10_000] {
        let base = player(levels);
        let (mut mine, mut theirs) = (base.clone(), base.clone());
        mine.play_hint();
        win(&mut theirs, NewGame::Level(1));
        let (text, code) = (save::encode(&base), transfer::encode(base.progress()));
        println!(
            "| {levels} | {} KB | {:.2?} | {:.2?} | {:.2?} | {} characters, {:.2?} | {:.2?} |",
            text.len() / 1000,
            least(|| save::encode(&base)),
            least(|| save::decode(text.as_bytes()).unwrap()),
            least(|| mine.reconcile(&theirs, Some(&base)).unwrap()),
            code.len(),
            least(|| transfer::encode(base.progress())),
            least(|| base.progress().best_of(&transfer::decode(&code).unwrap())),
        );
    }
}

/// With random stars, marks and times of 40 to 300 s, all the best races, and the next level dealt.
fn player(levels: usize) -> Career {
    let (mut career, mut dice) = (Career::new(1), Pcg64Mcg::seed_from_u64(1));
    (0..BEST_RACES).for_each(|_| win(&mut career, NewGame::Free));
    let stars: Vec<u8> = (0..levels).map(|_| dice.random_range(1..=3)).collect();
    let feats: Vec<u8> =
        (0..levels).flat_map(|_| dice.random_range(80..600u16).to_le_bytes()).collect();
    let mut json: Value = json!(career.to_keep());
    json["progress"]["stars"] = json!(stars);
    json["progress"]["feats"] = json!(BASE64_NOPAD.encode(&feats));
    career = save::decode(save::seal(&json.to_string()).as_bytes()).unwrap();
    assert!(career.start(NewGame::Level(levels)));
    career
}

fn win(career: &mut Career, game: NewGame) {
    assert!(career.start(game));
    while let Some([first, second]) = career.round().and_then(|it| it.game().clone().hint()) {
        career.elapse(Duration::from_secs(3));
        career.try_play(first, second).unwrap();
    }
}

/// The least of many runs, which leaves out what else the machine was doing.
fn least<T>(work: impl Fn() -> T) -> Duration {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..100).map(time).min().unwrap()
}
