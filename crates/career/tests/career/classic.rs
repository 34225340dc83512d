use std::collections::BTreeSet;

use lianliankan_career::{Career, Ending, Mode, NewGame};
use lianliankan_levels::classic::{HINT_COST, Pace, STAGES};

use crate::*;

#[test]
fn a_hint_costs_time_and_the_combo_and_does_not_bar_the_run() {
    let mut career = started(NewGame::Run);
    play(&mut career, 3, 1);
    let left = current(&career).clock.left().unwrap();
    hint(&mut career);
    assert_eq!(
        (current(&career).clock.left(), current(&career).combo()),
        (Some(left - HINT_COST), 0)
    );
    finish(&mut career, 1);
    (1..STAGES).for_each(|_| win(&mut career, NewGame::NextStage, 1));
    let [run] = career.progress.runs_at(Pace::Steady) else { panic!("{:?}", career.progress) };
    assert!(run.stages_cleared == STAGES && current(&career).gains.is_record);
    assert_eq!(career.progress.tally(Mode::Classic).games, 1);
}

#[test]
fn the_best_run_keeps_its_pace_whichever_is_chosen() {
    let mut career = Career::new(1);
    career.choices.pace = Pace::Fast;
    career.deal_and_start(NewGame::Run);
    play(&mut career, 2, 1);
    career.choices.pace = Pace::Relaxed;
    career.deal_and_start(NewGame::Run);
    let (pace, run) = career.progress.best_run().unwrap();
    assert_eq!((pace, run.score, run.was_given_up), (Pace::Fast, 30, true));
}

#[test]
fn every_run_is_new() {
    let mut career = Career::new(1);
    let boards = BTreeSet::from_iter((0..100).map(|_| {
        career.deal_and_start(NewGame::Run);
        current(&career).game.board().one_line()
    }));
    assert_eq!(boards.len(), 100);
}

#[test]
fn a_stage_that_timed_out_comes_again_with_its_score_and_sets_no_second_record() {
    let mut career = Career::new(1);
    win(&mut career, NewGame::Run, 1);
    let score = current(&career).score.points;
    win(&mut career, NewGame::NextStage, 40);
    assert_eq!(current(&career).ending(), Some(Ending::TimedOut));
    career.restart();
    assert_eq!((current(&career).score.points, current(&career).game.moves_made()), (score, 0));
    finish(&mut career, 40);
    assert_eq!(career.progress.runs_at(Pace::Steady).len(), 1);
}

#[test]
fn a_dead_end_in_an_earlier_stage_is_kept_for_the_coach() {
    let mut career = started(NewGame::Run);
    to_dead_end(&mut career);
    shuffle(&mut career);
    finish(&mut career, 0);
    career.deal_and_start(NewGame::NextStage);
    assert!(current(&career).last_dead_end.is_some());
}
