//! Runs the real binary.

use std::{
    io::{Read, Seek, Write},
    process::{Command, Output, Stdio},
};

use lianliankan_rules::{Board, Line, MAX_NOTATION_BYTES, Shift};
use serde_json::{Value, from_value, json};

fn llk(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_llk"));
    command.args(arguments.split_whitespace());
    command
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    llk(arguments).stdin(file).output().unwrap()
}

fn text(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let Output { status, stdout, stderr } = run(arguments, input);
    assert_eq!(String::from_utf8_lossy(&stderr), "", "off a terminal there is no progress bar");
    assert!(status.success());
    String::from_utf8(stdout).unwrap()
}

fn objects(arguments: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    let text = text(&format!("{arguments} --json"), input);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
fn refuses(arguments: &str, input: impl AsRef<[u8]>, cause: &str) {
    let Output { status, stdout, stderr } = run(arguments, input);
    let message = String::from_utf8(stderr).unwrap();
    assert!(message.contains(cause), "{message}");
    assert_eq!((status.code(), stdout.len()), (Some(2), 0));
}

fn line(object: &Value) -> Line {
    from_value(object["line"].clone()).unwrap()
}

/// The object's board, which its line must clear.
fn proved(object: &Value, shift: Shift) -> Board {
    let rows: Vec<String> = from_value(object["board"].clone()).unwrap();
    let ice: Vec<[u8; 2]> = from_value(object["ice"].clone()).unwrap_or_default();
    let ice = ice.iter().map(|[x, y]| format!("ice:{}{}", char::from(b'a' + x), y + 1));
    let key = object["key"].as_str().map(|key| format!("key:{key}"));
    let board: Board = ice.chain(key).chain(rows).collect::<Vec<_>>().join("/").parse().unwrap();
    assert!(board.is_cleared_by(&line(object), shift));
    board
}

#[test]
fn moves_lists_each_pair_with_its_path() {
    let moves = json!([{"path": [[0, 0], [0, -1], [2, -1], [2, 0]]}, {"path": [[0, 1], [1, 1]]}]);
    let expected = [json!({"moves": moves}), json!({"moves": []})];
    assert_eq!(objects("moves", "A#A\nBB.\n\nAB\nBA"), expected);
    assert_eq!(text("moves", "A.\n#A"), "A.\n#A\n// moves: 1\n// [0,0]-[1,0]-[1,1]\n");
}

#[test]
fn solve_gives_each_verdict() {
    let board = "AB\nBA\nCC";
    assert_eq!(objects("solve", board), [json!({"verdict": "lost", "line": []})]);
    assert_eq!(objects("solve --nodes 0", board), [json!({"verdict": "unknown", "line": []})]);
    let solved = &objects("solve --shift shear-y", board)[0];
    assert_eq!(solved["verdict"], "clearable");
    assert!(board.parse::<Board>().unwrap().is_cleared_by(&line(solved), Shift::ShearY));
    assert_eq!(text("solve", "AA"), "AA\n// verdict: clearable\n// line: [0,0]-[1,0]\n");
}

#[test]
fn autoplay_shuffles_only_at_dead_ends() {
    let games = objects("autoplay", "AA\n\nAB\nBA\n\nAB\nBA\nCC\n\n.#");
    let summary: Vec<_> = games.iter().map(|g| (line(g).len(), g["shuffles"].clone())).collect();
    assert_eq!(summary, [(1, json!(0)), (2, json!(1)), (3, json!(1)), (0, json!(0))]);
}

#[test]
fn shuffle_is_proved_and_seeded() {
    let shuffle = |seed| {
        let arguments = format!("shuffle --shift down --seed {seed}");
        proved(&objects(&arguments, "ABCD\nBADC\nC##B\nDCBD\nA..A")[0], Shift::Down)
    };
    assert_eq!(shuffle(1), shuffle(1));
    assert_ne!(shuffle(1), shuffle(2));
}

#[test]
fn deal_takes_one_seed_after_another() {
    let arguments = "deal --size 7x5 --shift in --copies 6 --stones 3";
    let deals = objects(&format!("{arguments} --count 3 --seed {}", u64::MAX), "");
    for deal in &deals {
        let board = proved(deal, Shift::In);
        assert_eq!((board.width(), board.height(), board.stones().count()), (7, 5, 3));
        assert_eq!(board.to_string().matches('A').count(), 6);
    }
    assert_eq!(deals[1..], objects(&format!("{arguments} --count 2"), ""));
    assert_eq!(text("deal --size 4x4", "")[..20], *"DCAD\nDCAB\nCBBB\nCADA\n");
}

#[test]
fn a_board_has_ice_and_key_fields_only_if_it_has_them() {
    for (ice, gates) in [(0, 0), (5, 0), (0, 2), (5, 2)] {
        let arguments = format!("deal --size 6x6 --shift down --ice {ice} --gates {gates}");
        let shuffled = objects("shuffle --shift down", text(&arguments, ""));
        for object in [&objects(&arguments, "")[0], &shuffled[0]] {
            let board = proved(object, Shift::Down);
            assert_eq!((board.ice().count(), board.gates().count()), (ice, gates));
            let fields = ["ice", "key"].map(|field| object.get(field).is_some());
            assert_eq!(fields, [ice > 0, gates > 0]);
        }
    }
}

#[test]
fn every_command_obeys_ice_and_gates() {
    let board = "ice: b2\nkey: A\nAA=B\nCCB.\n";
    let moves = "// moves: 2\n// [0,0]-[1,0]\n// [3,0]-[3,1]-[2,1]\n";
    assert_eq!(text("moves", board), format!("{board}{moves}"));
    for command in ["solve", "autoplay"] {
        let line = line(&objects(command, board)[0]);
        assert!(board.parse::<Board>().unwrap().is_cleared_by(&line, Shift::None));
    }
    let stranded = "ice: a1\nA.A";
    assert_eq!(objects("solve", stranded)[0]["verdict"], "lost");
    assert_eq!(proved(&objects("shuffle", stranded)[0], Shift::None).one_line(), "A.A");
}

#[test]
fn levels_prints_any_stretch() {
    assert_eq!(objects("levels --from 119 --count 2", ""), objects("levels", "")[118..]);
    for from in [120, 132, 144, 10_000] {
        let levels = objects(&format!("levels --from {from} --count 3"), "");
        assert!(levels.iter().map(|level| &level["level"]).eq(&[from, from + 1, from + 2]));
        for level in &levels {
            proved(level, from_value(level["shift"].clone()).unwrap());
        }
    }
}

#[test]
fn levels_prints_the_journey() {
    let levels = objects("levels", "");
    assert_eq!(levels.len(), 120);
    for (level, number) in levels.iter().zip(1..) {
        proved(level, from_value(level["shift"].clone()).unwrap());
        assert!(level["level"] == number && level["difficulty"].is_number());
    }
}

#[test]
fn what_one_command_prints_the_next_reads() {
    let mut boards = text("deal --size 4x6 --count 3", "");
    for command in ["moves", "solve", "shuffle", "autoplay"] {
        boards = text(command, boards);
    }
    assert_eq!(boards.matches("// shuffles: 0").count(), 3);
    assert_eq!(objects("moves", text("levels", "")).len(), objects("levels", "").len());
}

#[test]
fn files_read_the_same_in_any_encoding() {
    let marked = "\u{feff}// é\r\nA#A \r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    let latin1 = b"// \xe9\nA#A".to_vec();
    let expected = text("moves -", "A#A");
    for bytes in [marked.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin1] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        assert_eq!(llk("moves").arg(file.path()).output().unwrap().stdout, expected.as_bytes());
    }
}

#[test]
fn errors_name_their_cause_and_exit_with_2() {
    refuses("solve", "AA\n\nAB\nB", "llk: standard input: line 4: ragged row");
    refuses("moves", "", "no board");
    refuses("moves", b"A\xffA", "line 1, column 2");
    refuses("moves", vec![b'\n'; MAX_NOTATION_BYTES + 9], "larger than the limit");
    refuses("moves no-such-file.txt", "", "llk: no-such-file.txt: ");
    for command in ["shuffle", "autoplay"] {
        refuses(command, "#####\n#A#A#\n#####", "board 1: no shuffle can make");
    }
    refuses("solve --shift sideways", "AA", "shear-x");
    refuses("deal", "", "--size");
    refuses("deal --size 8", "", "such as 8x12");
    refuses("deal --size 31x2", "", "from 1 to 30");
    refuses("deal --size 4x4 --copies 3", "", "even number");
    refuses("deal --size 4x4 --stones 15", "", "no room");
    refuses("deal --size 4x4 --count 0", "", "from 1 up");
    refuses("deal --size 4x4 --ice 15", "", "too much ice");
    refuses("deal --size 4x4 --gates 13", "", "no room for a key");
    refuses("moves", "AA\n\nice: c1\nAA.", "line 3: there is ice on c1, which has no tile");
    refuses("moves", "A=A", "line 1: there is a gate but no key");
    refuses("levels --from 0", "", "from 1 up");
    refuses(&format!("levels --from 2 --count {}", u64::MAX), "", "the Journey ends at");
}

#[test]
fn puzzles_come_by_number_with_proofs_and_ratings() {
    let puzzles = objects("puzzles --from 1 --count 64", "");
    assert_eq!(puzzles.len(), 64);
    for (number, object) in (1..).zip(&puzzles) {
        let puzzle = lianliankan_puzzles::puzzle(number).unwrap();
        assert_eq!(
            (&object["puzzle"], &object["rating"]),
            (&json!(number), &json!(puzzle.rating.0))
        );
        assert_eq!(proved(object, from_value(object["shift"].clone()).unwrap()), puzzle.deal.board);
    }
    let has = |key| [0, 2, 3].map(|index| puzzles[index].get(key).is_some());
    assert_eq!([has("ice"), has("key")], [[false, true, false], [false, false, true]]);
    assert_eq!(objects("puzzles", ""), puzzles[..60]);
    assert_eq!(objects("puzzles --from 63 --count 2", ""), puzzles[62..]);
    assert_eq!(objects("puzzles --from 999999999 --count 1", "")[0]["puzzle"], 999_999_999);

    let third = text("puzzles --from 3 --count 1", "");
    assert!(third.starts_with("// puzzle 3, shift down, rating 800\n"), "{third}");
    assert_eq!(objects("solve --shift down", third)[0]["verdict"], "clearable");
    refuses("puzzles --from 0", "", "from 1 up");
    refuses("puzzles --from 999999999 --count 2", "", "the puzzles end at number 999999999");
    refuses(&format!("puzzles --from 2 --count {}", u64::MAX), "", "the puzzles end at");
}

#[test]
fn review_names_the_losing_move_and_the_winning_ones() {
    let board = "AB\nBA\nAA\nCC";
    let expected = json!({
        "verdict": "mistake", "move": 2, "pair": [[0, 2], [1, 2]], "board": ["AB", "BA", "AA", ".."],
        "winning": [[[0, 0], [0, 2]], [[1, 1], [1, 2]]], "losing": [[[0, 2], [1, 2]]],
        "trap": [[[0, 2], [1, 2]]], "trapped": [[0, 0], [1, 0], [0, 1], [1, 1]], "buried": [],
    });
    assert_eq!(objects("review --line [[[0,3],[1,3]],[[0,2],[1,2]]]", board), [expected]);

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "AB\nCC\nBA\nCC\nDD").unwrap();
    let mut command = llk("review --shift down --line");
    let output = command.arg("[0,4]-[1,4] [0,2]-[1,2]").arg(file.path()).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    let start = "// before move 2\n..\nAB\nCC\nBA\nCC\n// verdict: mistake\n\
                 // move 2 loses: [0,2]-[1,2]\n// winning: [0,2]-[0,4] [1,2]-[1,4]\n";
    assert!(
        printed.starts_with(start) && printed.ends_with("// buried: [0,2] [1,2]\n"),
        "{printed}"
    );
    assert_eq!(objects("solve --shift down", printed)[0]["verdict"], "clearable");
}

#[test]
fn review_says_when_no_move_lost() {
    let verdicts = [json!({"verdict": "clearable"}), json!({"verdict": "lost"})];
    assert_eq!(objects("review --line [0,0]-[1,0]", "AA\nBB\n\nCC\nAB\nBA"), verdicts);
    assert_eq!(text("review --line []", "AA"), "AA\n// verdict: clearable\n");
}

#[test]
fn review_refuses_a_line_that_cannot_be_played() {
    refuses("review", "AA", "--line");
    for line in ["a1-b1", "[0,0]", "[0,0]-[1,0]-[2,0]", "[0,0]-[999,0]", "[[[0,0]]]"] {
        refuses(&format!("review --line {line}"), "AA", "move 1 is not two cells");
    }
    let twice = "review --line [[[0,0],[1,0]],[[0,0],[1,0]]]";
    refuses(twice, "AA", "board 1: move 2, [0,0]-[1,0]: a move needs two tiles");
    refuses("review --line [0,0]-[1,0]", "AB\nBA", "the faces differ");
    refuses("review --line [0,0]-[1,1]", "AB\nBA", "no path");
    refuses("review --line [0,0]-[1,0]", "ice: a1\nAA", "frozen");
}

#[test]
fn help_names_every_command() {
    let help = text("--help", "");
    for command in ["moves", "solve", "autoplay", "shuffle", "deal", "levels", "puzzles", "review"]
    {
        assert!(
            help.contains(command) && text(&format!("{command} --help"), "").contains("--json")
        );
    }
}

#[test]
fn a_closed_pipe_ends_a_batch_quietly() {
    let mut command = llk("deal --size 4x4 --count 100000000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn an_error_that_cannot_be_printed_still_exits_with_2() {
    for arguments in ["moves no-such-file.txt", "deal --size 31x2", "deal --size 8"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(llk(arguments).stderr(writer).status().unwrap().code(), Some(2), "{arguments}");
    }
}
