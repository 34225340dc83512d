use std::time::Duration;

use lianliankan_career::{Aid, Career, Mode, NewGame};

use crate::{current, finish, play, reopened, small, win};

#[test]
fn a_board_that_timed_out_comes_again_and_sets_no_record() {
    let mut career = Career::new(1);
    career.free_play_timed = true;
    career.start(small(1));
    let first = current(&career).clone();
    play(&mut career, 2, 1);
    assert!(!career.retry());
    career.elapse(Duration::MAX);
    career.free_play_timed = false;
    assert!(career.retry());
    let again = current(&career);
    assert_eq!((again.game().board(), again.clock()), (first.game().board(), first.clock()));
    assert_eq!(again.aid(), Some(Aid::Retry));
    finish(&mut career, 1);
    assert!(!career.set_record() && !career.retry());
    let tally = career.progress().tally(Mode::Free);
    assert_eq!((tally.games, tally.wins, tally.streak), (2, 1, 0));
}

#[test]
fn a_stage_comes_again_with_the_score_that_it_began_with() {
    let mut career = Career::new(1);
    win(&mut career, NewGame::Run, 1);
    career.resume(Mode::Classic);
    let first = current(&career).clone();
    play(&mut career, 3, 1);
    career = reopened(&career);
    career.elapse(Duration::MAX);
    let runs = career.progress().runs().to_vec();
    for _ in 0..2 {
        assert!(career.retry());
        let again = current(&career);
        assert_eq!((again.source(), again.score()), (first.source(), first.score()));
        assert_eq!((again.game().board(), again.clock()), (first.game().board(), first.clock()));
        assert!(career.would_discard_for(NewGame::Run));
        play(&mut career, 9, 1);
        career.elapse(Duration::MAX);
    }
    assert_eq!((career.progress().runs(), runs.len()), (&runs[..], 1));
    assert_eq!(career.progress().tally(Mode::Classic).games, 3);
}
