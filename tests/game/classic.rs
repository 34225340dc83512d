//! The arcade run.

use lianliankan::state::Screen;
use lianliankan_career::{BoardSource, Mode};
use lianliankan_levels::classic::{HINT_COST, MATCH_BONUS};

use bevy::prelude::*;
use lianliankan::hud::{Combo, Glow};
use lianliankan::text::Phrase;
use rig::log::logged;
use rig::{FRAME, Rig, SECOND};

#[test]
fn a_run_has_five_stages_and_enters_the_table_of_best_runs() {
    let mut rig = Rig::playing("classic start");
    for expected in 0..5 {
        assert!(
            matches!(rig.round().source, BoardSource::Stage { stage, .. } if stage == expected)
        );
        let lines = logged(|| rig.win_by_hand());
        assert_eq!(
            lines.contains(&"play screen result".into()),
            expected == 4,
            "no dialog comes between"
        );
    }
    assert!(rig.shows("Run complete!") && rig.shows("New record!"));
    let score = rig.round().score.points;
    rig.press_all("home classic");
    assert!(rig.shows(&score.to_string()) && rig.shows("5/5"));
    let tally = rig.career().progress.tally(Mode::Classic);
    assert_eq!((tally.games, tally.wins), (1, 1));
}

#[test]
fn a_match_adds_time_and_a_hint_costs_it() {
    let mut rig = Rig::playing("classic start");
    rig.pass(10 * SECOND, SECOND);
    let left = |rig: &Rig| rig.round().clock.left().unwrap();
    let before = left(&rig);
    rig.join(rig.good_pair());
    assert_eq!(left(&rig), before + MATCH_BONUS - 2 * FRAME);
    let before = left(&rig);
    rig.tap_hint();
    assert_eq!(left(&rig), before - HINT_COST - FRAME);
    assert_eq!((rig.notice(), rig.round().combo()), (Some(Phrase::HintPaid), 0));
}

#[test]
fn a_run_that_has_ended_is_not_told_that_it_can_still_set_a_record() {
    let mut rig = Rig::playing("classic start");
    rig.tap_hint();
    rig.press("pause");
    let promise = "You used a hint. This run can still set a record";
    assert!(rig.shows(promise));
    rig.press("continue");
    rig.pass(rig.round().clock.left().unwrap() + SECOND, SECOND);
    rig.settle();
    assert!(rig.screen() == Screen::Result && !rig.shows(promise));
}

#[test]
fn quick_matches_build_a_combo_and_a_slow_one_ends_it() {
    let mut rig = Rig::playing("classic start");
    rig.make_moves(3);
    assert_eq!(rig.round().score.points, 10 + 20 + 30);
    assert!(rig.shows("×3"));
    rig.pass(4 * SECOND, SECOND);
    assert!(rig.all::<Combo>().is_empty());
    rig.make_moves(1);
    assert_eq!(rig.round().score.points, 70);
}

#[test]
fn a_run_that_is_left_between_stages_goes_on_at_the_next() {
    let mut rig = Rig::playing("classic start");
    rig.make_moves(rig.board().tile_count() / 2 - 1);
    rig.join(rig.good_pair());
    assert_eq!(rig.screen(), Screen::StageCleared);
    let score = rig.round().score.points;
    let mut rig = rig.relaunch();
    rig.settle();
    rig.press("continue");
    assert!(matches!(rig.round().source, BoardSource::Stage { stage: 1, .. }));
    assert_eq!((rig.screen(), rig.round().score.points), (Screen::Play, score));
}

#[test]
fn the_light_rises_with_the_combo_and_turns_red_in_the_last_ten_seconds() {
    let glow = |rig: &Rig| {
        rig.all::<Glow>().first().map(|(it, _)| it.get::<Sprite>().unwrap().color.to_srgba())
    };
    let mut rig = Rig::playing("classic start");
    let [low, high] = [3, 9].map(|moves| (rig.make_moves(moves), glow(&rig).unwrap()).1);
    assert!(low.alpha < high.alpha && high.green > 0.4 && rig.shows("×10"));
    rig.pass(5 * SECOND, SECOND / 2);
    assert_eq!(glow(&rig), None);
    rig.pass(rig.round().clock.left().unwrap() - 59 * SECOND / 10, SECOND);
    assert!(glow(&rig).is_some_and(|it| it.green < 0.3 && it.alpha > 0.3));
}

#[test]
fn each_pace_has_its_own_time_and_records() {
    let bars = ["relaxed", "steady", "fast"].map(|pace| {
        let rig = Rig::playing(&format!("classic {pace} start"));
        rig.round().clock.left().unwrap()
    });
    assert!(bars[0] > bars[1] && bars[1] > bars[2], "{bars:?}");

    let mut rig = Rig::with_career(&rig::VETERAN);
    let best = rig.career().progress.best_run().unwrap().1.score.to_string();
    rig.press_all("pause home classic");
    assert!(rig.shows(&best));
    rig.press("fast");
    assert!(!rig.shows(&best));
    rig.press("back");
    assert!(rig.shows(&format!("{best} · Steady")), "home keeps the record, with its pace");
    rig.press("statistics");
    assert!(rig.shows(&best) && rig.shows("Classic · Steady"));
}
