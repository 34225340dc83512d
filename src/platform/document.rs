//! A text file that the player opened with the game. iOS hands over a copy, in a folder named Inbox.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use bevy::log::warn;
use lianliankan_save::export::MAX_BYTES;

/// Reads the file, and deletes it if it is such a copy.
pub(super) fn take(file: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    // One byte over is enough for the game to say that it is too large.
    let read =
        File::open(file).and_then(|it| it.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    if file.parent().is_some_and(|folder| folder.ends_with("Inbox"))
        && let Err(error) = fs::remove_file(file)
    {
        warn!("could not delete {}: {error}", file.display());
    }
    read.inspect_err(|error| warn!("could not read {}: {error}", file.display())).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_copy_in_the_inbox_is_deleted() {
        let home = tempfile::tempdir().unwrap();
        for (folder, stays) in [("Inbox", false), ("Saves", true)] {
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
        assert_eq!(take(&file).map(|text| text.len()), Some(MAX_BYTES + 1));
    }
}
