//! The search for boards that shift. The tree and the replays take turns.

use super::{
    Budget, Search, position::Position, replays::Replays, stranded::has_stranded_tiles, tree::Tree,
};
use crate::{Shift, dice::Dice, grid::Grid};

/// Random games are the cheapest way to win a large, open board.
const RANDOM_GAMES: usize = 4;
/// With this many moves, the replays get as much work as the tree.
const EVEN_MOVES: u64 = 90;
/// The tree always gets some, as only it can prove most losses.
const MOST_FOR_REPLAYS: u64 = 12;
/// The search for stranded tiles waits for this game, so that easy boards never pay for it.
const STRANDED_GAME: usize = 8;

pub(super) fn search(grid: &Grid, shift: Shift, budget: &mut Budget) -> Search {
    let moves = grid.tiles().count() / 2;
    let mut dice = Dice::new(0);
    for _ in 0..RANDOM_GAMES {
        let line = grid.clone().random_game(shift, &mut dice);
        line.iter().try_for_each(|_| budget.spend_position(grid))?;
        if line.len() == moves {
            return Ok(Some(line));
        }
    }

    let start = Position::new(grid, shift);
    let (mut tree, mut replays) = (Tree::new(&start, budget)?, Replays::new(&start));
    let share = replays_share(moves as u64);
    loop {
        let before = budget.spent();
        if let Some(line) = replays.play(budget)? {
            return Ok(Some(line));
        }
        let turn = (budget.spent() - before) * 100 / share;
        if replays.games == STRANDED_GAME && has_stranded_tiles(&start, replays.dead_end(), budget)?
        {
            return Ok(None);
        }
        let until = budget.spent() + turn;
        while budget.spent() <= until {
            if let Some(outcome) = tree.advance(budget) {
                return outcome;
            }
        }
    }
}

/// The replays' work for each 100 of the tree's. It rises steeply, as positions multiply.
fn replays_share(moves: u64) -> u64 {
    (100 * moves.pow(5) / EVEN_MOVES.pow(5)).clamp(3, 100 * MOST_FOR_REPLAYS)
}
