//! Endless levels that are made ahead of time.

use lianliankan_career::{Career, NewGame, ReadyLevel, save};
use lianliankan_levels::journey;
use serde_json::json;

use crate::journey::having_cleared;
use crate::{current, finish, play, win};

/// Makes each level that is asked for, as a worker with no shared memory would, and lists them.
fn make_ready(career: &mut Career) -> Vec<usize> {
    let mut made = Vec::new();
    while let Some(number) = career.level_to_make() {
        let message = json!(ReadyLevel::make(number).unwrap());
        career.keep_ready(serde_json::from_value(message).unwrap());
        made.push(number);
    }
    made
}

#[test]
fn the_endless_levels_within_reach_are_asked_for_once() {
    assert!(make_ready(&mut Career::new(1)).is_empty());
    let mut career = having_cleared(143);
    career.start(NewGame::Level(144));
    assert_eq!(make_ready(&mut career), [145]);
    finish(&mut career, 1);
    assert_eq!(make_ready(&mut career), [156]);
    career.start(NewGame::Level(145));
    assert_eq!(make_ready(&mut career), [146]);

    let (base, mut theirs) = (career.to_keep(), career.to_keep());
    win(&mut theirs, NewGame::Level(156), 1);
    career.absorb(&career.reconcile(&theirs, Some(&base)).unwrap());
    assert_eq!(make_ready(&mut career), [157, 168]);
}

#[test]
fn a_ready_level_plays_and_saves_as_one_made_on_the_spot() {
    // These have stones, ice and gates among them.
    let [mut ahead, mut late] = [having_cleared(159), having_cleared(159)];
    for number in 160..=166 {
        make_ready(&mut ahead);
        for career in [&mut ahead, &mut late] {
            assert!(career.start(NewGame::Level(number)));
            play(career, 3, 1);
            assert!(career.restart());
        }
        assert_eq!((ahead.to_keep(), save::encode(&ahead)), (late.to_keep(), save::encode(&late)));
        [&mut ahead, &mut late].into_iter().for_each(|career| finish(career, 1));
    }
}

#[test]
fn a_ready_level_is_not_made_again_and_opens_no_locked_one() {
    // Another level's board under this number shows which of the two was used.
    let mut message = json!(ReadyLevel::make(1).unwrap());
    message["number"] = json!(145);
    let [mut open, mut locked] = [having_cleared(144), Career::new(1)];
    for career in [&mut open, &mut locked] {
        career.keep_ready(serde_json::from_value(message.clone()).unwrap());
    }
    assert!(!locked.start(NewGame::Level(145)));
    assert!(open.start(NewGame::Level(145)) && open.restart());
    assert_eq!(current(&open).game().start(), &journey::level(1).unwrap().deal.board);
}
