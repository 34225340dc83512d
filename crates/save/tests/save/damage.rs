//! A fault in one part of a save costs only that part.

use lianliankan_save::file::{self, FORMAT, MAX_BYTES, SaveError};
use serde_json::{Value, json};

use crate::*;

fn json_of(save: &str) -> Value {
    serde_json::from_str(save.split_once('\n').unwrap().1).unwrap()
}

fn with(mut json: Value, place: &str, value: Value) -> Value {
    *json.pointer_mut(place).expect(place) = value;
    json
}

/// What is left of a save that has a fault.
fn kept(format: u32, json: &Value) -> Career {
    let save = file::decode(file::seal(format, &json.to_string()).as_bytes()).unwrap();
    assert!(save.fault.is_some());
    assert_eq!(whole(&file::encode(&save.career)), save.career);
    save.career
}

#[test]
fn a_bad_round_is_all_that_is_lost() {
    let first = text_of("saves/format-1.llk");
    let today = file::encode(&whole(&first));
    for (format, save, index, place, value) in [
        (1, &first, 0, "", json!("nonsense")),
        (1, &first, 0, "/origin", json!({"level": 4})),
        (1, &first, 0, "/game/moves/0", json!([0, 0])),
        (1, &first, 1, "/clock/limit", json!(null)),
        (1, &first, 2, "/hints", json!(-1)),
        (1, &first, 4, "/game/shuffles/0/tiles/0/1", json!(9)),
        (FORMAT, &today, 0, "/source", json!({"level": 0})),
        (FORMAT, &today, 0, "/game/made", json!(99)),
        (FORMAT, &today, 0, "/shown", json!([999, 0])),
        (FORMAT, &today, 1, "/limit", json!(0)),
        (FORMAT, &today, 2, "/times", json!([9, 1])),
        (FORMAT, &today, 2, "/ghost", json!("LLKXRACE0Z")),
        (FORMAT, &today, 3, "/source", json!({"level": 3})),
    ] {
        let mut expected = whole(save);
        expected.rounds.0.remove(index);
        assert_eq!(
            kept(format, &with(json_of(save), &format!("/rounds/{index}{place}"), value)),
            expected,
            "{place}"
        );
    }
}

#[test]
fn a_round_whose_clock_is_behind_its_last_move_is_played_on_and_kept() {
    let mut career = whole(&text_of("saves/format-3.llk"));
    let round = career.rounds.0.last_mut().unwrap();
    round.clock.played = Default::default();
    assert_ne!(round.times[0].0, 0);
    let [first, second] = round.game.wait_for_hint().unwrap();
    career.play(first, second).unwrap();
    assert_eq!(whole(&file::encode(&career)).round().unwrap().times.len(), 2);
}

#[test]
fn any_other_bad_part_is_mended_or_starts_afresh() {
    let json = json_of(&file::encode(&veteran()));
    let race = &json["progress"]["races"][0];
    for (place, bad, mended) in [
        ("/rounds", json!(7), json!([])),
        ("/versus", json!("x"), json!(null)),
        ("/settings/theme", json!("purple"), json!("system")),
        ("/choices/timed", json!(2), json!(false)),
        ("/seed", json!("x"), json!(0)),
        ("/progress/boards_seen", json!([5, "x", 6]), json!([5, 6])),
        ("/progress/level_seconds/0", json!("x"), json!(0)),
        ("/progress/races", json!(["LLKXRACE0Z", race, race]), json!([race])),
        ("/progress/daily_time", json!([]), json!(null)),
        ("/progress/tallies", json!({"free": 1}), json!({})),
        ("/progress/rivals_beaten", json!([1, 99]), json!([1])),
    ] {
        let mended = whole(&file::seal(FORMAT, &with(json.clone(), place, mended).to_string()));
        assert_eq!(kept(FORMAT, &with(json.clone(), place, bad)), mended, "{place}");
    }
}

#[test]
fn a_level_that_cannot_be_read_keeps_the_next_ones_open() {
    let json = with(json_of(&file::encode(&with_levels(3))), "/progress/levels", json!("3?2"));
    assert_eq!(kept(FORMAT, &json).progress.next_level(), 4);
}

#[test]
fn a_save_reads_the_same_however_an_editor_saved_it() {
    let career = Career { nickname: lianliankan_career::Nickname::new("Mei Li"), ..veteran() };
    let text = file::encode(&career);
    for edited in [
        format!("\u{feff}{text}"),
        text.replace('\n', " \r\n"),
        text.replace('\n', "\r"),
        text.trim_end().into(),
        text.replace("\":", "\":\n\t"),
    ] {
        assert_eq!(whole(&edited), career);
    }
}

#[test]
fn each_kind_of_bad_file_has_its_own_error() {
    let (error, save) =
        (|text: &str| file::decode(text.as_bytes()).unwrap_err(), text_of("saves/format-1.llk"));
    assert!(matches!(
        [error(""), error("lianliankan-save 0 0\n{}")],
        [SaveError::NotASave, SaveError::NotASave]
    ));
    assert!(matches!(error("lianliankan-save 12\n"), SaveError::Newer(12)));
    assert!(matches!(error(&save.replace("light", "dark")), SaveError::Damaged));
    assert!(matches!(error(&(save + &" ".repeat(MAX_BYTES))), SaveError::TooLarge));
}
