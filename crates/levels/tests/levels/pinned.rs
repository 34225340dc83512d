//! Friends compare these boards across phones and releases, so they must never change.

use lianliankan_levels::{
    FreeBoard,
    classic::{self, Pace},
    daily, time_limit,
};
use lianliankan_rules::Shift;

use crate::{attempt, describe, fingerprint, level};

#[test]
fn dates_keep_their_boards() {
    // Monday 2027-01-04.
    assert_eq!(
        describe(&daily(20_822)),
        "none .CKRdE./hdNKlGJ/LR...AA/NElLACK/.Glhhd./..CL.../..JE.../..ARhK./..dR.../..lJLEC/..NNGGJ"
    );
    assert_eq!(
        fingerprint((20_800..21_200).chain([i32::MIN, -1, i32::MAX]).map(daily)),
        453_318_691
    );
}

#[test]
fn numbers_keep_their_boards() {
    assert_eq!(FreeBoard::default().number(), 226_360_001);
    let choice = FreeBoard {
        size: 0,
        copies: 1,
        stones: 2,
        shift: Shift::In,
        seed: 7,
        ..Default::default()
    };
    assert_eq!(choice.number(), 127_360_078);
    assert_eq!(describe(&choice.deal()), "in jggK/YLj#/LYKj/jYYL/g#gK/L#K#");
    assert_eq!(time_limit(&choice.deal()).as_secs(), 55);
    let numbers = (100_000_000..660_000_000).step_by(99_991);
    assert_eq!(
        fingerprint(numbers.filter_map(FreeBoard::from_number).map(|c| c.deal())),
        3_048_666_071
    );
}

/// Classic's boards are not promised, but one release must deal them alike on every platform.
#[test]
fn a_run_is_the_same_everywhere() {
    let deals = (0..classic::STAGES).map(|index| classic::stage(Pace::Steady, 2027, index).deal);
    assert_eq!(fingerprint(deals), 869_805_064);
}

#[test]
fn the_simulated_player_is_the_same_everywhere() {
    let attempt = attempt(&level(120).deal, 0);
    assert_eq!((attempt.time().as_millis(), attempt.shuffles), (265_668, 1));
}

#[test]
fn drawn_levels_keep_their_boards() {
    assert_eq!(fingerprint((1..=120).map(|number| level(number).deal)), 3_289_685_739);
    assert_eq!(fingerprint((121..=144).map(|number| level(number).deal)), 3_447_061_539);
}

#[test]
fn long_numbers_keep_their_boards() {
    let board =
        FreeBoard { size: 0, ice: 1, gates: 1, shift: Shift::Down, seed: 7, ..Default::default() };
    assert_eq!(
        (board.number(), describe(&board.deal()), time_limit(&board.deal()).as_secs()),
        (100_145_440_078, "down ice:c5,d6/key:G/hiKg/gGKh/fhKi/gghf/==if/fiGK".into(), 55)
    );
    let numbers = (100_000_000_000..181_000_000_000).step_by(19_999_999);
    let boards: Vec<_> = numbers.filter_map(FreeBoard::from_number).collect();
    let shapes = (0..144).map(|shape| FreeBoard { shape: Some(shape), ice: 0, gates: 0, ..board });
    let deals = boards.iter().copied().chain(shapes).map(|board| board.deal());
    assert_eq!((boards.len(), fingerprint(deals)), (399, 885_334_005));
}
