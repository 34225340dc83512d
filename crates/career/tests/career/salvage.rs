//! A fault in one part of a save costs only that part.

use lianliankan_career::save::{decode, encode, recover, seal};
use serde_json::{Value, json};

use crate::save::{FORMAT_1, FORMAT_3, json_of};

fn whole() -> Value {
    json_of(&encode(&decode(FORMAT_1.as_bytes()).unwrap()))
}

fn with(place: &str, value: Value) -> Value {
    let mut json = whole();
    *json.pointer_mut(place).unwrap() = value;
    json
}

fn kept(json: &Value) -> Value {
    let recovered = recover(seal(&json.to_string()).as_bytes()).unwrap();
    assert!(recovered.fault.is_some(), "{json}");
    let text = encode(&recovered.career);
    assert_eq!(decode(text.as_bytes()).unwrap(), recovered.career);
    json_of(&text)
}

#[test]
fn a_bad_round_is_all_that_is_lost() {
    for (index, place, value) in [
        (0, "", json!("nonsense")),
        (0, "/origin", json!({"level": 4})),
        (0, "/game/moves/0", json!([0, 0])),
        (1, "/clock/limit", json!(null)),
        (2, "/hints", json!(-1)),
        (3, "/origin", json!({"level": 3})),
        (4, "/game/shuffles/0/tiles/0/1", json!(9)),
    ] {
        let mut expected = whole();
        expected["rounds"].as_array_mut().unwrap().remove(index);
        assert_eq!(kept(&with(&format!("/rounds/{index}{place}"), value)), expected, "{place}");
    }
}

#[test]
fn any_other_bad_part_is_mended_or_starts_afresh() {
    let time = json!({"secs": 1, "nanos": 0});
    let run = whole()["progress"]["runs"][0].clone();
    let choices = json!({"size": 2, "copies": 1, "stones": 0, "shift": "none", "seed": 0});
    for (place, bad, mended) in [
        ("/rounds", json!(7), json!([])),
        ("/settings/theme", json!("purple"), json!("dark")),
        ("/free_play", json!({"size": 99}), choices),
        ("/free_play_timed", json!(2), json!(false)),
        ("/generator", json!("x"), json!(0)),
        ("/boards_seen", json!([5, "x", 6]), json!([5, 6])),
        ("/progress/stars", json!([9, "x", 2]), json!([3, 1, 2])),
        ("/progress/days_won", json!({"x": 1, "20811": 2}), json!({"20811": 2})),
        ("/progress/runs", json!([{}, run]), json!([run])),
        ("/progress/daily_time", json!([]), json!(null)),
        ("/progress/tallies", json!({"free": 1}), json!({})),
        ("/progress/free_times", json!({"99": time, "1": time}), json!({"1": time})),
    ] {
        assert_eq!(kept(&with(place, bad)), with(place, mended), "{place}");
    }
}

#[test]
fn a_bad_part_of_format_3_is_all_that_is_lost() {
    let whole = json_of(FORMAT_3);
    let (race, run) = (&whole["best_races"][0], &whole["progress"]["other_runs"]["fast"]);
    let mut twice = whole["best_races"].clone();
    twice.as_array_mut().unwrap().insert(0, race.clone());
    let rounds = whole["rounds"].as_array().unwrap();
    let raced = rounds.iter().position(|round| round.get("ghost").is_some()).unwrap();
    for (part, place, bad, mended) in [
        ("/best_races".into(), "", json!(["LLKXRACE0Z", race]), Some(json!([race]))),
        ("/best_races".into(), "", twice, Some(whole["best_races"].clone())),
        (
            "/progress/other_runs".into(),
            "",
            json!({"steady": run, "slow": run, "fast": run}),
            Some(json!({"fast": run})),
        ),
        ("/progress/feats".into(), "", json!("AA"), None),
        ("/pace".into(), "", json!("slow"), None),
        ("/long_board".into(), "/ice", json!(3), None),
        (format!("/rounds/{raced}"), "/ghost/code", race.clone(), None),
        (format!("/rounds/{raced}"), "/times", json!([9, 1]), None),
        (format!("/rounds/{}", rounds.len() - 1), "/shown/0", json!(999), None),
    ] {
        let (mut json, mut expected) = (whole.clone(), whole.clone());
        *json.pointer_mut(&format!("{part}{place}")).unwrap() = bad;
        let (parent, name) = part.rsplit_once('/').unwrap();
        match (expected.pointer_mut(parent).unwrap(), mended) {
            (parent, Some(mended)) => parent[name] = mended,
            (Value::Array(list), None) => _ = list.remove(name.parse().unwrap()),
            (parent, None) => _ = parent.as_object_mut().unwrap().remove(name),
        }
        assert_eq!(kept(&json), expected, "{part}{place}");
    }
}

#[test]
fn lost_times_skips_and_best_races_come_back_from_an_earlier_save() {
    let (earlier, mut json) = (decode(FORMAT_3.as_bytes()).unwrap(), json_of(FORMAT_3));
    (json["progress"]["feats"], json["best_races"]) = (json!(7), json!(7));
    let mut career = recover(seal(&json.to_string()).as_bytes()).unwrap().career;
    assert_eq!(career.progress().next_level(), 2);
    career.restore_wins(&earlier);
    assert_eq!(career, earlier);
}

#[test]
fn a_field_or_a_reason_from_a_later_release_is_no_fault() {
    let mut json = whole();
    for place in ["", "/settings", "/progress", "/rounds/0"] {
        json.pointer_mut(place).unwrap()["later"] = json!([1]);
    }
    json["rounds"][4]["aid"] = json!("later");
    let career = decode(seal(&json.to_string()).as_bytes()).unwrap();
    assert_eq!(career.round().unwrap().aid(), Some(lianliankan_career::Aid::Unknown));
}
