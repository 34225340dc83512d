use std::time::Duration;

use lianliankan_levels::player::{self, Turn};
use lianliankan_rules::{Board, Dice};

use crate::Rival;

/// A spell lasts this many pairs on average.
const SPELL: usize = 6;
/// In milliseconds. No hand is quicker, and a longer silence would look like a fault.
const QUICKEST: u64 = 500;
const SLOWEST: u64 = 60_000;

/// A rival at play: the simulated player at the rival's pace, in steady spells, bursts and lapses.
///
/// It is shown its own board and nothing else, so it cannot adapt to the score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Computer {
    rival: Rival,
    dice: Dice,
    /// That of the present spell.
    pace: Option<u32>,
}

impl Computer {
    /// `seed` decides its luck.
    pub fn new(rival: Rival, seed: u64) -> Self {
        Self { rival, dice: Dice::new(seed), pace: None }
    }

    /// The pair that it finds next, wise or not, and the whole milliseconds that this takes.
    pub fn turn(&mut self, board: &Board) -> Option<Turn> {
        if self.pace.is_none() || self.dice.below(SPELL) == 0 {
            let (pace, swing) = (self.rival.nature().pace, self.rival.nature().swing);
            self.pace = self.dice.pick(&[pace * 100 / swing, pace, pace * swing / 100]);
        }
        let Turn { pair, time } = player::turn(board, &mut self.dice)?;
        let millis = (time * self.pace? / 100).as_millis() as u64;
        Some(Turn { pair, time: Duration::from_millis(millis.clamp(QUICKEST, SLOWEST)) })
    }
}
