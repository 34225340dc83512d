//! The desktop binary, as far as it gets with no display.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

fn complaint(arguments: &[&str], board: &[u8]) -> String {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("board.txt"), board).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_lianliankan"))
        .args(arguments)
        .args(["--data-dir", "saves"])
        .current_dir(&folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_bad_board_file_gets_its_line_and_cause() {
    let faces: String = ('A'..='Z').chain('a'..='o').map(|face| format!("{face}{face}")).collect();
    let crowded = format!("{}/{}/{}..", &faces[..28], &faces[28..56], &faces[56..]);
    for (board, cause) in [
        ("// two rows\nAA\nBBB\n", "board.txt: line 3: ragged row"),
        ("AA\nB?\n", "line 2, column 2: unknown character '?'"),
        ("AA\nBC\n", "line 2: face 'B' has an odd count"),
        ("", "holds no board"),
        ("..\n.#\n", "no tiles"),
        (&crowded, "41 different faces"),
    ] {
        let complaint = complaint(&["--board", "board.txt"], board.as_bytes());
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn bad_arguments_are_named() {
    for (arguments, named) in [
        (["--board", "missing.txt"], "missing.txt"),
        (["--size", "0x0"], "390x844"),
        (["--shift", "sideways"], "sideways"),
        (["--seed", "many"], "many"),
    ] {
        assert!(complaint(&arguments, b"").contains(named), "{arguments:?}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux can be without a display")]
fn a_good_board_however_it_was_saved_gets_as_far_as_needing_a_display() {
    let utf16: Vec<u8> = "\u{feff}AB\r\nAB".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for board in [&b"AB\nAB\n"[..], "\u{feff} AB \r\nAB".as_bytes(), &utf16] {
        let complaint = complaint(&["--board", "board.txt"], board);
        assert!(complaint.contains("no display"), "{complaint}");
    }
}
