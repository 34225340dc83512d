use std::time::Duration;

use lianliankan_career::{Career, Progress};
use lianliankan_duel::{RIVAL_SIZE, Rival, Side};

#[test]
fn a_match_touches_nothing_but_the_rivals_beaten() {
    let mut career = Career::new(1);
    let rounds = career.rounds.clone();
    assert!(career.start_match(RIVAL_SIZE));
    while let Some(game) = career.open_match() {
        let board = game.duel().board(Side::One);
        let pair =
            board.legal_pairs().first().map(|pair| pair.map(|it| board.tile_at(it).unwrap().id));
        match pair {
            Some([first, second]) => drop(career.duel(|duel| {
                (duel.play(Side::One, first, second), duel.elapse(Duration::from_secs(1)))
            })),
            None => assert!(career.versus.as_mut().unwrap().next_duel()),
        }
    }
    assert_eq!(
        career.progress,
        Progress { rivals_beaten: [Rival(0)].into(), ..Progress::default() }
    );
    assert_eq!(career.rounds, rounds);
}
