//! The rules, through their public interface. All chance is seeded.

mod arrangements;
mod deals;
mod faults;
mod help;
mod hints;
mod history;
mod moves;
mod notation;
mod obstacles;
mod records;
mod refusals;
mod repeatable;
mod rewind;
mod searches;
mod shuffles;
mod solver;
mod vectors;

use lianliankan_rules::{Board, Cell, Game, Outlook, RecordError, Shift, TileId};
use plain::{scatter, sweep};
use rand::{RngExt, seq::IndexedRandom};
use rand_pcg::Pcg32;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn game(text: &str, shift: Shift) -> Game {
    Game::new(board(text), shift, 0).unwrap()
}

fn open(saved: serde_json::Value) -> Result<Game, RecordError> {
    Game::from_record(serde_json::from_value(saved).unwrap())
}

fn reopened(game: &Game) -> Game {
    open(serde_json::to_value(game.record()).unwrap()).unwrap()
}

fn ids(board: &Board, cells: [Cell; 2]) -> [TileId; 2] {
    cells.map(|cell| board.tile_at(cell).unwrap().id)
}

/// A board with sides up to `side`, from full to nearly empty, and seldom at rest.
fn any_board(side: usize, rng: &mut Pcg32) -> Board {
    let size = [rng.random_range(1..=side), rng.random_range(1..=side)];
    let area = size[0] * size[1];
    let stones = rng.random_range(0..=area / 4) * rng.random_range(0..2);
    let gaps = rng.random_range(0..=area - stones) / rng.random_range(1..8);
    let copies = 2 * rng.random_range(1..4);
    scatter(size, (area - stones - gaps) / 2 * 2, copies, stones, rng)
}

/// A random move, then the shuffle that a dead end calls for, as in the game. Says if there was one.
fn stumble(game: &mut Game, rng: &mut Pcg32) -> bool {
    let [a, b] = ids(game.board(), *game.board().legal_pairs().choose(rng).unwrap());
    game.play(a, b).unwrap();
    let dead = game.board().is_dead();
    if dead {
        game.shuffle();
    }
    dead
}

#[test]
fn a_slice_of_the_sweep_is_proved_and_cleared_by_the_hint() {
    (0..1300).for_each(sweep::check_deal);
}

#[test]
fn after_three_random_moves_the_hint_clears_what_the_solver_can() {
    let outlooks: Vec<_> = (0..130).map(sweep::check_detour).collect();
    let clearable = outlooks.iter().filter(|[solver, _]| *solver == Outlook::Clearable).count();
    assert!(clearable > 100, "{clearable}");
}
