use std::fs;
use std::path::Path;

use lianliankan_career::{Mode, NewGame, save};
use lianliankan_store::{Trouble, open};
use serde_json::{Value, json};

use crate::{Game, saved, score, veteran};

/// Changes one part of the save, and keeps its checksum right.
fn spoil(folder: &Path, place: &str) -> String {
    let text = fs::read_to_string(folder.join("save.llk")).unwrap();
    let mut json: Value = serde_json::from_str(text.split_once('\n').unwrap().1).unwrap();
    *json.pointer_mut(place).unwrap() = json!(99);
    let spoiled = save::seal(&json.to_string());
    fs::write(folder.join("save.llk"), &spoiled).unwrap();
    spoiled
}

#[test]
fn a_bad_round_is_dropped_with_a_notice_and_the_file_is_kept() {
    let folder = veteran();
    let mut game = Game::launch(folder.path());
    for new in [NewGame::Day(1), NewGame::Free] {
        game.career.start(new);
    }
    game.save();
    let spoiled = spoil(folder.path(), "/rounds/0/game/made");

    let mut game = Game::launch(folder.path());
    assert_eq!((game.trouble, score(&game.career)), (Some(Trouble::PartLost), (3, 3)));
    let is_open = |mode| game.career.open_round(mode).is_some();
    assert_eq!([Mode::Daily, Mode::Free].map(is_open), [false, true]);
    game.save();
    assert_eq!(open(folder.path()).trouble, None);
    assert_eq!(fs::read_to_string(folder.path().join("save.damaged-1")).unwrap(), spoiled);
    assert!(!folder.path().join("save.damaged-2").exists());
}

#[test]
fn stars_lost_to_a_fault_come_back_from_the_save_before() {
    let folder = veteran();
    spoil(folder.path(), "/progress/stars");
    assert_eq!(saved(folder.path()), (2, 3));
}

#[test]
fn a_torn_save_is_put_aside_and_the_one_before_opens() {
    let folder = veteran();
    fs::write(folder.path().join("save.llk"), "torn").unwrap();
    let game = Game::launch(folder.path());
    assert_eq!((game.trouble, score(&game.career)), (Some(Trouble::Damaged), (2, 2)));
    assert_eq!(fs::read(folder.path().join("save.damaged-1")).unwrap(), b"torn");
}

#[test]
fn a_save_damaged_in_play_does_not_take_the_game_back() {
    let folder = veteran();
    let mut game = Game::launch(folder.path());
    game.career.settings.music = true;
    game.career.start(NewGame::Free);
    game.save();
    let before = game.career.to_keep();
    fs::write(folder.path().join("save.llk"), "torn").unwrap();
    assert_eq!(game.save(), Some(Trouble::Damaged));
    assert_eq!(open(folder.path()).career, Some(before));
}

#[test]
fn a_write_that_was_interrupted_is_finished() {
    let folder = veteran();
    fs::rename(folder.path().join("save.llk"), folder.path().join("save.new")).unwrap();
    fs::write(folder.path().join("save.draft"), "half").unwrap();
    let mut game = Game::launch(folder.path());
    assert_eq!((game.trouble, score(&game.career)), (None, (3, 3)));
    assert_eq!((game.win(), saved(folder.path())), (None, (4, 4)));
}
