use lianliankan_rules::{Cell, Game, Refusal, Shift, TileId};
use plain::{Plain, rng};
use rand::seq::IndexedRandom;

use super::{EXAMPLE, any_board, cases};
use crate::{board, game, ids};

#[test]
fn random_games_agree_with_the_oracle_at_every_move() {
    let (mut thaws, mut openings) = (0, 0);
    for (seed, shift) in cases(2600) {
        let rng = &mut rng(seed);
        let start = any_board(if seed % 200 == 0 { 30 } else { 9 }, rng);
        let Ok(mut game) = Game::new(start, shift, 0) else { continue };
        let mut plain = Plain::of(game.board());
        loop {
            let before = game.board().clone();
            assert!(Plain::of(&before) == plain, "{:?} {shift}: {before:?}", game.start());
            let pairs = plain.legal_pairs();
            assert_eq!(before.legal_pairs(), pairs, "{before:?}");
            assert_eq!(before.is_dead(), pairs.is_empty() && !plain.is_cleared());
            let Some(&pair) = pairs.choose(rng) else { break };
            let [a, b] = ids(&before, pair);
            let played = game.play(a, b).unwrap();
            plain.play(pair, shift);

            let beside = |cell: &Cell| pair.iter().any(|end| end.distance(*cell) == 1);
            let thawed = before.tiles().filter(|(cell, _)| before.is_frozen(*cell) && beside(cell));
            assert_eq!(played.thawed, thawed.collect::<Vec<_>>());
            let opened = before.gates().filter(|_| before.key() == Some(played.tiles[0].face));
            assert_eq!(played.opened, opened.collect::<Vec<_>>());
            thaws += played.thawed.len();
            openings += usize::from(!played.opened.is_empty());
        }
    }
    assert!(thaws > 2000 && openings > 200, "{thaws} thaws, {openings} openings");
}

#[test]
fn a_move_clears_then_thaws_then_opens_then_shifts() {
    let after = |text, shift, [a, b]: [[i8; 2]; 2]| {
        let mut board = board(text);
        board.play([a.into(), b.into()], shift).unwrap();
        board.one_line()
    };
    assert_eq!(after("ice:a1/BB/AA", Shift::Down, [[0, 1], [1, 1]]), "../BB");
    assert_eq!(after("key:A/B.A/=BA", Shift::Down, [[2, 0], [2, 1]]), ".../BB.");
    // Ice holds up what lies on it, and neither a corner nor a passing tile thaws it.
    assert_eq!(
        after("ice:a2/C../B.C/.AA/.B.", Shift::Down, [[1, 2], [2, 2]]),
        "ice:a2/C../B../.../.BC"
    );
    assert_eq!(after("ice:a2/.B./B../.AA", Shift::Down, [[1, 2], [2, 2]]), "ice:a2/.../B../.B.");
}

#[test]
fn a_refusal_names_the_ice_or_what_is_in_the_way() {
    let mut game = game(EXAMPLE, Shift::None);
    let frozen = Refusal::Frozen { cells: vec![Cell::new(1, 1)] };
    for other in [0, 3] {
        assert_eq!(game.play(TileId(other), TileId(4)), Err(frozen.clone()));
    }
    assert_eq!(game.board().path(Cell::new(0, 1), Cell::new(1, 1)), None);

    for text in ["key:K/#####/#A=A#/#####/KK...", "ice:c2/#####/#ABA#/#####/B...."] {
        let ends = [Cell::new(1, 1), Cell::new(3, 1)];
        let (route, blockers) = (ends.to_vec(), vec![Cell::new(2, 1)]);
        assert_eq!(board(text).play(ends, Shift::None), Err(Refusal::Blocked { route, blockers }));
    }
}

#[test]
fn undo_brings_back_the_ice_and_the_gates() {
    let mut game = game(EXAMPLE, Shift::Left);
    game.play(TileId(0), TileId(1)).unwrap();
    assert!(game.undo() && game.board().one_line() == EXAMPLE);
    assert!(game.redo() && game.board().one_line() == "B.../CCB.");
}
