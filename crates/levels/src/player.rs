//! The simulated player. It uses only the dice and whole numbers, so it is the same everywhere.

use std::{iter, time::Duration};

use lianliankan_rules::{Board, Dice, Game, TileId};

use crate::{Stage, classic::MATCH_BONUS, match_time};

/// How much of a [`match_time`] is luck, in percent.
const LUCK: usize = 75;

/// One match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The tiles that it clears.
    pub pair: [TileId; 2],
    /// How long it takes to find and tap them.
    pub time: Duration,
}

/// One whole game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// In order.
    pub turns: Vec<Turn>,
    /// How many dead ends it met.
    pub shuffles: usize,
}

/// Any of the legal pairs, each as likely, in a [`match_time`] on average.
pub fn turn(board: &Board, dice: &mut Dice) -> Option<Turn> {
    let [a, b] = dice.pick(&board.legal_pairs())?;
    // Each glance is as likely to end the search as the one before.
    let glances = 1 + iter::repeat_with(|| dice.below(LUCK)).take_while(|&roll| roll > 0).count();
    let time = match_time(board) * (100 - LUCK + glances) as u32 / 100;
    Some(Turn { pair: [board.tile_at(a)?.id, board.tile_at(b)?.id], time })
}

/// Takes turns until the board is cleared, and shuffles at each dead end.
///
/// ```
/// # use lianliankan_levels::{daily, player};
/// # use lianliankan_rules::Game;
/// let deal = daily(20_000);
/// assert_eq!(player::play(Game::repeatable(deal.clone(), 0), 7).turns.len(), deal.line.len());
/// ```
pub fn play(mut game: Game, seed: u64) -> Attempt {
    let (mut attempt, mut dice) = (Attempt::default(), Dice::new(seed));
    loop {
        if let Some(turn) = turn(game.board(), &mut dice) {
            game.play(turn.pair[0], turn.pair[1]).expect("the pair is legal");
            attempt.turns.push(turn);
        } else if game.shuffle() {
            attempt.shuffles += 1;
        } else {
            return attempt;
        }
    }
}

impl Attempt {
    /// How long it takes in all.
    pub fn time(&self) -> Duration {
        self.turns.iter().map(|turn| turn.time).sum()
    }

    /// Whether the bar of a Classic stage lasts, if each turn takes this percentage of its time.
    pub fn wins(&self, stage: &Stage, percent: u32) -> bool {
        let after = |left: Duration, turn: &Turn| {
            Some((left.checked_sub(turn.time * percent / 100)? + MATCH_BONUS).min(stage.time))
        };
        self.turns.iter().try_fold(stage.time, after).is_some()
    }
}
