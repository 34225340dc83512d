//! Export and import.

use std::time::Duration;

use data_encoding::BASE64_NOPAD;
use lianliankan_career::transfer::{ImportError, MAX_BYTES, VERSION, decode, encode, seal};
use lianliankan_career::{Career, Mode, NewGame, Progress, RunEnd};
use lianliankan_levels::classic::{self, Pace};
use lianliankan_levels::{FreePlay, journey};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Map, Value, json};

use crate::{TODAY, play, reopened, small, win};

/// Never rewritten: players keep these messages.
const FORMAT_1: &str = include_str!("../exports/format-1.txt");
const FORMAT_2: &str = include_str!("../exports/format-2.txt");

/// Someone with all records set at random, who opened the Daily on a share of so many days.
fn player(dice: &mut Pcg64Mcg, levels: usize, days: i32, share: f64) -> Progress {
    let time = |dice: &mut Pcg64Mcg| {
        Duration::from_nanos(dice.random_range(10_000_000_000..900_000_000_000))
    };
    let seen: Vec<i32> = (TODAY - days..TODAY).filter(|_| dice.random_bool(share)).collect();
    let stars = seen.iter().map(|day| (day.to_string(), dice.random_range(0..=3)));
    let won: Map<_, _> = stars.filter(|it| it.1 > 0).map(|(day, it)| (day, it.into())).collect();
    let [relaxed, runs, fast] = Pace::ALL.map(|_| {
        let mut runs: Vec<Value> = (0..5)
            .map(|_| {
                let (score, stages) =
                    (dice.random_range(1..40_000), dice.random_range(0..=classic::STAGES));
                json!({ "score": score, "stages_cleared": stages, "time": time(dice) })
            })
            .collect();
        runs.sort_by_key(|run| std::cmp::Reverse(run["score"].as_u64()));
        runs
    });
    let tallies = Map::from_iter(["journey", "classic", "daily", "free"].map(|mode| {
        let mut counts = [(); 4].map(|()| dice.random_range(1..5_000));
        counts.sort_unstable();
        let [streak, best, wins, games] = counts;
        (
            mode.into(),
            json!({ "games": games, "wins": wins, "streak": streak, "best_streak": best }),
        )
    }));
    let free_times: Map<_, _> =
        (0..FreePlay::SIZES.len()).map(|size| (size.to_string(), json!(time(dice)))).collect();
    let stars: Vec<u8> = (0..levels).map(|_| dice.random_range(1..=3)).collect();
    let feats = (0..levels).flat_map(|_| dice.random_range(80..600u16).to_le_bytes());
    let feats = BASE64_NOPAD.encode(&Vec::from_iter(feats));
    let json = json!({
        "feats": feats, "other_runs": { "relaxed": relaxed, "fast": fast },
        "stars": stars, "days_seen": seen, "days_won": won, "runs": runs, "tallies": tallies,
        "daily_time": time(dice), "free_times": free_times,
    });
    serde_json::from_value(json).unwrap()
}

fn anyone(dice: &mut Pcg64Mcg) -> Progress {
    let (levels, days) = (dice.random_range(0..=journey::LEVELS), dice.random_range(0..200));
    let share = dice.random();
    player(dice, levels, days, share)
}

fn played() -> Career {
    let mut career = Career::new(3);
    win(&mut career, NewGame::Level(1), 1);
    win(&mut career, NewGame::Level(2), 1);
    win(&mut career, small(1), 2);
    win(&mut career, NewGame::Day(TODAY - 1), 3);
    career.start(NewGame::Day(TODAY));
    career.start(NewGame::Run);
    play(&mut career, 3, 1);
    career.start(NewGame::Run);
    career
}

#[test]
fn a_new_device_gets_all_the_progress_and_goes_on_from_there() {
    let (old, mut new) = (played(), Career::new(9));
    new.import(&decode(&encode(old.progress())).unwrap());
    assert_eq!(new.progress(), old.progress());
    assert_eq!(new.last_open_round(), None);
    assert!(new.aid_for(NewGame::Day(TODAY)).is_some());
    assert_eq!(reopened(&new), new);
    assert!(new.start(NewGame::Level(3)));
}

#[test]
fn games_with_moves_and_settings_stay() {
    let mut career = Career::new(9);
    career.settings.music = true;
    play(&mut career, 1, 1);
    let before = career.clone();
    career.import(played().progress());
    assert_eq!((career.round(), career.preferences()), (before.round(), before.preferences()));
}

#[test]
fn a_message_of_format_1_opens() {
    let progress = decode(FORMAT_1).unwrap();
    assert_eq!((progress.next_level(), progress.total_stars()), (3, 6));
    assert_eq!([TODAY - 1, TODAY].map(|day| progress.day_stars(day)), [3, 0]);
    let [run] = progress.runs() else { panic!("{:?}", progress.runs()) };
    assert_eq!((run.score, run.time.as_secs(), progress.run_end(run)), (60, 2, RunEnd::GivenUp));
    let wins = [Mode::Journey, Mode::Classic, Mode::Daily, Mode::Free];
    assert_eq!(wins.map(|mode| progress.tally(mode).wins), [2, 0, 1, 1]);
    assert_eq!(Vec::from_iter(progress.free_times()), [((4, 6), Duration::from_secs(23))]);
    assert!(progress.daily_time().is_some());
}

#[test]
fn a_message_of_format_2_opens() {
    let progress = decode(FORMAT_2).unwrap();
    assert_eq!((progress.next_level(), progress.total_stars()), (13, 6));
    assert_eq!([1, 2, 12].map(|level| progress.is_flawless(level)), [true, false, true]);
    assert_eq!(progress.level_time(12), Some(Duration::from_secs(65)));
    let [run] = progress.runs_at(Pace::Fast) else { panic!("{progress:?}") };
    assert_eq!((run.score, progress.run_end(run)), (60, RunEnd::GivenUp));
    assert_eq!(Pace::ALL.map(|pace| progress.tally_at(pace).games), [0, 0, 1]);
}

#[test]
fn a_veteran_fits_in_a_chat_message() {
    let dice = &mut Pcg64Mcg::seed_from_u64(1);
    let mut length = |years: i32, share| {
        let length = encode(&player(dice, journey::LEVELS, years * 365, share)).len();
        println!("{years} years, {share} of the days: {length} characters");
        length
    };
    for (years, share) in [(0, 1.0), (1, 1.0), (1, 0.5), (5, 1.0), (5, 0.5)] {
        assert!(length(years, share) < 2_400);
    }
    assert!(length(100, 1.0) < MAX_BYTES / 4);
}

#[test]
fn the_better_of_each_record_is_kept_and_a_second_import_adds_nothing() {
    let dice = &mut Pcg64Mcg::seed_from_u64(2);
    for _ in 0..100 {
        let [mine, theirs] = [anyone(dice), anyone(dice)];
        assert_eq!(decode(&encode(&theirs)).as_ref(), Ok(&theirs));
        let best = mine.best_of(&theirs);
        let greater = |of: &dyn Fn(&Progress) -> u32| {
            assert_eq!(of(&best), of(&mine).max(of(&theirs)));
        };
        (1..=journey::LEVELS).for_each(|level| greater(&|it| it.stars(level).into()));
        (TODAY - 200..TODAY).for_each(|day| greater(&|it| it.day_stars(day).into()));
        for pace in Pace::ALL {
            greater(&|it| it.runs_at(pace)[0].score);
        }
        for level in 1..=journey::LEVELS {
            greater(&|it| it.is_flawless(level).into());
            let times = [&mine, &theirs].into_iter().filter_map(|it| it.level_time(level));
            assert_eq!(best.level_time(level), times.min());
        }
        for mode in [Mode::Journey, Mode::Classic, Mode::Daily, Mode::Free] {
            greater(&|it| it.tally(mode).games);
            greater(&|it| it.tally(mode).wins);
            greater(&|it| it.tally(mode).best_streak);
        }
        assert_eq!(best.daily_time(), mine.daily_time().min(theirs.daily_time()));
        let times = mine.free_times().zip(theirs.free_times()).map(|(a, b)| a.min(b));
        assert!(best.free_times().eq(times));
        for again in [&mine, &theirs, &best] {
            assert_eq!(best.best_of(again), best);
        }
    }
}

#[test]
fn an_old_message_does_not_mend_a_broken_streak() {
    let mut career = played();
    let old = career.progress().clone();
    career.start(small(2));
    while career.hint().is_some() {}
    assert_eq!([&old, career.progress()].map(|it| it.tally(Mode::Free).streak), [1, 0]);
    assert_eq!(&career.progress().best_of(&old), career.progress());
    assert_eq!(old.best_of(career.progress()).tally(Mode::Free).streak, 0);
}

#[test]
fn a_message_survives_chat_apps_and_editors() {
    const BREAKS: [&str; 12] = [
        "\n", "\r\n", "\r", "\n> > ", "-\n", "=\r\n", " ", "\u{a0}", "\u{200b}", "\u{ad}",
        "\u{2060}", "\u{200e}",
    ];
    const FRAMES: [(&str, &str); 8] = [
        ("\u{feff}", "\r\n"),
        ("“", "”…"),
        ("```text\n", "\n```"),
        ("**_", "_**"),
        ("[12:30] Me: I'll keep this", "2 replies"),
        ("我的进度：「", "」🀄"),
        ("It got cut, LLKXSTART04AB, so again: ", " (up to LLKXEND)"),
        ("<p>", "</p>"),
    ];
    let wide = |it: char| match it.is_ascii_graphic() {
        true => char::from_u32(u32::from(it) + 0xfee0).unwrap(),
        false => it,
    };
    let dice = &mut Pcg64Mcg::seed_from_u64(3);
    for _ in 0..300 {
        let progress = anyone(dice);
        let mut text = encode(&progress);
        for _ in 0..dice.random_range(1..5) {
            text = match dice.random_range(0..6) {
                0 => text.to_lowercase(),
                1 => text.chars().map(wide).collect(),
                2 | 3 => {
                    let letters: Vec<char> = text.chars().collect();
                    let lines = letters.chunks(dice.random_range(4..80)).map(String::from_iter);
                    lines.collect::<Vec<_>>().join(BREAKS.choose(dice).unwrap())
                }
                _ => {
                    let (before, after) = FRAMES.choose(dice).unwrap();
                    format!("{before}{text}{after}")
                }
            };
        }
        assert_eq!(decode(&text), Ok(progress), "{text}");
    }
}

#[test]
fn any_cut_or_changed_letter_is_damage() {
    let code = encode(played().progress());
    for at in 0..code.len() {
        let (head, tail) = (&code[..at], &code[at + 1..]);
        for letter in
            ["", "0", "V", "Z", "00"].into_iter().filter(|it| !it.starts_with(&code[at..=at]))
        {
            assert_eq!(decode(&format!("{head}{letter}{tail}")), Err(ImportError::Damaged), "{at}");
        }
        for (part, mark) in [(head, "LLKXSTART"), (tail, "LLKXEND")] {
            let why =
                if part.contains(mark) { ImportError::Damaged } else { ImportError::NotFound };
            assert_eq!(decode(part), Err(why), "{part}");
        }
    }
}

#[test]
fn each_refusal_has_its_reason() {
    for text in ["", "I'll keep starting over", "连连看", "lianliankan-save 2 00000000\n{}"] {
        assert_eq!(decode(text), Err(ImportError::NotFound));
    }
    assert_eq!(decode(&seal(VERSION + 1, b"anything")), Err(ImportError::Newer(VERSION + 1)));
    assert_eq!(decode(&seal(0, &[0; 7])), Err(ImportError::Damaged));

    let full = FORMAT_1.to_owned() + &" ".repeat(MAX_BYTES - FORMAT_1.len());
    assert!(decode(&full).is_ok());
    assert_eq!(decode(&(full + " ")), Err(ImportError::TooLarge));
    let swells = seal(VERSION, &vec![0; 8 * MAX_BYTES]);
    assert!(swells.len() < MAX_BYTES);
    assert_eq!(decode(&swells), Err(ImportError::TooLarge));
}

#[test]
fn a_right_checksum_does_not_excuse_a_broken_rule() {
    assert_eq!(decode(&seal(1, &[0; 7])), Ok(Progress::default()));
    let many_runs = [&[0, 0, 0, 6][..], &[1; 30], &[0; 3]].concat();
    for (fault, packed) in [
        ("too short", &[0; 6][..]),
        ("too long", &[0; 8]),
        ("no stars", &[1, 0, 0, 0, 0, 0, 0, 0]),
        ("four stars", &[1, 4, 0, 0, 0, 0, 0, 0]),
        ("a day with no entry", &[0, 1, 2, 0, 0, 0, 0, 0]),
        ("a day with four stars", &[0, 1, 2, 1, 4, 0, 0, 0, 0]),
        ("six runs", &many_runs),
        ("nine stages", &[0, 0, 0, 1, 1, 9, 1, 1, 1, 0, 0, 0]),
        ("no such size", &[0, 0, 0, 0, 0, 0, 1, 99, 1, 1]),
        ("a list longer than memory", &[0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f, 1]),
    ] {
        assert_eq!(decode(&seal(1, packed)), Err(ImportError::Damaged), "{fault}");
    }
    let after_one_level =
        |more: &[u8]| decode(&seal(2, &[&[1, 3, 0, 0, 0, 0, 0, 0], more].concat()));
    assert!(after_one_level(&[1, 9, 0]).unwrap().is_flawless(1));
    for (fault, more) in [
        ("nothing more", &[][..]),
        ("a time on a level that is not cleared", &[2, 9, 9, 0]),
        ("a mark with no time", &[1, 1, 0]),
        ("no such pace", &[0, 1, 3, 1, 1, 1, 1, 1]),
    ] {
        assert_eq!(after_one_level(more), Err(ImportError::Damaged), "{fault}");
    }
}
