//! The files that Android's backup carries are enough.

use std::fs;
use std::path::Path;

use crate::{Game, saved, veteran};

/// The APK's checker holds the rules for later versions to the same files.
const RULES: &str = include_str!("../../../../android/app/src/main/res/xml/backup_to_api_30.xml");

fn restored(folder: &Path) -> (usize, u32) {
    let phone = tempfile::tempdir().unwrap();
    let names = RULES.split("path=\"").skip(1).filter_map(|rest| rest.split('"').next());
    for name in names.filter(|name| folder.join(name).exists()) {
        fs::copy(folder.join(name), phone.path().join(name)).unwrap();
    }
    assert_eq!(Game::launch(phone.path()).trouble, None);
    saved(phone.path())
}

#[test]
fn a_backup_opens_on_another_phone_even_if_it_stopped_a_write() {
    let folder = veteran();
    assert_eq!(restored(folder.path()), (3, 3));
    fs::rename(folder.path().join("save.llk"), folder.path().join("save.new")).unwrap();
    assert_eq!(restored(folder.path()), (3, 3));
}
