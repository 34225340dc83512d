use std::collections::BTreeSet;

use lianliankan_puzzles::{Rating, TEACHING, next, rating_of};
use lianliankan_rules::Dice;

/// The numbers that a new player is given, each with their rating at the time.
fn career(tries: u32, mut wins: impl FnMut(Rating) -> bool) -> Vec<(u32, Rating)> {
    let (mut player, mut seen) = (Rating::default(), BTreeSet::new());
    let play = |tries_before| {
        let (number, before) = (next(player, &seen), player);
        assert!(seen.insert(number), "{number} came twice");
        player = player.after(rating_of(number), wins(rating_of(number)), tries_before);
        (number, before)
    };
    (0..tries).map(play).collect()
}

#[test]
fn everyone_first_meets_each_idea() {
    for results in 0..32 {
        let mut turns = 0..;
        let career = career(5, |_| results >> turns.next().unwrap() & 1 == 1);
        assert!(career.iter().map(|&(number, _)| number).eq(1..=5), "{career:?}");
    }
}

#[test]
fn a_strong_player_soon_leaves_the_teaching_puzzles() {
    let career = career(60, |_| true);
    let taught = career.iter().filter(|&&(number, _)| number <= TEACHING).count();
    assert!(taught <= 25 && career[59].1 > Rating(1800), "{career:?}");
    assert!(next(Rating(1800), &BTreeSet::new()) > TEACHING);
}

#[test]
fn a_weak_player_stays_on_the_easiest() {
    assert!(career(50, |_| false).iter().all(|&(number, _)| rating_of(number) == Rating(800)));
}

#[test]
fn the_rating_finds_the_player_and_the_numbers_stay_low() {
    for strength in [900, 1300, 1700, 2000] {
        let mut dice = Dice::new(strength as u64);
        let career = career(400, |puzzle| {
            let odds = 10f64.powf(f64::from(i32::from(puzzle.0) - strength) / 400.0);
            (dice.below(1000) as f64) < 1000.0 / (1.0 + odds)
        });
        let mean = career[100..].iter().map(|(_, rating)| i32::from(rating.0)).sum::<i32>() / 300;
        assert!((mean - strength).abs() < 75, "{strength}: {mean}");
        for &(number, player) in &career[5..] {
            let lead = i32::from(rating_of(number).0) - i32::from(player.0.clamp(800, 2100));
            assert!((-150..=50).contains(&lead) && number < 400 * 7, "{number} for {player}");
        }
    }
}

#[test]
fn any_rating_gets_an_unseen_puzzle() {
    let seen = (1..=1000).collect();
    for player in [0, 849, 850, 2100, u16::MAX] {
        assert!((1001..1015).contains(&next(Rating(player), &seen)));
    }
}
