use lianliankan_career::Nickname;
use lianliankan_career::race::{Race, Reply, Winner};
use lianliankan_coach::Position;
use lianliankan_levels::FreeBoard;
use lianliankan_rules::{Recipe, Shift};
use lianliankan_save::CodeError;
use lianliankan_save::link::{Link, MAX_BYTES, race_code, seal_position, seal_race};

use crate::*;

const SITE: &str = "https://a-long-enough-name.example.org/lianliankan";

fn race_in(text: &str) -> Race {
    let Ok(Link::Race(race)) = Link::find(text) else { panic!("{text}: {:?}", Link::find(text)) };
    race
}

fn first_race() -> Race {
    race_in(&text_of("races/format-1.txt"))
}

fn every_kind() -> [Link; 7] {
    let mut named = first_race();
    named.from = Nickname::new("小明 #board=1");
    named.answer = Some(Reply { to: None, winner: Winner::Tie });
    let board = "ice:b2/key:A/AA=B/CCB#".parse().unwrap();
    let (position, [short, long]) = (
        Link::Position(Position { board, shift: Shift::InX }),
        [395_200_010, 108_737_820_672].map(Link::Board),
    );
    [
        short,
        long,
        Link::Day(20_823),
        Link::Race(first_race()),
        Link::Race(named),
        Link::Puzzle(61),
        position,
    ]
}

#[test]
fn races_of_format_1_replay_the_same_boards() {
    let watch = |link: &str| {
        let race = race_in(link);
        assert!(link.ends_with(&race_code(&race)));
        let (mut replay, mut boards, mut shuffles) =
            (race.replay(race.check().unwrap()), String::new(), 0);
        while replay.round.is_open() {
            match replay.round.game.board().is_dead() {
                true => {
                    shuffles += usize::from(replay.shuffle(replay.round.game.arrange().unwrap()))
                }
                false => drop(replay.play().unwrap()),
            }
            boards += &replay.round.game.board().one_line();
        }
        (race.pairs(), race.time().as_millis(), shuffles, crc32fast::hash(boards.as_bytes()))
    };
    // A Daily, a plain board, and a shape with ice and gates.
    let pinned = [
        (38, 101_500, 2, 3_836_428_658),
        (46, 138_400, 1, 2_651_437_107),
        (32, 95_400, 1, 3_694_049_702),
    ];
    assert_eq!(Vec::from_iter(text_of("races/format-1.txt").lines().map(watch)), pinned);
}

#[test]
fn every_link_is_found_in_whatever_a_chat_app_made_of_it() {
    for link in every_kind() {
        let text = link.text();
        let (head, tail) = text.split_at(text.len() - 2);
        for text in [
            format!("\u{feff}Beat my 2:10! {SITE}#{text}. Zzz\r\n"),
            format!("lianliankan://open#{}", text.to_uppercase()),
            format!(
                "https://out.example/?to=https%3A%2F%2Fexample.org%23{}&from=chat",
                text.replace('=', "%3D")
            ),
            format!("#{head}%0A \u{200b}{}", tail.to_lowercase()),
            format!("[see this…]({SITE}#{text})"),
            format!("来比一比：「{}」", full_width(&text)),
            format!("{SITE}#{text}\n10:42"),
            format!("{SITE}#{text} 3 tries!"),
            format!("I beat daily=1 puzzle=9! (2–1)\n{SITE}#{text}"),
        ] {
            assert_eq!(Link::find(&text).as_ref(), Ok(&link), "{text}");
        }
    }
}

#[test]
fn digits_after_a_board_s_link_do_not_lengthen_its_number() {
    assert_eq!(Link::find("#board=108737820 672 points"), Ok(Link::Board(108_737_820)));
}

#[test]
fn a_board_s_number_is_found_among_other_numbers() {
    for text in [
        "Beat 2:10! No. 395 200 010",
        "３９５ ２００ ０１０",
        "395-200-010",
        "on 25.12.2026: 395\u{a0}200\u{a0}010 in 95 s",
    ] {
        assert_eq!(Link::find(text), Ok(Link::Board(395_200_010)), "{text}");
    }
}

#[test]
fn a_named_race_on_8x12_is_under_300_characters() {
    let mut career = Career::new(1);
    career
        .deal_and_start(NewGame::Numbered(FreeBoard { size: 5, ..FreeBoard::default() }.number()));
    finish(&mut career, 10);
    career.nickname = Nickname::new("Twelve_chars");
    let link = Link::Race(career.race_to_send(career.round().unwrap().source).unwrap());
    assert!(SITE.len() + link.text().len() < 300);
}

#[test]
fn any_cut_or_changed_letter_of_a_code_is_damage() {
    for text in
        every_kind().map(|link| link.text()).into_iter().filter(|text| text.contains("LLKX"))
    {
        for at in text.find("LLKX").unwrap() + 9..text.len() {
            let (head, tail) = (&text[..at], &text[at + 1..]);
            let other = if text[at..].starts_with('0') { '1' } else { '0' };
            for text in [head.into(), format!("{head}{tail}"), format!("{head}{other}{tail}")] {
                assert_eq!(Link::find(&text), Err(CodeError::Damaged), "{text}");
            }
        }
    }
}

#[test]
fn each_refusal_has_its_reason() {
    let wide = Recipe::new(20, 12).deal(1).unwrap().board.one_line();
    let positions =
        ["none ..", "none AB", "sideways AA", &format!("none {wide}"), &"A".repeat(1 << 20)];
    let damaged = ["#race=", "#board=12", "#daily=2027-02-30", "#puzzle=0", "#puzzle=99999999999"]
        .map(String::from);
    for text in damaged.into_iter().chain(positions.map(|it| seal_position(it.as_bytes()))) {
        assert_eq!(Link::find(&text), Err(CodeError::Damaged), "{text}");
    }
    assert_eq!(
        ["", "Zzz 2:10"].map(Link::find),
        [Err(CodeError::NotFound), Err(CodeError::NotFound)]
    );
    assert_eq!(Link::find(&seal_race(3, b"later")), Err(CodeError::Newer(3)));
    assert_eq!(Link::find(&" ".repeat(MAX_BYTES + 1)), Err(CodeError::TooLarge(MAX_BYTES)));
}

#[test]
fn a_right_checksum_does_not_excuse_an_illegal_race() {
    let bytes = first_race().bytes().to_vec();
    let flipped = |at: usize| [&bytes[..at], &[bytes[at] ^ 0x80], &bytes[at + 1..]].concat();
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
        let found = Link::find(&seal_race(1, &bytes));
        assert!(!matches!(found, Ok(Link::Race(race)) if race.check().is_some()), "{fault}");
    }
}
