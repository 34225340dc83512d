mod replay;

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{
    Game, GameError, Position, Repeatable,
    arrangement::{Place, places},
    rewind::Marks,
};
use crate::{NotationError, Shift, tile::Pair};

/// A [`Game`] as plain data, for saving. Saves already written must stay readable.
///
/// ```
/// # use lianliankan_rules::{Game, Recipe};
/// let game = Game::from_deal(Recipe::new(4, 4).deal(0)?, 0);
/// let json = serde_json::to_string(&game.record())?;
/// assert_eq!(Game::from_record(serde_json::from_str(&json)?)?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    shift: Shift,
    /// The starting board in the notation. Its reading order numbers the tiles.
    board: Vec<String>,
    /// The kept line from that board.
    line: Option<Vec<Pair>>,
    /// Undone moves too.
    moves: Vec<Pair>,
    /// How many steps are made: moves and requested shuffles.
    made: usize,
    shuffles: Vec<Shuffle>,
    generator: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    repeatable: Option<Repeatable>,
    /// What searches had found, so that a rewind goes to the same move afterwards.
    #[serde(default, skip_serializing_if = "Marks::is_empty")]
    marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Shuffle {
    /// How many steps lead to its board.
    after: usize,
    /// Whether it is the last of those steps, rather than part of it.
    #[serde(default, skip_serializing_if = "Not::not")]
    requested: bool,
    /// Whether it took away the ice and the gates. Otherwise they are where they were.
    #[serde(default, skip_serializing_if = "Not::not")]
    melted: bool,
    tiles: Vec<Place>,
    /// The kept line from there.
    line: Vec<Pair>,
}

/// Why a [`Record`] is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum RecordError {
    #[error("the starting board is not valid: {0}")]
    Board(#[from] NotationError),
    #[error(transparent)]
    Game(#[from] GameError),
    #[error("move {number} is not legal")]
    IllegalMove { number: usize },
    #[error("the shuffle after {after} moves is out of order, or is not of that board's tiles")]
    FalseShuffle { after: usize },
    #[error("the line kept after {after} moves does not clear the board")]
    FalseLine { after: usize },
    #[error("{made} moves are said to be made, but only {recorded} are recorded")]
    PastTheEnd { made: usize, recorded: usize },
}

impl Game {
    /// All that is needed to carry on, history included.
    pub fn record(&self) -> Record {
        Record { marks: self.marks(), ..self.unmarked_record() }
    }

    pub(super) fn unmarked_record(&self) -> Record {
        let line = |position: &Position| position.line.as_deref().map(<[_]>::to_vec);
        let shuffled = self.positions.iter().enumerate().filter(|(_, position)| position.shuffled);
        let shuffles = shuffled.map(|(after, position)| Shuffle {
            after,
            requested: self.is_requested(after),
            melted: position.melted,
            tiles: places(&position.board),
            line: line(position).unwrap_or_default(),
        });
        Record {
            shift: self.shift,
            board: self.start.lines(),
            line: Some(&self.positions[0]).filter(|first| !first.shuffled).and_then(line),
            moves: self.moves_before(self.steps.len()).collect(),
            made: self.made,
            shuffles: shuffles.collect(),
            generator: self.generator,
            repeatable: self.repeatable.clone(),
            marks: Marks::default(),
        }
    }
}
