use std::time::Duration;

use lianliankan_career::{BoardSource, Career, Mode, NewGame, RunEnd, transfer};
use lianliankan_levels::classic::{Pace, stage_at};

use crate::{current, play, reopened, win};

fn run(career: &mut Career, pace: Pace, pairs: usize) {
    career.set_pace(pace);
    career.start(NewGame::Run);
    play(career, pairs, 4);
    career.elapse(Duration::MAX);
}

fn scores(career: &Career) -> [Vec<u32>; 3] {
    Pace::ALL.map(|pace| career.progress().runs_at(pace).iter().map(|run| run.score).collect())
}

#[test]
fn a_run_keeps_the_pace_that_it_began_at() {
    let mut career = Career::new(1);
    career.set_pace(Pace::Relaxed);
    win(&mut career, NewGame::Run, 1);
    career.set_pace(Pace::Fast);
    career = reopened(&career);
    assert!(career.pace() == Pace::Fast && career.resume(Mode::Classic));
    let BoardSource::Stage { run, stage: 1, pace: Pace::Relaxed } = current(&career).source()
    else {
        panic!("{:?}", current(&career).source())
    };
    assert_eq!(current(&career).clock().left(), Some(stage_at(Pace::Relaxed, run, 1).time));
}

#[test]
fn each_pace_has_its_own_records() {
    let mut career = Career::new(1);
    for (pace, pairs, is_record) in
        [(Pace::Steady, 5, true), (Pace::Fast, 2, true), (Pace::Fast, 1, false)]
    {
        run(&mut career, pace, pairs);
        assert_eq!(career.set_record(), is_record);
    }
    career = reopened(&career);
    assert_eq!(scores(&career), [vec![], vec![50], vec![20, 10]]);
    let progress = career.progress();
    assert_eq!(progress.runs(), progress.runs_at(Pace::Steady));
    assert_eq!(progress.run_end(&progress.runs_at(Pace::Fast)[0]), RunEnd::TimedOut);
    assert_eq!(Pace::ALL.map(|pace| progress.tally_at(pace).games), [0, 1, 2]);
    assert_eq!(progress.tally(Mode::Classic).games, 3);
    career.clear_statistics();
    assert!(scores(&career).iter().all(Vec::is_empty));
}

#[test]
fn the_tables_are_merged_and_imported_pace_by_pace() {
    let base = Career::new(1);
    let [mut mine, mut theirs] = [base.clone(), base.clone()];
    run(&mut mine, Pace::Steady, 1);
    run(&mut theirs, Pace::Relaxed, 2);
    run(&mut theirs, Pace::Fast, 3);
    let merged = mine.reconcile(&theirs, Some(&base)).unwrap();
    mine.import(&transfer::decode(&transfer::encode(theirs.progress())).unwrap());
    assert_eq!(scores(&mine), [[20], [10], [30]]);
    assert_eq!(mine.progress(), merged.career().progress());
    assert_eq!((mine.pace(), merged.career().pace()), (Pace::Steady, Pace::Fast));
}
