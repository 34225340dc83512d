//! Friends compare these boards across phones and releases, so they must never change.

use lianliankan_levels::{FreePlay, classic, daily, time_limit};
use lianliankan_rules::Deal;

fn describe(deal: &Deal) -> String {
    format!("{} {}", deal.shift, deal.board.rows().join("/"))
}

/// FNV-1a, since the standard library's hash may change.
fn fingerprint(deals: impl Iterator<Item = Deal>) -> u32 {
    let bytes = deals.flat_map(|deal| describe(&deal).into_bytes());
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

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
