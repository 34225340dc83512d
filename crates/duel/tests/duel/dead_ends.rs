use lianliankan_coach::Review;
use lianliankan_duel::*;

use crate::table::*;

#[test]
fn the_coach_finds_the_losing_move_of_each_dead_end_whatever_the_ice_did() {
    let (mut reviewed, mut under_ice) = (0, 0);
    for seed in 0..600 {
        let mut game = Match::new(setup(seed, (6, 4))).unwrap();
        play_out_with(&mut game, [Style::Steady(900), Style::Steady(1000)], |game, call| {
            let events = call.make(game.duel_mut());
            let Some(&Event::Shuffled(side)) =
                events.iter().find(|it| matches!(it, Event::Shuffled(_)))
            else {
                return;
            };
            let attempt = game.duel().last_dead_end().unwrap();
            let end = attempt.moves.iter().try_fold(attempt.start.clone(), |at, &it| at.after(it));
            let end = end.expect("its moves are legal").board;
            assert!(end.is_dead() && end.tile_count() == game.duel().board(side).tile_count());
            let Some(Review::Mistake(mistake)) = attempt.review(&|| false) else {
                panic!("no move is blamed in {attempt:?}")
            };
            let after = mistake.position.after(attempt.moves[mistake.moves_before]).unwrap();
            assert!(line(&mistake.position.board).is_some() && line(&after.board).is_none());
            reviewed += 1;
            under_ice += usize::from(end.has_obstacles());
        });
    }
    assert!(under_ice > 0 && reviewed > under_ice, "{under_ice} of {reviewed}");
}

#[test]
fn a_rival_s_dead_end_is_not_kept() {
    let has_shuffled = |seed: &u64| {
        let setup = Setup { rival: Some(Rival(7)), ..setup(*seed, RIVAL_SIZE) };
        let mut duel = duel(setup);
        let events = duel.elapse(std::time::Duration::MAX);
        assert_eq!(duel.last_dead_end(), None);
        events.contains(&Event::Shuffled(Side::Two))
    };
    assert!((0..600).filter(has_shuffled).count() > 0);
}
