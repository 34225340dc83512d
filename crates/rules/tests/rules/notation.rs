use lianliankan_rules::{Board, MAX_BOARDS, MAX_NOTATION_BYTES, NotationError, read_boards};
use plain::rng;

use crate::{any_board, board};

#[test]
fn a_board_reads_back_as_it_was_written() {
    for seed in 0..200 {
        let board = any_board(30, &mut rng(seed));
        assert_eq!(board.to_string().parse(), Ok(board));
    }
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    for text in [
        "A#\nA.\n\nz9\n9z",
        "\u{feff}A#\r\nA.\r\n\r\nz9\r\n9z\r\n",
        "A#\rA.\r\rz9\r9z\r",
        "\n\n  A#\t\nA.\u{a0}\n \n\n\u{feff}z9\n9z\n\n",
        "// 连连看\nA#\n  // inside\nA.\n\n// alone\n\nz9\n9z\n// end",
    ] {
        assert_eq!(read_boards(text), Ok(vec![board("A#/A."), board("z9/9z")]), "{text:?}");
    }
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (text, start) in [
        ("// x\nAA\nB", "line 3: ragged row: its length is 1, but the first row's is 2"),
        ("AA\r\n\r\n B?B", "line 3, column 3: unknown character '?'"),
        ("A A", "line 1, column 2: unknown character ' '"),
        ("A连", "line 1, column 2: unknown character '连'"),
        ("AA\n\nBA\nBB\n.A", "line 4: face 'B' has an odd count (3)"),
        (&".".repeat(31), "line 1: the row has 31 cells, past the limit of 30"),
        (&".\n".repeat(31), "line 31: the board has more rows than the limit of 30"),
        ("", "the text holds no board"),
        ("// only this\n", "the text holds no board"),
    ] {
        let message = read_boards(text).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
    assert_eq!("AA\n\nBB".parse::<Board>(), Err(NotationError::SecondBoard { line: 3 }));
    assert_eq!("/".parse::<Board>(), Err(NotationError::NoBoard));
}

#[test]
fn texts_past_the_limits_are_refused() {
    assert_eq!(read_boards(&" ".repeat(MAX_NOTATION_BYTES + 1)), Err(NotationError::TooLong));
    let error = NotationError::TooManyBoards { line: 2 * MAX_BOARDS + 1 };
    assert_eq!(read_boards(&".\n\n".repeat(MAX_BOARDS + 1)).err(), Some(error));
}
