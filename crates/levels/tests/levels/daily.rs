//! A board for every day, harder as the week goes on.

use std::collections::HashSet;

use lianliankan_levels::{daily, grade};

use crate::assert_fits_and_clears;

/// 2027-01-04.
const MONDAY: i32 = 20_822;

#[test]
fn every_day_has_a_board_of_its_own() {
    let mut seen = HashSet::new();
    for day in (MONDAY..MONDAY + 3650).chain([i32::MIN, -1, 0, i32::MAX]) {
        let deal = daily(day);
        assert_fits_and_clears(&deal);
        assert!(deal.board.legal_pairs().len() >= 3, "day {day}");
        assert!(seen.insert(deal.board.rows()), "day {day}");
    }
}

#[test]
fn the_week_grows_harder_from_monday_to_sunday() {
    let mean_difficulty = |day: i32| {
        let deals = (0..64).map(|week| daily(day + 7 * week));
        deals.map(|deal| grade(&deal.board, deal.shift, 8, 0).difficulty).sum::<f32>() / 64.0
    };
    let week: Vec<_> = (MONDAY..MONDAY + 7).map(mean_difficulty).collect();
    assert!(week.is_sorted() && week[0] < 20.0 && week[6] < 60.0, "{week:?}");
}
