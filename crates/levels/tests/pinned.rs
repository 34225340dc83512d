//! Friends compare these boards across phones and releases, so they must never change.

mod fingerprint;

use fingerprint::{describe, fingerprint};
use lianliankan_levels::{
    FreeBoard, FreePlay,
    classic::{self, Pace},
    daily, journey, time_limit,
};
use lianliankan_rules::Shift;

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
    assert_eq!(FreePlay::default().number(), 226_360_001);
    let choice = FreePlay { size: 0, copies: 1, stones: 2, shift: "in".parse().unwrap(), seed: 7 };
    assert_eq!(choice.number(), 127_360_078);
    assert_eq!(describe(&choice.deal()), "in jggK/YLj#/LYKj/jYYL/g#gK/L#K#");
    assert_eq!(time_limit(&choice.deal()).as_secs(), 55);
    let numbers = (100_000_000..660_000_000).step_by(99_991);
    assert_eq!(
        fingerprint(numbers.filter_map(FreePlay::from_number).map(|c| c.deal())),
        3_048_666_071
    );
}

#[test]
fn runs_keep_their_stages() {
    let stages = || (0..classic::STAGES).map(|index| classic::stage(2027, index));
    assert_eq!(fingerprint(stages().map(|stage| stage.deal)), 2_396_815_522);
    assert_eq!(
        stages().map(|stage| stage.time.as_secs()).collect::<Vec<_>>(),
        [60, 55, 95, 210, 215]
    );
}

#[test]
fn paces_keep_their_bars() {
    let bars = |pace| [0, 1, 2, 3, 4].map(|at| classic::stage_at(pace, 272, at).time.as_secs());
    assert_eq!(
        Pace::ALL.map(bars),
        [[110, 125, 175, 205, 245], [75, 80, 105, 115, 130], [50, 55, 70, 75, 85]]
    );
}

#[test]
fn drawn_levels_keep_their_boards() {
    assert_eq!(fingerprint(journey::levels().map(|level| level.deal)), 3_289_685_739);
    let later = (121..=144).map(|number| journey::any_level(number).unwrap().deal);
    assert_eq!(fingerprint(later), 3_447_061_539);
}

#[test]
fn long_numbers_keep_their_boards() {
    let mut board = FreeBoard::default();
    (board.size, board.ice, board.gates, board.shift, board.seed) = (0, 1, 1, Shift::Down, 7);
    assert_eq!(
        (board.number(), describe(&board.deal()), board.time_limit().as_secs()),
        (100_145_440_078, "down ice:c5,d6/key:G/hiKg/gGKh/fhKi/gghf/==if/fiGK".into(), 55)
    );
    let numbers = (100_000_000_000..181_000_000_000).step_by(19_999_999);
    let boards: Vec<_> = numbers.filter_map(FreeBoard::from_number).collect();
    let shapes = (0..144).map(|shape| {
        (board.shape, board.ice, board.gates) = (Some(shape), 0, 0);
        board
    });
    let deals = boards.iter().copied().chain(shapes).map(|board| board.deal());
    assert_eq!((boards.len(), fingerprint(deals)), (399, 885_334_005));
}
