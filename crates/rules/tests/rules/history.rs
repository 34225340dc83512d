use lianliankan_rules::{Cell, Game, Outlook, Recipe, Shift, Tile, TileId};
use plain::{rng, sweep::follow_hints};

use crate::{game, stumble};

fn tiles(game: &Game) -> Vec<(Cell, Tile)> {
    game.board().tiles().collect()
}

#[test]
fn undo_and_redo_are_exact_under_every_shift_and_across_shuffles() {
    for shift in Shift::ALL {
        let mut shuffles = 0;
        for seed in 0..20 {
            let recipe = Recipe { shift, copies: 2 + seed % 2 * 2, stones: 6, ..Recipe::new(7, 8) };
            let mut game = Game::from_deal(recipe.deal(seed as u64).unwrap(), seed as u64);
            let (mut seen, rng) = (vec![tiles(&game)], &mut rng(seed as u64));
            while !game.board().is_cleared() {
                shuffles += usize::from(stumble(&mut game, rng));
                seen.push(tiles(&game));
            }
            let end = game.clone();
            for earlier in seen.iter().rev().skip(1) {
                assert!(game.undo() && !game.board().is_dead());
                assert_eq!(&tiles(&game), earlier);
            }
            assert!(!game.can_undo() && !game.undo());
            for later in &seen[1..] {
                assert!(game.redo());
                assert_eq!(&tiles(&game), later);
            }
            assert!(!game.can_redo() && !game.redo());
            assert_eq!(game, end);
        }
        assert!(shuffles > 0, "{shift} met no dead end");
    }
}

#[test]
fn a_move_forgets_undone_moves_and_a_refusal_does_not() {
    let mut game = game("AABB", Shift::None);
    game.play(TileId(0), TileId(1)).unwrap();
    game.undo();
    game.play(TileId(0), TileId(2)).unwrap_err();
    assert!(game.can_redo());
    game.play(TileId(2), TileId(3)).unwrap();
    assert!(!game.can_redo());
    assert_eq!(game.board().rows(), ["AA.."]);
}

#[test]
fn restart_keeps_only_the_opening_shuffle() {
    let mut game = game("AB/BA", Shift::None);
    game.shuffle();
    let opening = tiles(&game);
    follow_hints(&mut game);
    game.restart();
    assert_eq!((tiles(&game), game.moves_made(), game.can_redo()), (opening, 0, false));
}

#[test]
fn rewind_finds_the_last_clearable_position_before_a_dead_end() {
    let mut dead_ends = 0;
    for (seed, shift) in (0..130).zip(Shift::ALL.into_iter().cycle()) {
        let deal = Recipe { shift, stones: 4, ..Recipe::new(6, 6) }.deal(seed).unwrap();
        let (mut game, rng) = (Game::from_deal(deal, seed), &mut rng(seed));
        let mut last_clearable = 0;
        while !game.board().is_cleared() {
            // The game asks after every move, but may not have the answer before the next.
            if let Some(request) = game.search_needed() {
                game.learn(request.run());
            }
            if game.outlook() == Some(Outlook::Clearable) {
                last_clearable = game.moves_made();
                assert_eq!(game.rewind_target(), None);
            }
            if stumble(&mut game, rng) {
                dead_ends += 1;
                assert!(game.rewind());
                assert_eq!(game.moves_made(), last_clearable);
                follow_hints(&mut game);
            }
        }
    }
    assert!(dead_ends > 20, "{dead_ends}");
}

#[test]
fn a_board_that_was_never_clearable_has_nothing_to_rewind_to() {
    let mut game = game("AB/BA/CC", Shift::None);
    assert!(stumble(&mut game, &mut rng(0)));
    assert!(!game.rewind());
}

#[test]
fn the_history_has_each_move_with_the_board_that_it_was_made_on() {
    let deal = Recipe { shift: Shift::Down, ..Recipe::new(6, 6) }.deal(0).unwrap();
    let (mut game, rng, mut boards) = (Game::from_deal(deal, 0), &mut rng(0), Vec::new());
    while !game.board().is_cleared() {
        if boards.len() % 5 == 0 {
            game.shuffle();
        }
        boards.push(game.board().clone());
        stumble(&mut game, rng);
    }
    assert!(game.undo() && boards.pop().is_some());
    assert!(game.history().map(|(board, _)| board).eq(&boards));
    assert!(game.history().map(|(_, pair)| pair).eq(game.moves()));
}

#[test]
fn any_shuffle_counts_until_it_is_undone_but_that_of_a_dead_start() {
    let mut dead = game("AB/BA", Shift::None);
    assert!(dead.shuffle() && !dead.has_shuffled());
    assert!(dead.shuffle() && dead.has_shuffled());
    follow_hints(&mut dead);
    assert!(dead.has_shuffled());
    dead.restart();
    assert!(!dead.has_shuffled());

    let mut trap = game("AB/BA/CC", Shift::None);
    assert!(!trap.has_shuffled() && stumble(&mut trap, &mut rng(0)) && trap.has_shuffled());
    assert!(trap.undo() && !trap.has_shuffled());
}
