//! Games of each mode, as the builds of formats 1 and 2 saved them just after a dead end.
//! The boards and figures here are what those builds showed.

use std::time::Duration;

use lianliankan_career::{BoardSource, Career, Ending, Mode, RunEnd, save};
use lianliankan_levels::classic::{Pace, STAGES};

use crate::{current, finish, reopened};

macro_rules! both_formats {
    ($mode:literal) => {
        [
            include_str!(concat!("../fixtures/format-1-", $mode, ".llk")),
            include_str!(concat!("../fixtures/format-2-", $mode, ".llk")),
        ]
    };
}

/// The rows, the score, the hints, the milliseconds played and those left.
type Standing = (&'static str, u32, u32, u128, Option<u128>);

fn resumed(text: &str, mode: Mode, (rows, score, hints, played, left): Standing) -> Career {
    let mut career = save::decode(text.as_bytes()).unwrap();
    assert_eq!(reopened(&career), career);
    assert!(career.resume(mode));
    let (round, millis) = (current(&career), |time: Duration| time.as_millis());
    assert_eq!(round.game().board().rows().join("/"), rows);
    assert_eq!((round.score(), round.hints()), (score, hints));
    assert_eq!((millis(round.clock().played()), round.clock().left().map(millis)), (played, left));
    career
}

fn win_by_hints(career: &mut Career) {
    while career.play_hint().is_some() {}
    assert_eq!(current(career).ending(), Some(Ending::Won));
}

#[test]
fn the_last_released_level_is_won_and_leads_on() {
    let rows = "......../....m.../....Qj../..ZSmZX./.ZHZQPN./CYlHmXi./aignnaO./PNCiYlm./\
                .GSgTgn./.TXXOGi./..llng../....j...";
    for text in both_formats!("journey") {
        let mut career = resumed(text, Mode::Journey, (rows, 1250, 0, 26_100, None));
        assert_eq!(current(&career).source(), BoardSource::Level(120));
        assert!(career.round_mut().unwrap().redo());
        win_by_hints(&mut career);
        let progress = career.progress();
        assert_eq!((progress.total_stars(), progress.next_level()), (3 * 119 + 1, 121));
    }
}

#[test]
fn a_classic_run_is_won_and_ranked_at_the_middle_pace() {
    let first = "....QRM/.....nj/.....W./.....T./..jS.i./.ngQ.../.iST.../WgRM...";
    let second = "......./......./FSJ..../AF...../......./hff..../Jh...../SA.....";
    let standings =
        [(first, 4550, 0, 72_600, Some(145_000)), (second, 5125, 0, 79_400, Some(95_000))];
    for (text, standing) in both_formats!("classic").into_iter().zip(standings) {
        let mut career = resumed(text, Mode::Classic, standing);
        let source = current(&career).source();
        assert!(matches!(source, BoardSource::Stage { stage: 2, pace: Pace::Steady, .. }));
        win_by_hints(&mut career.clone());

        // A run with hints sets no record, and they cost too much time to clear a whole stage.
        finish(&mut career, 1);
        while career.resume(Mode::Classic) {
            finish(&mut career, 1);
        }
        let progress = career.progress();
        let [won, earlier] = progress.runs_at(Pace::Steady) else { panic!("{progress:?}") };
        assert_eq!((won.stages_cleared, progress.run_end(won)), (STAGES, RunEnd::Won));
        assert_eq!((earlier.score, earlier.stages_cleared), (210, 0));
        assert_eq!(Pace::ALL.map(|pace| progress.tally_at(pace).games), [0, 2, 0]);
    }
}

#[test]
fn a_daily_is_won_and_goes_on_with_the_streak() {
    let rows = "....G.../......../......../..#..#../......../k.R...../W.#..#../RW...G../\
                QSQ...../kYYS....";
    for text in both_formats!("daily") {
        let mut career = resumed(text, Mode::Daily, (rows, 2550, 1, 48_200, None));
        win_by_hints(&mut career);
        assert_eq!(career.progress().daily_streak(20_814), 2);
    }
}

#[test]
fn a_timed_free_board_is_won() {
    let rows = "......../#...#g.N/#....QBX/.....#g#/#.....#./......../.#L...../.##j..../\
                ..IE.B../..#Y.LS./NE.H.DX./#QSYHIDj";
    for text in both_formats!("free") {
        let mut career = resumed(text, Mode::Free, (rows, 2450, 0, 46_500, Some(203_500)));
        assert_eq!(current(&career).game().start(), &career.free_board().deal().board);
        win_by_hints(&mut career);
        assert_eq!(career.progress().tally(Mode::Free).wins, 1);
    }
}
