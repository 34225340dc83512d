//! A text file that the player picked, or opened with the game. iOS hands over a copy, in a folder
//! named `Inbox` or `IDENTIFIER-Inbox`.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use bevy::log::warn;
use lianliankan_save::export::MAX_BYTES;

/// Enough for the game to say that a file is too large, in UTF-16 too.
const MOST: usize = 2 * MAX_BYTES + 4;

/// Reads the file, and deletes it if it is such a copy.
pub(super) fn take(file: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    let read = File::open(file).and_then(|it| it.take(MOST as u64).read_to_end(&mut bytes));
    if file.parent().is_some_and(|folder| folder.to_string_lossy().ends_with("Inbox"))
        && let Err(error) = fs::remove_file(file)
    {
        warn!("could not delete {}: {error}", file.display());
    }
    read.inspect_err(|error| warn!("could not read {}: {error}", file.display())).ok()?;
    // It follows the byte-order mark that an editor may have added.
    Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_copy_in_the_inbox_is_deleted() {
        let home = tempfile::tempdir().unwrap();
        for (folder, stays) in [("Inbox", false), ("org.example-Inbox", false), ("Saves", true)] {
            let file = home.path().join(folder).join("message.txt");
            fs::create_dir(home.path().join(folder)).unwrap();
            fs::write(&file, "连连看 #board=395200010").unwrap();
            assert_eq!(take(&file).as_deref(), Some("连连看 #board=395200010"));
            assert_eq!(file.exists(), stays);
        }
    }

    #[test]
    fn a_missing_garbled_or_huge_file_does_no_harm() {
        let home = tempfile::tempdir().unwrap();
        let file = home.path().join("message.txt");
        assert_eq!(take(&file), None);
        fs::write(&file, b"\xff#board=395200010").unwrap();
        assert_eq!(take(&file).as_deref(), Some("\u{fffd}#board=395200010"));
        fs::write(&file, "a".repeat(3 * MAX_BYTES)).unwrap();
        assert_eq!(take(&file).map(|text| text.len()), Some(2 * MAX_BYTES + 4));
        fs::write(&file, utf16(&"a".repeat(3 * MAX_BYTES), u16::to_le_bytes)).unwrap();
        assert_eq!(take(&file).map(|text| text.len()), Some(MAX_BYTES + 1));
    }

    #[test]
    fn a_file_that_an_editor_saved_again_reads_the_same() {
        let home = tempfile::tempdir().unwrap();
        let (file, text) = (home.path().join("message.txt"), "连连看 🀄 #board=395200010");
        let marked = format!("\u{feff}{text}").into_bytes();
        for bytes in [marked, utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)] {
            fs::write(&file, bytes).unwrap();
            assert_eq!(take(&file).as_deref(), Some(text));
        }
    }

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
    }
}
