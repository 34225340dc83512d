use std::collections::BTreeSet;

use lianliankan_duel::*;

use crate::table::*;

/// In percent of an ordinary player's time: those whom each handicap is meant for.
const PACES: [u32; 4] = [100, 144, 208, 300];

fn helping(steps: i8, setup: Setup) -> Setup {
    Setup { handicap: Handicap(steps), ..setup }
}

#[test]
fn each_step_leaves_fewer_tiles_and_faces_of_the_same_deal() {
    for (seed, &size) in (0..).zip(SIZES) {
        let full = duel(setup(seed, size)).start(Side::One).clone();
        for (sign, side) in [(1, Side::One), (-1, Side::Two)] {
            let counts = [0, 1, 2, 3].map(|steps| {
                let duel = duel(helping(sign * steps, setup(seed, size)));
                let board = duel.start(side);
                assert!(*duel.start(side.other()) == full && line(board).is_some());
                assert!(board.tiles().all(|(at, it)| full.tile_at(at).unwrap().face == it.face));
                let faces: BTreeSet<_> = board.tiles().map(|(_, tile)| tile.face).collect();
                (board.tile_count(), faces.len())
            });
            assert!(counts.is_sorted_by(|a, b| a.0 > b.0 && a.1 > b.1), "{size:?} {counts:?}");
        }
    }
}

#[test]
fn a_player_three_times_slower_has_a_close_game() {
    let rate = win_rate(helping(3, setup(0, RIVAL_SIZE)), [Style::Paced(300), ORDINARY], 150);
    assert!((35.0..65.0).contains(&rate), "{rate}");
}

#[test]
#[ignore = "a long sweep"]
fn each_step_evens_out_its_pace_in_every_size() {
    for &size in SIZES {
        let rates = [1, 2, 3].map(|steps| {
            let styles = [Style::Paced(PACES[steps as usize]), ORDINARY];
            win_rate(helping(steps, setup(1000, size)), styles, 1000)
        });
        println!("{size:?}: the helped side wins {rates:?}%");
        assert!(rates.iter().all(|rate| (40.0..60.0).contains(rate)));
    }
}

fn suggestion(setup: Setup, styles: [Style; 2]) -> Option<Handicap> {
    let mut game = Match::new(setup).unwrap();
    while game.winner().is_none() {
        assert_eq!(game.suggested_handicap(), None);
        game.next_duel();
        play_out(&mut game, styles);
    }
    game.suggested_handicap()
}

#[test]
fn a_suggestion_moves_towards_the_loser_of_a_lopsided_match() {
    let after = |steps, styles| suggestion(helping(steps, setup(0, RIVAL_SIZE)), styles);
    assert_eq!(after(0, [Style::Idle, ORDINARY]), Some(Handicap(3)));
    assert_eq!(after(0, [ORDINARY, Style::Idle]), Some(Handicap(-3)));
    assert_eq!(after(2, [ORDINARY, Style::Idle]), Some(Handicap(-1)));
    assert_eq!(after(3, [Style::Idle, ORDINARY]), None);
    assert_eq!(after(0, [Style::Steady(5000), Style::Steady(5500)]), None);
}

#[test]
#[ignore = "a long sweep"]
fn suggestions_fit_the_players() {
    for &size in SIZES {
        let means = PACES.map(|pace| {
            let styles = [Style::Paced(pace), ORDINARY];
            let suggested = (0..100).filter_map(|seed| suggestion(setup(seed, size), styles));
            suggested.map(|handicap| f64::from(handicap.0.abs())).sum::<f64>() / 100.0
        });
        println!("{size:?}: {means:?} steps suggested");
        assert!((0..).zip(means).all(|(steps, mean)| (mean - f64::from(steps)).abs() < 0.5));
    }
}
