//! Permissions do not stop root, so other things stand in a file's place.

use std::fs;
use std::path::Path;

use lianliankan_store::Trouble;

use crate::{Game, saved, score, veteran};

const OBSTACLES: &[fn(&Path)] = &[
    |path| fs::create_dir(path).unwrap(),
    #[cfg(unix)]
    |path| std::os::unix::fs::symlink(path, path).unwrap(),
    #[cfg(unix)]
    |path| std::os::unix::fs::symlink("nowhere", path).unwrap(),
];

/// Makes the files unreadable while `meanwhile` runs, and checks that they were left alone.
fn without<T>(folder: &Path, names: &[&str], block: fn(&Path), meanwhile: impl FnOnce() -> T) -> T {
    let paths = names.iter().map(|name| (folder.join(name), folder.join(format!("away-{name}"))));
    for (path, away) in paths.clone() {
        fs::rename(&path, away).unwrap();
        block(&path);
    }
    let outcome = meanwhile();
    for (path, away) in paths {
        assert!(!path.is_file());
        fs::remove_dir(&path).or_else(|_| fs::remove_file(&path)).unwrap();
        fs::rename(away, path).unwrap();
    }
    assert!(!folder.join("save.damaged-1").exists());
    outcome
}

#[test]
fn an_unreadable_save_opens_once_it_can_with_what_was_played_meanwhile() {
    for (&block, relaunch) in OBSTACLES.iter().flat_map(|it| [(it, false), (it, true)]) {
        for (names, levels) in [(&["save.llk", "save.old"][..], 3), (&["save.llk"], 4)] {
            let folder = veteran();
            let path = folder.path();
            let mut game = without(path, names, block, || {
                assert_eq!(Game::launch(path).win(), Some(Trouble::Unreadable));
                let mut game = Game::launch(path);
                assert_eq!(game.trouble, Some(Trouble::Unreadable));
                game.win();
                game
            });
            if relaunch {
                game = Game::launch(path);
                assert_eq!(game.trouble, None);
            }
            assert_eq!(game.save(), None);
            assert_eq!((score(&game.career), saved(path)), ((levels, 5), (levels, 5)));
        }
    }
}

#[test]
fn a_save_that_turns_unreadable_in_play_counts_nothing_twice() {
    let folder = veteran();
    let mut game = Game::launch(folder.path());
    without(folder.path(), &["save.llk"], OBSTACLES[0], || (game.win(), game.win()));
    let names = ["save-format-3.llk", "save-format-3.base"].map(|name| folder.path().join(name));
    let side = names.clone().map(|name| fs::read(name).unwrap());
    assert_eq!((game.win(), saved(folder.path())), (None, (6, 6)));

    // As if the game had been killed before it removed them.
    names.iter().zip(side).for_each(|(name, bytes)| fs::write(name, bytes).unwrap());
    assert_eq!(saved(folder.path()), (6, 6));
}

#[test]
fn an_unreadable_older_save_is_left_alone_and_is_no_trouble() {
    for &block in OBSTACLES {
        let folder = veteran();
        without(folder.path(), &["save.old"], block, || {
            assert_eq!(Game::launch(folder.path()).win(), None);
        });
        assert_eq!(saved(folder.path()), (4, 4));
    }
}

#[test]
fn a_failed_write_is_made_up_by_the_next() {
    let folder = veteran();
    let [mut game, mut other] = [(); 2].map(|()| Game::launch(folder.path()));
    other.win();
    fs::create_dir(folder.path().join("save.new")).unwrap();
    assert_eq!((game.win(), saved(folder.path())), (Some(Trouble::CannotWrite), (4, 4)));
    fs::remove_dir(folder.path().join("save.new")).unwrap();
    assert_eq!((game.save(), saved(folder.path())), (None, (4, 5)));
}
