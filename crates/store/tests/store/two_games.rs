use std::fs::{self, File};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use lianliankan_career::{Mode, save};
use lianliankan_store::{Base, write};

use crate::{Game, saved, score, veteran};

#[test]
fn games_that_save_at_once_lose_nothing_and_leave_a_whole_save_at_every_moment() {
    let (folder, done) = (veteran(), AtomicBool::new(false));
    let path = folder.path();
    thread::scope(|scope| {
        let play = |_| {
            let mut game = Game::launch(path);
            scope.spawn(move || (0..8).for_each(|_| assert_eq!(game.win(), None)))
        };
        let players = [0, 1, 2].map(play);
        scope.spawn(|| {
            while !done.load(Ordering::Relaxed) {
                let files = ["save.new", "save.llk", "save.old"].map(|it| fs::read(path.join(it)));
                assert!(files.iter().any(Result::is_ok));
                files.iter().flatten().for_each(|bytes| drop(save::decode(bytes).unwrap()));
            }
        });
        let outcomes = players.map(|player| player.join());
        done.store(true, Ordering::Relaxed);
        assert!(outcomes.iter().all(Result::is_ok));
    });
    let (levels, games) = saved(path);
    assert!(levels >= 3 + 8 && games == 3 + 3 * 8, "{levels} {games}");
}

#[test]
fn a_game_behind_a_slow_write_plays_on_and_loses_nothing() {
    let folder = veteran();
    let [mut slow, mut other] = [(); 2].map(|()| Game::launch(folder.path()));
    let lock = File::open(folder.path().join("save.lock")).unwrap();
    lock.lock().unwrap();
    assert_eq!(other.win(), None);
    drop((lock, other));
    assert_eq!(slow.win(), None);
    assert_eq!((score(&slow.career), saved(folder.path())), ((4, 5), (4, 5)));
    assert!(!folder.path().join("save-format-3.llk").exists());
}

#[cfg(unix)]
#[test]
fn with_no_lock_to_take_games_still_save_and_merge() {
    let folder = veteran();
    fs::remove_file(folder.path().join("save.lock")).unwrap();
    std::os::unix::fs::symlink("save.lock", folder.path().join("save.lock")).unwrap();
    for mut game in [(); 2].map(|()| Game::launch(folder.path())) {
        assert_eq!(game.win(), None);
    }
    assert_eq!(saved(folder.path()), (4, 5));
}

#[test]
fn a_game_that_absorbs_nothing_neither_loses_nor_doubles_the_other_s_play() {
    let folder = veteran();
    let [deaf, mut other] = [(); 2].map(|()| Game::launch(folder.path()));
    other.win();
    assert!(write(folder.path(), &deaf.career, &deaf.base).merged.is_some());
    let merged = write(folder.path(), &deaf.career, &Base::of(&deaf.career)).merged.unwrap();
    assert_eq!(merged.career().progress().tally(Mode::Journey).wins, 4);
    assert_eq!(saved(folder.path()), (4, 4));
}

#[test]
fn a_career_that_is_saved_already_is_not_written_again() {
    let folder = veteran();
    let game = Game::launch(folder.path());
    let written = write(folder.path(), &game.career, &game.base);
    assert_eq!((written.wrote, written.merged, written.base), (false, None, game.base));
}
