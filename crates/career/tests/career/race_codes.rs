//! A race's code: what it holds, how long it is, and what is refused.

use std::time::Duration;

use data_encoding::BASE32_DNSSEC;
use lianliankan_career::race::{MAX_BYTES, Race, RaceError, Step, VERSION, seal};
use lianliankan_career::{Career, NewGame, transfer};
use lianliankan_levels::{FreeBoard, FreePlay};
use lianliankan_rules::Shift;

use crate::free_play::icy;
use crate::{TODAY, current, finish, play_at_random};

/// Never rewritten: players keep these links.
const FORMAT_1: &str = include_str!("../races/format-1.txt");
const SITE: &str = "https://a-long-enough-name.example.org/lianliankan";

/// A win by random moves, with how many dead ends it had.
fn won(game: NewGame, seed: u64, seconds: u64) -> (Career, usize) {
    let mut career = Career::new(seed);
    assert!(career.start(game));
    let shuffles = play_at_random(&mut career, seed, seconds);
    (career, shuffles)
}

/// Of a ghost's game: its shuffles, and a checksum of every board.
fn watched(race: Race) -> (usize, u32) {
    let mut career = Career::new(0);
    let game = career.invite(race, TODAY);
    career.start(game);
    finish(&mut career, 0);
    let (mut replay, mut boards, mut shuffles) = (current(&career).replay().unwrap(), vec![], 0);
    while let Some(step) = replay.step() {
        shuffles += usize::from(matches!(step, Step::Shuffled));
        boards.push(replay.round().game().board().one_line());
    }
    assert!(replay.round().game().board().is_cleared());
    (shuffles, crc32fast::hash(boards.concat().as_bytes()))
}

fn first_code() -> String {
    Race::find(FORMAT_1).unwrap().code()
}

/// What lies between the first code's version and its checksum.
fn first_bytes() -> Vec<u8> {
    let code = first_code();
    let bytes = BASE32_DNSSEC.decode(&code.as_bytes()[8..code.len() - 1]).unwrap();
    bytes[1..bytes.len() - 4].into()
}

#[test]
fn links_of_format_1_replay_the_same_boards() {
    let read = |link: &str| {
        let race = Race::find(link).unwrap();
        assert!(link.ends_with(&race.code()));
        (race.pairs(), race.time().as_millis(), watched(race))
    };
    // A Daily, a plain board, and a shape with ice and gates. Each ghost met a dead end.
    let pinned = [
        (38, 101_500, (2, 3_836_428_658)),
        (46, 138_400, (1, 2_651_437_107)),
        (32, 95_400, (1, 3_694_049_702)),
    ];
    assert_eq!(Vec::from_iter(FORMAT_1.lines().map(read)), pinned);
}

#[test]
fn a_friend_s_copy_has_the_same_moves_and_shuffles() {
    let mut dead_ends = 0;
    for (seed, shift) in (0..).zip(Shift::ALL) {
        let mut board = icy(2, seed);
        (board.shift, board.ice) = (shift, seed as usize % 3);
        for game in [NewGame::Numbered(board), NewGame::Day(TODAY - seed as i32)] {
            let (career, shuffles) =
                (0..4).map(|seed| won(game, seed, 4)).max_by_key(|it| it.1).unwrap();
            let race = current(&career).race().unwrap();
            assert_eq!(Race::find(&race.code()).as_ref(), Ok(&race));
            assert_eq!(race.source(), current(&career).source());
            assert!(current(&career).clock().played() - race.time() < Duration::from_millis(100));
            assert_eq!(watched(race).0, shuffles);
            dead_ends += shuffles;
        }
    }
    assert!(dead_ends >= 10, "{dead_ends}");
}

#[test]
fn a_link_for_8x12_is_under_300_characters() {
    for (copies, seconds, ice) in [(1, 3, 0), (1, 10, 0), (1, 10, 2), (0, 90, 0), (3, 90, 0)] {
        let mut board = FreeBoard::from(FreePlay { size: 5, copies, ..FreePlay::default() });
        board.ice = ice;
        let (career, _) = won(NewGame::Numbered(board), 1, seconds);
        let race = current(&career).race().unwrap();
        let link = format!("{SITE}#race={}", race.code());
        let copies = FreePlay::COPIES[copies];
        println!("{copies} copies, ice {ice}, {:?}: {} characters", race.time(), link.len());
        assert!(link.len() < 300 && race.code().bytes().all(|it| it.is_ascii_alphanumeric()));
    }
}

#[test]
fn a_code_is_found_in_whatever_a_chat_app_made_of_it() {
    let code = first_code();
    let (head, tail) = code.split_at(40);
    let wide: String = code.chars().filter_map(|it| char::from_u32(it as u32 + 0xfee0)).collect();
    for text in [
        format!("\u{feff}Beat me! {SITE}#race={code}. Zzz\r\n"),
        format!("https://out.example/?to=https%3A%2F%2Fexample.org%23race%3D{code}&from=chat"),
        format!("> {head}-\r\n> \u{200b}{}", tail.to_lowercase()),
        format!("[{head}…]({SITE}#race={code})"),
        format!("来比一比：「{wide}」"),
    ] {
        assert_eq!(Race::find(&text).map(|race| race.code()).as_ref(), Ok(&code), "{text}");
    }
}

#[test]
fn any_cut_or_changed_letter_is_damage() {
    let code = first_code();
    for at in "LLKXRACE".len()..code.len() {
        let (head, tail) = (&code[..at], &code[at + 1..]);
        let other = if code[at..].starts_with('0') { '1' } else { '0' };
        for text in [head.into(), format!("{head}{tail}"), format!("{head}{other}{tail}")] {
            assert_eq!(Race::find(&text), Err(RaceError::Damaged), "{text}");
        }
    }
}

#[test]
fn each_refusal_has_its_reason() {
    for text in ["", "Zzz", "#race=", &transfer::encode(Career::new(1).progress())] {
        assert_eq!(Race::find(text), Err(RaceError::NotFound));
    }
    assert_eq!(Race::find(&seal(VERSION + 1, b"later")), Err(RaceError::Newer(VERSION + 1)));
    let full = first_code() + &" ".repeat(MAX_BYTES - first_code().len());
    assert!(Race::find(&full).is_ok());
    assert_eq!(Race::find(&(full + " ")), Err(RaceError::TooLarge));
}

#[test]
fn a_right_checksum_does_not_excuse_an_illegal_game() {
    let bytes = first_bytes();
    assert!(Race::find(&seal(VERSION, &bytes)).is_ok());
    let flipped = |at: usize| {
        let mut bytes = bytes.clone();
        bytes[at] ^= 0x80;
        bytes
    };
    for (fault, bytes) in [
        ("nothing", vec![]),
        ("no moves", [&bytes[..5], &[bytes[5] & 0x80 | 0x40]].concat()),
        ("the last moves missing", bytes[..bytes.len() - 2].into()),
        ("more after the last move", [&bytes[..], &[0]].concat()),
        ("no such number", flipped(0)),
        ("a day past the calendar", flipped(2)),
        ("another day's board", flipped(5)),
        ("another move", flipped(bytes.len() - 20)),
        ("a count with no end", [&bytes[..5], &[0; 99]].concat()),
    ] {
        assert_eq!(Race::find(&seal(VERSION, &bytes)), Err(RaceError::Illegal), "{fault}");
    }
}
