use std::iter;

use lianliankan_duel::*;

use crate::table::*;

fn rivals() -> impl Iterator<Item = Rival> {
    iter::successors(Some(Rival::default()), |rival| rival.next())
}

fn against(rival: Rival, seed: u64) -> Setup {
    Setup { rival: Some(rival), ..setup(seed, RIVAL_SIZE) }
}

/// The percentage of duels that a rival wins.
fn beats(rival: Rival, style: Style, attacks: bool, duels: u64) -> f64 {
    100.0 - win_rate(Setup { attacks, ..against(rival, 0) }, [style, Style::Idle], duels)
}

#[test]
fn the_rivals_are_animals() {
    let text = include_str!("../../../../assets/text/en.ftl");
    let names: Vec<_> = text.split_once("spoken-pictures =").unwrap().1.split(',').collect();
    let animals: Vec<_> = rivals().map(|it| names[usize::from(it.picture())].trim()).collect();
    assert_eq!(animals.join(" "), "snail turtle crab panda penguin fox rabbit dolphin");
}

#[test]
fn a_rival_plays_the_same_whatever_the_score() {
    for seed in 0..8 {
        let mut behind = duel(Setup { attacks: false, ..against(Rival(seed as u8), seed) });
        let mut ahead = behind.clone();
        burst(&mut behind, Side::One, 23);
        assert_eq!(behind.elapse(RUN_WINDOW * 2000), ahead.elapse(RUN_WINDOW * 2000));
        assert_eq!((behind.played(), behind.winner()), (ahead.played(), Some(Side::Two)));
    }
}

/// So few duels can only show that the ladder climbs, and by about the right amount in all.
#[test]
fn the_ladder_climbs() {
    let rate = |(below, rival)| beats(rival, Style::Like(below), true, 100);
    let rates: Vec<_> = rivals().zip(rivals().skip(1)).map(rate).collect();
    assert!(rates.iter().all(|&rate| rate > 55.0), "{rates:?}");
    assert!((65.0..80.0).contains(&(rates.iter().sum::<f64>() / 7.0)), "{rates:?}");
    assert!(beats(Rival(0), Style::Steady(10_000), true, 100) < 10.0);
}

#[test]
#[ignore = "a long sweep"]
fn each_rival_beats_the_one_below_in_65_to_80_percent() {
    for (below, rival) in rivals().zip(rivals().skip(1)) {
        let rates = [true, false].map(|attacks| beats(rival, Style::Like(below), attacks, 2000));
        println!("{rival:?} wins {rates:.1?}% with and without attacks");
        assert!(rates.iter().all(|rate| (65.0..=80.0).contains(rate)));
    }
}

#[test]
#[ignore = "a long sweep"]
fn the_ladder_reaches_from_beginners_to_good_players() {
    let paces = rivals().map(|rival| {
        let times = (0..500).map(|seed| {
            let mut duel = duel(against(rival, seed));
            duel.elapse(RUN_WINDOW * 2000);
            duel.played().as_secs_f64()
        });
        times.sum::<f64>() / 500.0 / 24.0
    });
    println!("seconds a pair: {:.1?}", paces.collect::<Vec<_>>());
    let [first, good, superb] = [(0, 10_000), (7, 1500), (7, 1000)]
        .map(|(rival, millis)| beats(Rival(rival), Style::Steady(millis), true, 2000));
    println!("the first beats 10 s a pair in {first:.1}%");
    println!("the last beats 1.5 s in {good:.1}% and 1 s in {superb:.1}%");
    assert!(first < 5.0 && good > 50.0 && superb < 25.0);
}
