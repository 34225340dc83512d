use std::str::FromStr;

use lianliankan_rules::{Board, Cell, read_boards};
use plain::rng;

use super::{EXAMPLE, any_board};
use crate::board;

#[test]
fn a_board_reads_back_from_either_form() {
    for seed in 0..200 {
        let board = any_board(30, &mut rng(seed));
        assert_eq!(read_boards(&board.to_string()), Ok(vec![board.clone()]));
        assert_eq!(board.one_line().parse(), Ok(board));
    }
    assert_eq!(board(EXAMPLE).to_string(), "ice: b2\nkey: A\nAA=B\nCCB.");
    assert_eq!(board("ice: b1 a1/AA").one_line(), "ice:a1,b1/AA");
    assert_ne!(board("ice:a1/AA"), board("AA"));
    assert_ne!(board("key:A/AA=BB"), board("key:B/AA=BB"));
}

#[test]
fn columns_after_z_are_aa_to_ad() {
    let wide = board(&format!("ice: z1 aa1 ad1/{}", "A".repeat(30)));
    assert!(wide.ice().eq([25, 26, 29].map(|x| Cell::new(x, 0))));
}

#[test]
fn the_way_the_lines_are_written_changes_nothing() {
    for text in [
        "\u{feff}ice: b2\r\nkey: A\r\nAA=B\r\nCCB.\r\n\r\nAA",
        "  key :A \n// a comment\nice:\tb2, b2\nice:\nAA=B\nCCB.\n\nkey: A\nAA",
    ] {
        assert_eq!(read_boards(text), Ok(vec![board(EXAMPLE), board("AA")]), "{text:?}");
    }
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (text, start) in [
        ("// x\nice: a1 c1\nAA.", "line 2: there is ice on c1, which has no tile"),
        ("ice: a1\nice: c1\nAA#", "line 2: there is ice on c1"),
        ("ice: a2\nAA", "line 1: there is ice on a2"),
        ("key: A\nice: b1\nA=A", "line 2: there is ice on b1"),
        ("AA\n.=", "line 2: there is a gate but no key"),
        ("key: A\nA=A\n\nA=A", "line 4: there is a gate but no key"),
        ("key: B\nA=A", "line 1: the key 'B' has 0 tiles"),
        ("key: A\nAA=AA", "line 1: the key 'A' has 4 tiles"),
        ("ice: c1\nkey: A\nA=A", "line 2: the key 'A' needs two unfrozen tiles, but c1 is frozen"),
        ("key: AB\nA=A", "line 1: a key is one face"),
        ("key:\nA=A", "line 1: a key is one face"),
        ("key: A\nkey: A\nA=A", "line 2: a second key"),
        ("AA\nice: a1", "line 2: `ice:` and `key:` go above"),
        ("ice: a1\n\nAA", "line 1: `ice:` and `key:` go above"),
        ("fire: a1\nAA", "line 1, column 5: unknown character ':'"),
    ] {
        let message = read_boards(text).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
    for name in ["a", "1", "a0", "a31", "ae1", "ba1", "a1x", "a999", "连1", "a-1"] {
        let message = Board::from_str(&format!("ice: {name}/AA")).unwrap_err().to_string();
        assert!(message.starts_with(&format!("line 1: {name:?} is not a cell")), "{message}");
    }
    let long = Board::from_str(&format!("ice: {}/AA", "x".repeat(9999))).unwrap_err();
    assert!(long.to_string().len() < 100);
}
