use std::str::FromStr;

use lianliankan_rules::{Board, Game, Recipe, RecordError, Shift, TileId};
use plain::{Plain, rng, scatter, sweep::follow_hints};
use rand::RngExt;
use serde_json::{Value, json};

use super::{any_board, cases, obstructed};
use crate::{game, open, reopened, stumble};

/// Shuffles, checks all that a shuffle keeps, and says whether it melted the ice.
fn check(mut game: Game) -> bool {
    let before = game.board().clone();
    game.shuffle();
    let (after, melted) = (game.board().clone(), game.shuffled().is_some_and(|it| it.melted));
    assert!(after.stones().eq(before.stones()) && after.tile_count() == before.tile_count());
    for (_, tile) in before.tiles() {
        assert_eq!(after.tile_at(after.cell_of(tile.id).unwrap()), Some(tile));
    }
    if melted {
        assert!(before.has_obstacles() && !after.has_obstacles());
    } else if before.has_obstacles() {
        assert!(after.ice().eq(before.ice()) && after.gates().eq(before.gates()));
        assert!(after.tiles().map(|(cell, _)| cell).eq(before.tiles().map(|(cell, _)| cell)));
        assert_eq!(after.key(), before.key());
    }
    assert_eq!(Board::from_str(&after.one_line()).as_ref(), Ok(&after), "the key is loose");
    assert!(reopened(&game).board().tiles().eq(after.tiles()) && reopened(&game) == game);
    assert_eq!(game.search_needed(), None, "the shuffle comes with its line");
    Plain::of(&after).prove(&follow_hints(&mut game), game.shift());
    melted
}

/// Whether any faces on the tiles of `board` could be cleared with its ice and gates.
fn cells_serve(board: &Board, shift: Shift) -> bool {
    let plain = Plain::of(board);
    let keyed = |keys: &[usize]| {
        let mut plain = plain.clone();
        plain.cells.iter_mut().filter(|it| it.is_ascii_alphanumeric()).for_each(|it| *it = b'A');
        plain.tiles.iter_mut().chain(&mut plain.frozen).for_each(|tile| tile.1 = b'A');
        for &key in keys {
            let index = plain.index(plain.tiles[key].0);
            (plain.cells[index], plain.tiles[key].1) = (b'9', b'9');
        }
        plain.is_clearable(shift)
    };
    match plain.key {
        Some(_) => (0..plain.tiles.len()).any(|a| (0..a).any(|b| keyed(&[a, b]))),
        None => keyed(&[]),
    }
}

#[test]
fn a_shuffle_keeps_the_ice_and_gates_or_melts_them_all() {
    let games = cases(650)
        .filter_map(|(seed, shift)| Game::new(any_board(9, &mut rng(seed)), shift, seed).ok());
    let (melted, kept): (Vec<_>, Vec<_>) = games.map(check).partition(|&melted| melted);
    assert!(melted.len() > 30 && kept.len() > 300, "{} melted, {} kept", melted.len(), kept.len());
}

#[test]
fn a_small_board_melts_only_if_no_faces_would_serve() {
    let mut melts = 0;
    for (seed, shift) in cases(1300) {
        let rng = &mut rng(seed);
        let board = obstructed(&scatter([4, 4], 4 + seed as usize % 3 * 2, 2, 5, rng), rng);
        let Ok(game) = Game::new(board.clone(), shift, seed) else { continue };
        if board.has_obstacles() && check(game) {
            assert!(!cells_serve(&board, shift), "{board:?} {shift}");
            melts += 1;
        }
    }
    assert!(melts > 100, "{melts}");
}

#[test]
fn random_play_is_never_stuck_and_reopens_the_same() {
    let (mut melts, mut rewinds) = (0, 0);
    for (seed, shift) in cases(130) {
        let recipe = Recipe { shift, stones: 3, ice: 7, gates: 3, ..Recipe::new(6, 6) };
        let deal = recipe.deal(seed).unwrap();
        let mut game = [Game::from_deal, Game::repeatable][seed as usize % 2](deal, seed);
        let dice = &mut rng(seed);
        while !game.board().is_cleared() {
            match dice.random_range(0..16) {
                0 | 1 => _ = game.undo(),
                2 => _ = game.redo(),
                3 => rewinds += usize::from(game.rewind()),
                4 => assert!(game.shuffle()),
                5 => assert!(game.wait_for_hint().is_some()),
                _ => _ = stumble(&mut game, dice),
            }
            assert!(!game.board().is_dead());
            melts += usize::from(game.shuffled().is_some_and(|it| it.melted));
            let again = reopened(&game);
            assert!(again == game && again.board() == game.board());
            assert!(again.board().tiles().eq(game.board().tiles()));
            assert_eq!(
                (again.shuffled(), again.rewind_target()),
                (game.shuffled(), game.rewind_target())
            );
        }
    }
    assert!(melts > 30 && rewinds > 3, "{melts} melts, {rewinds} rewinds");
}

#[test]
fn stranded_ice_melts_and_undo_freezes_it_again() {
    let mut game = game("ice:a1/B.AA/...B", Shift::None);
    game.play(TileId(1), TileId(2)).unwrap();
    assert!(game.board().is_dead());
    game.shuffle();
    assert_eq!(game.board().one_line(), "B.../...B");
    assert!(game.undo() && game.board().has_obstacles() && game.shuffled().is_none());
    assert!(game.redo() && game.shuffled().is_some_and(|it| it.melted && !it.requested));
}

/// A requested shuffle that keeps the ice, a move, and one that melts it. It must always open.
fn saved() -> Value {
    json!({
        "shift": "none", "board": ["ice: a1", "key: K", "ABKK=BA"], "line": null,
        "moves": [[2, 3]], "made": 3, "generator": 9, "repeatable": {"seed": 9, "proof": null},
        "shuffles": [{
            "after": 1, "requested": true, "line": [[2, 3], [0, 5], [1, 4]],
            "tiles": [[1, 0, 0], [0, 1, 0], [2, 2, 0], [3, 3, 0], [5, 5, 0], [4, 6, 0]],
        }, {
            "after": 3, "requested": true, "melted": true, "line": [[0, 5], [1, 4]],
            "tiles": [[0, 0, 0], [5, 1, 0], [1, 5, 0], [4, 6, 0]],
        }],
    })
}

#[test]
fn the_saved_form_stays_readable() {
    let mut game = open(saved()).unwrap();
    assert_eq!(json!(game.record()), saved());
    for board in ["AA...BB", "ice:a1/BA...AB", "ice:a1/key:K/BAKK=AB", "ice:a1/key:K/ABKK=BA"] {
        assert_eq!(game.board().one_line(), board);
        game.undo();
    }
}

#[test]
fn a_record_that_breaks_the_rules_of_ice_is_refused() {
    let error = |pointer, value| {
        let mut saved = saved();
        *saved.pointer_mut(pointer).unwrap() = value;
        open(saved).unwrap_err()
    };
    let key_under_ice = json!([[2, 0, 0], [0, 1, 0], [1, 2, 0], [3, 3, 0], [5, 5, 0], [4, 6, 0]]);
    for (pointer, value, after) in [
        ("/shuffles/0/tiles", key_under_ice, 1),
        ("/shuffles/0/tiles/5", json!([4, 4, 0]), 1),
        ("/shuffles/1/after", json!(9), 9),
        ("/shuffles/1/after", json!(0), 0),
    ] {
        assert_eq!(error(pointer, value), RecordError::FalseShuffle { after });
    }
    assert_eq!(error("/moves/0", json!([1, 4])), RecordError::IllegalMove { number: 1 });
    assert_eq!(error("/repeatable/proof", json!([[0, 5]])), RecordError::FalseLine { after: 0 });
    assert_eq!(error("/made", json!(4)), RecordError::PastTheEnd { made: 4, recorded: 3 });
}
