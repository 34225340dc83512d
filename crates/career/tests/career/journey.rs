//! The endless Journey, skipping ahead, and each level's time and mark.

use std::time::Duration;

use lianliankan_career::{BoardSource, Career, NewGame, save, transfer};
use lianliankan_levels::journey::HINT_LESSON;
use serde_json::json;

use crate::save::{FORMAT_1, FORMAT_2, json_of};
use crate::{current, finish, play, play_at_random, reopened, win};

/// Someone who has cleared so many levels, with no game in progress.
pub fn having_cleared(levels: usize) -> Career {
    let mut json = json_of(&save::encode(&Career::new(1)));
    (json["rounds"], json["progress"]["stars"]) = (json!([]), json!(vec![2; levels]));
    save::decode(save::seal(&json.to_string()).as_bytes()).unwrap()
}

fn win_by_hints(career: &mut Career, level: usize) {
    assert!(career.start(NewGame::Level(level)));
    while career.play_hint().is_some() {}
}

fn open_levels(career: &Career) -> Vec<usize> {
    (0..100).filter(|level| career.progress().is_open(*level)).collect()
}

#[test]
fn someone_who_had_finished_the_journey_goes_on() {
    for (version, fixture) in [("save 1", FORMAT_1), ("save 2", FORMAT_2)] {
        let mut json = json_of(fixture);
        json["progress"]["stars"] = json!(vec![3; 120]);
        let text = save::seal(&json.to_string()).replacen("save 3", version, 1);
        let mut career = save::decode(text.as_bytes()).unwrap();
        assert_eq!((career.progress().next_level(), career.progress().frontier()), (121, 120));
        win(&mut career, NewGame::Level(121), 1);
        assert_eq!(reopened(&career).progress().level_after(121), Some(122));
    }
}

#[test]
fn level_ten_thousand_is_played_saved_and_exported_like_any_other() {
    let mut career = having_cleared(9_999);
    assert!(!career.start(NewGame::Level(10_001)) && career.start(NewGame::Level(10_000)));
    play(&mut career, 3, 2);
    career = reopened(&career);
    finish(&mut career, 2);
    let progress = career.progress();
    assert_eq!((progress.next_level(), progress.total_stars()), (10_001, 2 * 9_999 + 3));
    assert_eq!(progress.level_time(10_000).unwrap(), current(&career).clock().played());
    assert!(save::encode(&career).len() < 50_000);
    assert_eq!(transfer::decode(&transfer::encode(progress)).as_ref(), Ok(progress));
}

#[test]
fn an_unaided_last_level_opens_the_next_chapter() {
    let mut career = Career::new(1);
    assert_eq!((open_levels(&career), career.progress().skip_level()), (vec![1, 12], Some(12)));
    assert!(!career.start(NewGame::Level(24)) && career.start(NewGame::Level(12)));
    career = reopened(&career);
    finish(&mut career, 1);

    career = reopened(&career);
    assert_eq!(open_levels(&career), Vec::from_iter((1..=13).chain([24])));
    assert_eq!([1, 11, 12].map(|level| career.progress().stars(level)), [0, 0, 3]);
    assert_eq!(career.progress().level_after(12), Some(13));

    win(&mut career, NewGame::Level(3), 1);
    assert_eq!((career.progress().level_after(3), career.progress().next_level()), (Some(4), 13));
    win_by_hints(&mut career, 13);
    assert_eq!((career.progress().next_level(), career.progress().stars(2)), (14, 0));
}

#[test]
fn an_aided_last_level_earns_stars_and_counts_once_it_is_reached() {
    let mut career = having_cleared(9);
    win_by_hints(&mut career, 12);
    assert_eq!((career.progress().stars(12), career.progress().level_after(12)), (1, Some(10)));
    assert_eq!(open_levels(&career), Vec::from_iter((1..=10).chain([12])));
    (10..=11).for_each(|level| win_by_hints(&mut career, level));
    assert_eq!(career.progress().next_level(), 13);

    let mut career = having_cleared(11);
    assert_eq!(career.progress().skip_level(), None);
    win_by_hints(&mut career, 12);
    assert_eq!(career.progress().next_level(), 13);
}

#[test]
fn a_level_keeps_its_best_unaided_time() {
    let mut career = Career::new(1);
    win_by_hints(&mut career, 1);
    assert_eq!((career.progress().level_time(1), career.progress().is_flawless(1)), (None, false));
    let pairs = current(&career).game().moves_made() as u64;
    for (seconds, best, is_record) in [(5, 5, false), (9, 5, false), (2, 2, true), (2, 2, false)] {
        win(&mut career, NewGame::Level(1), seconds);
        let time = reopened(&career).progress().best_time(BoardSource::Level(1));
        assert_eq!(time, Some(Duration::from_secs(pairs * best - 1)));
        assert_eq!(career.set_record(), is_record);
    }
    career.clear_statistics();
    assert!(career.progress().level_time(1).is_some() && career.progress().is_flawless(1));
}

#[test]
fn a_dead_end_or_a_free_hint_earns_no_mark() {
    let mut career = having_cleared(119);
    win_by_hints(&mut career, HINT_LESSON);
    assert_eq!(career.progress().level_time(HINT_LESSON), None);

    career.start(NewGame::Level(120));
    let is_stuck = |seed| {
        let mut career = career.clone();
        (play_at_random(&mut career, seed, 1) > 0).then_some(career)
    };
    let mut career = (0..100).find_map(is_stuck).unwrap();
    assert!(!current(&career).is_flawless() && !career.progress().is_flawless(120));
    let time = career.progress().level_time(120).unwrap();
    win(&mut career, NewGame::Level(120), 60);
    assert_eq!(career.progress().level_time(120), Some(time));
    assert!(reopened(&career).progress().is_flawless(120));
}

#[test]
fn skips_times_and_marks_are_merged_and_imported() {
    let base = Career::new(1);
    let [mut mine, mut theirs] = [base.clone(), base.clone()];
    win(&mut mine, NewGame::Level(1), 2);
    win(&mut mine, NewGame::Level(2), 9);
    win(&mut theirs, NewGame::Level(1), 1);
    win(&mut theirs, NewGame::Level(12), 1);
    let merged = mine.reconcile(&theirs, Some(&base)).unwrap();
    let mut imported = mine.clone();
    imported.import(&transfer::decode(&transfer::encode(theirs.progress())).unwrap());
    for both in [merged.career().progress(), imported.progress()] {
        assert_eq!((both.next_level(), [2, 3, 12].map(|it| both.stars(it))), (13, [3, 0, 3]));
        for (level, best) in [(1, &theirs), (2, &mine), (12, &theirs)] {
            assert_eq!(both.level_time(level), best.progress().level_time(level));
            assert!(both.is_flawless(level));
        }
    }
}
