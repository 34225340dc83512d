//! The arcade run.

use lianliankan::internals::Screen;
use lianliankan_career::{BoardSource, Mode};
use lianliankan_levels::classic::{HINT_COST, MATCH_BONUS};

use crate::rig::{FRAME, Rig, SECOND};

#[test]
fn a_run_has_five_stages_and_enters_the_table_of_best_runs() {
    let mut rig = Rig::playing("classic start");
    for expected in 0..5 {
        assert!(
            matches!(rig.round().source, BoardSource::Stage { stage, .. } if stage == expected)
        );
        rig.win_by_hand();
        if expected < 4 {
            rig.press("next");
        }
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
}

#[test]
fn quick_matches_build_a_combo_and_a_slow_one_ends_it() {
    let mut rig = Rig::playing("classic start");
    rig.make_moves(3);
    assert_eq!(rig.round().score.points, 10 + 20 + 30);
    assert!(rig.shows("Combo ×3"));
    rig.pass(4 * SECOND, SECOND);
    assert!(!rig.shows("Combo ×3"));
    rig.make_moves(1);
    assert_eq!(rig.round().score.points, 70);
}

#[test]
fn a_run_that_is_left_between_stages_goes_on_at_the_next() {
    let mut rig = Rig::playing("classic start");
    rig.win_by_hand();
    let score = rig.round().score.points;
    let rig = rig.relaunch();
    assert!(matches!(rig.round().source, BoardSource::Stage { stage: 1, .. }));
    assert_eq!((rig.screen(), rig.round().score.points), (Screen::Pause, score));
}

#[test]
fn each_pace_has_its_own_time_and_records() {
    let bars = ["relaxed", "steady", "fast"].map(|pace| {
        let rig = Rig::playing(&format!("classic {pace} start"));
        rig.round().clock.left().unwrap()
    });
    assert!(bars[0] > bars[1] && bars[1] > bars[2], "{bars:?}");

    let mut rig = Rig::with_career(&crate::rig::VETERAN);
    let best = rig.career().progress.runs()[0].score.to_string();
    rig.press_all("pause home classic");
    assert!(rig.shows(&best));
    rig.press("fast");
    assert!(!rig.shows(&best));
}
