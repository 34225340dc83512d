use lianliankan_rules::{Board, Cell, Game, GameError, Recipe, Shift};
use plain::{Plain, rng, scatter, sweep::follow_hints};

use crate::{any_board, board, game};

/// Shuffles, checks all that a shuffle keeps, and says whether that included the occupied cells.
fn check(mut game: Game) -> bool {
    let before = game.board().clone();
    game.shuffle();
    let after = game.board().clone();
    assert!(after.stones().eq(before.stones()));
    assert_eq!(after.tile_count(), before.tile_count());
    for (_, tile) in before.tiles() {
        assert_eq!(after.tile_at(after.cell_of(tile.id).unwrap()), Some(tile));
    }
    assert_eq!(game.search_needed(), None, "the shuffle comes with its line");
    Plain::of(&after).prove(&follow_hints(&mut game), game.shift());
    after.tiles().map(|(cell, _)| cell).eq(before.tiles().map(|(cell, _)| cell))
}

/// Whether any faces on `cells`, among the stones of `board`, could be cleared.
fn cells_serve(board: &Board, cells: &[Cell], shift: Shift) -> bool {
    let mut plain = Plain::of(board);
    plain.cells.iter_mut().filter(|symbol| **symbol != b'#').for_each(|symbol| *symbol = b'.');
    plain.tiles = cells.iter().map(|&cell| (cell, b'A')).collect();
    for &cell in cells {
        let index = plain.index(cell);
        plain.cells[index] = b'A';
    }
    plain.is_clearable(shift)
}

#[test]
fn a_shuffle_keeps_the_tiles_and_is_proved() {
    let games = (0..1300).zip(Shift::ALL.into_iter().cycle()).filter_map(|(seed, shift)| {
        Game::new(any_board(if seed % 50 == 0 { 30 } else { 9 }, &mut rng(seed)), shift, seed).ok()
    });
    assert!(games.map(check).count() > 1200);
}

#[test]
fn tiles_change_cells_and_boards_are_refused_only_where_stones_force_it() {
    let (mut moved, mut refused) = (0, 0);
    for (seed, shift) in (0..3900).zip(Shift::ALL.into_iter().cycle()) {
        let (tiles, free) = (2 + seed as usize % 3 * 2, 6 + seed as usize % 4);
        let board = scatter([5, 5], tiles, 2, 25 - free, &mut rng(seed));
        let occupied: Vec<_> = board.tiles().map(|(cell, _)| cell).collect();
        if let Ok(game) = Game::new(board.clone(), shift, seed) {
            let kept = check(game);
            assert_eq!(kept, cells_serve(&board, &occupied, shift), "{board:?} {shift}");
            moved += usize::from(!kept);
            continue;
        }
        refused += 1;
        let cells = (0..25).map(|index| Cell::new(index % 5, index / 5));
        let cells: Vec<_> =
            cells.filter(|&cell| board.stones().all(|stone| stone != cell)).collect();
        for choice in (0u32..1 << free).filter(|choice| choice.count_ones() as usize == tiles) {
            let chosen = (0..free).filter(|index| choice >> index & 1 == 1);
            let chosen: Vec<_> = chosen.map(|index| cells[index]).collect();
            assert!(!cells_serve(&board, &chosen, shift), "{board:?} {shift} has {chosen:?}");
        }
    }
    assert!(moved > 100 && refused > 100, "{moved} moved, {refused} refused");
}

#[test]
fn walled_off_tiles_move_out_if_there_is_room() {
    assert!(!check(game("#####./#A#A#./#####.", Shift::None)));
    assert_eq!(Game::new(board("#####/#A#A#/#####"), Shift::None, 0), Err(GameError::WalledOff));
}

#[test]
fn a_large_maze_keeps_its_cells() {
    let deal = Recipe { stones: 180, ..Recipe::new(30, 30) }.deal(1).unwrap();
    assert!(check(Game::new(deal.board, Shift::None, 1).unwrap()));
}

#[test]
fn the_seed_decides_the_shuffle() {
    let shuffled = |seed| {
        let mut game = Game::new(board("ABCD/BADC/CDAB/DCBA"), Shift::Down, seed).unwrap();
        game.shuffle();
        game.board().rows().join("/")
    };
    assert_eq!(shuffled(0), "CADB/ACDA/DCBC/DABB");
    assert_ne!(shuffled(0), shuffled(1));
}
