//! Earlier and later releases on the same folder.

use std::fs;
use std::path::Path;

use lianliankan_career::{Career, NewGame, save};
use lianliankan_store::{Trouble, open, overwrite};

use crate::{Game, saved, veteran};

const FORMAT_1: &str = include_str!("../../../career/tests/fixtures/format-1.llk");
const FORMAT_2: &str = include_str!("../../../career/tests/fixtures/format-2.llk");

fn in_format(version: u32, career: &Career) -> String {
    save::encode(career).replacen(&format!("save {}", save::VERSION), &format!("save {version}"), 1)
}

/// Clears a level and saves as format 1 does: with no lock, and without reading first.
fn win_in_format_1(career: &mut Career, stem: &Path) {
    career.start(NewGame::Level(career.progress().next_level()));
    while career.hint().is_some() {}
    let [new, current, old] = ["new", "llk", "old"].map(|it| stem.with_extension(it));
    fs::write(&new, in_format(1, career)).unwrap();
    let _ = fs::rename(&current, old);
    fs::rename(new, current).unwrap();
}

#[test]
fn an_earlier_save_is_migrated_and_a_copy_is_kept() {
    for text in [FORMAT_1, FORMAT_2] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("save.old"), text).unwrap();
        overwrite(folder.path(), text).unwrap();
        let mut game = Game::launch(folder.path());
        assert_eq!((game.trouble, game.save()), (None, None));
        let migrated = fs::read_to_string(folder.path().join("save.llk")).unwrap();
        assert_eq!(migrated, save::encode(&save::decode(text.as_bytes()).unwrap()));
        assert_eq!(fs::read_to_string(folder.path().join("save.base")).unwrap(), text);
        assert!(!folder.path().join("save.old").exists());
    }
}

#[test]
fn what_a_format_1_game_plays_beside_the_save_is_merged_once() {
    let (folder, mut old) = (veteran(), Career::new(5));
    let mut game = Game::launch(folder.path());
    for wins in 1..=4 {
        win_in_format_1(&mut old, &folder.path().join("save-format-1"));
        assert_eq!((game.save(), game.save()), (None, None));
        assert_eq!(saved(folder.path()), (wins.max(3), 3 + wins as u32));
    }
    game.career.clear_statistics();
    game.save();
    win_in_format_1(&mut old, &folder.path().join("save-format-1"));
    assert_eq!(saved(folder.path()), (5, 1));
}

#[test]
fn a_format_1_game_that_was_already_running_destroys_nothing() {
    let (folder, mut old) = (tempfile::tempdir().unwrap(), Career::new(5));
    let stem = folder.path().join("save");
    win_in_format_1(&mut old, &stem);
    for turn in 1..=2 {
        let mut game = Game::launch(folder.path());
        (0..3).for_each(|_| assert_eq!(game.win(), None));
        (0..2).for_each(|_| win_in_format_1(&mut old, &stem));
        assert_eq!(saved(folder.path()), (1 + 3 * turn, 1 + 5 * turn as u32));
    }
}

#[test]
fn a_format_2_game_that_plays_on_beside_the_save_adds_only_what_is_new() {
    let folder = veteran();
    let path = |name: &str| folder.path().join(name);
    let mut old = Game::launch(folder.path()).career;
    fs::write(path("save.llk"), in_format(2, &old)).unwrap();
    fs::remove_file(path("save.spare")).unwrap();
    let mut game = Game::launch(folder.path());
    game.career.set_preferences(game.career.preferences().with(|it| it.light_equal = true));
    assert_eq!(game.win(), None);

    fs::write(path("save-format-2.base"), in_format(2, &old)).unwrap();
    for wins in 1..=2 {
        old.start(NewGame::Level(old.progress().next_level()));
        while old.play_hint().is_some() {}
        fs::write(path("save-format-2.llk"), in_format(2, &old)).unwrap();
        assert_eq!((game.save(), game.save()), (None, None));
        assert_eq!(saved(folder.path()), (3 + wins, 4 + wins as u32));
    }
    assert!(game.career.preferences().light_equal);
}

#[test]
fn a_format_2_save_that_format_1_wrote_over_is_found_in_the_spare() {
    let (folder, mut old) = (tempfile::tempdir().unwrap(), Career::new(5));
    let spare = in_format(2, &Game::launch(veteran().path()).career);
    fs::write(folder.path().join("save.spare"), spare).unwrap();
    win_in_format_1(&mut old, &folder.path().join("save"));
    assert_eq!(Game::launch(folder.path()).save(), None);
    assert_eq!(saved(folder.path()), (3, 4));
}

#[test]
fn a_later_format_is_left_alone() {
    let (folder, newer) = (veteran(), "lianliankan-save 4 whatever\nthat format holds");
    fs::write(folder.path().join("save.llk"), newer).unwrap();
    let mut game = Game::launch(folder.path());
    assert_eq!(game.trouble, Some(Trouble::Newer));
    (0..3).for_each(|_| _ = game.win());
    assert_eq!((open(folder.path()).trouble, saved(folder.path())), (None, (5, 5)));
    assert_eq!(fs::read_to_string(folder.path().join("save.llk")).unwrap(), newer);
}
