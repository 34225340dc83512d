use lianliankan_career::{Export, Stars};
use lianliankan_levels::journey::DRAWN_LEVELS;
use lianliankan_rules::Dice;
use lianliankan_save::CodeError;
use lianliankan_save::export::{CHAT_MESSAGE, FORMAT, MAX_BYTES, decode, encode, seal};

use crate::*;

/// With stars and times at random.
fn player(levels: usize, days: i32) -> Career {
    let (mut career, mut dice) = (Career::default(), Dice::new(1));
    let mut stars = || Stars { count: 1 + dice.below(3) as u8, crown: false };
    career.progress.levels.extend((0..levels).map(|_| stars()));
    career.progress.days.extend((20_000..20_000 + days).map(|day| (day, stars())));
    career
        .progress
        .level_times
        .extend((1..=levels).map(|it| (it, Duration::from_secs(40 + dice.below(260) as u64))));
    career
}

#[test]
fn an_export_carries_everything() {
    let mut career = veteran();
    career.nickname = lianliankan_career::Nickname::new("小明");
    career.start_match((6, 6));
    career.progress.puzzles.keep_mistake(7, lianliankan_puzzles::puzzle(3).unwrap().deal);
    assert!(!career.progress.races.is_empty());
    assert_eq!(decode(&encode(&career)), Ok(Export::from(career)));
}

#[test]
fn the_drawn_levels_and_five_years_of_dailies_fit_in_a_chat_message() {
    let length = encode(&player(DRAWN_LEVELS, 5 * 365)).len();
    assert!(length <= CHAT_MESSAGE && CHAT_MESSAGE == 1_800, "{length}");
}

#[test]
fn a_hundred_thousand_levels_and_a_lifetime_of_dailies_can_still_be_read() {
    let career = player(100_000, 100 * 365);
    assert_eq!(decode(&encode(&career)).unwrap().progress, career.progress);
}

#[test]
fn a_message_survives_chat_apps_and_editors() {
    let career = player(20, 9);
    let code = encode(&career);
    let breaks =
        ["\n", "\r\n", "\n> > ", "-\n", "=\r\n", " ", "\u{a0}", "\u{200b}", "\u{ad}", "\u{200e}"];
    let frames = [
        ("\u{feff}", "\r\n"),
        ("```text\n", "\n```"),
        ("我的进度：「", "」🀄"),
        ("It got cut, LLKXSTART04AB, so: ", " (up to LLKXEND)"),
    ];
    for (width, gap) in (4..).zip(breaks) {
        let broken =
            Vec::from_iter(code.as_bytes().chunks(width).map(|it| str::from_utf8(it).unwrap()))
                .join(gap);
        for text in frames.map(|(before, after)| format!("{before}{broken}{after}")) {
            for text in [text.to_lowercase(), full_width(&text), text] {
                assert_eq!(decode(&text).unwrap().progress, career.progress, "{text}");
            }
        }
    }
}

#[test]
fn any_cut_or_changed_letter_is_damage() {
    let code = encode(&player(3, 1));
    for at in 0..code.len() {
        let (head, tail) = (&code[..at], &code[at + 1..]);
        for letter in
            ["", "0", "V", "Z", "00"].into_iter().filter(|it| !it.starts_with(&code[at..=at]))
        {
            assert_eq!(decode(&format!("{head}{letter}{tail}")), Err(CodeError::Damaged), "{at}");
        }
    }
}

#[test]
fn each_refusal_has_its_reason() {
    for text in ["", "I'll keep starting over", "连连看", "lianliankan-save 2 00000000\n{}"] {
        assert_eq!(decode(text), Err(CodeError::NotFound));
    }
    assert_eq!(decode(&seal(FORMAT + 1, b"anything")), Err(CodeError::Newer(FORMAT + 1)));
    for text in [" ".repeat(MAX_BYTES + 1), seal(FORMAT, &vec![0; 8 * MAX_BYTES])] {
        assert_eq!(decode(&text), Err(CodeError::TooLarge(MAX_BYTES)));
    }
}

#[test]
fn a_right_checksum_does_not_excuse_a_broken_rule() {
    assert_eq!(decode(&seal(1, &[0; 7])), Ok(Export::default()));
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
        assert_eq!(decode(&seal(1, packed)), Err(CodeError::Damaged), "{fault}");
    }
}
