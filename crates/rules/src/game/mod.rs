//! A board in play.

mod arrangement;
mod hint;
mod history;
mod play;
mod record;
mod rewind;
mod shuffles;

use std::sync::Arc;

pub use arrangement::Arrangement;
pub use hint::Outlook;
pub use play::Cleared;
pub use record::{Record, RecordError};
use shuffles::Repeatable;
pub use shuffles::Shuffled;

use crate::{Board, Deal, SearchResult, Shift, tile::Pair};

/// A board with its history, its shuffles and what is known about winning it.
///
/// ```
/// # use lianliankan_rules::{Game, Shift, TileId};
/// let mut game = Game::new("AB/BA/CC".parse()?, Shift::None, 0)?;
/// game.play(TileId(4), TileId(5))?;
/// assert!(game.board().is_dead());
/// game.shuffle();
/// assert!(!game.board().is_dead());
/// game.undo();
/// assert_eq!(game.board(), game.start());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    start: Arc<Board>,
    shift: Shift,
    /// The steps made, then those undone. Each is a move, or else a requested shuffle.
    steps: Vec<Option<Pair>>,
    /// One before the first step, and one after each.
    positions: Vec<Position>,
    /// How many steps are made.
    made: usize,
    /// Seeds the next shuffle, unless the game is repeatable.
    generator: u64,
    repeatable: Option<Repeatable>,
}

/// The board after a move, its shift and any shuffle.
#[derive(Clone, Debug)]
struct Position {
    board: Arc<Board>,
    shuffled: bool,
    /// Whether its shuffle took away ice or gates.
    melted: bool,
    /// The kept line, which clears `board`. Only the start and shuffled positions have one.
    line: Option<Arc<[Pair]>>,
    /// Whether a search has proved it lost. This and the rest depend on timing.
    proved_lost: bool,
    /// Clearable or lost, by a search or on a record's word.
    mark: Option<Outlook>,
    /// The result of the search that this position would ask for now.
    result: Option<SearchResult>,
}

impl Position {
    fn new(board: Arc<Board>) -> Self {
        Self {
            board,
            shuffled: false,
            melted: false,
            line: None,
            proved_lost: false,
            mark: None,
            result: None,
        }
    }

    fn shuffled(board: Arc<Board>, line: Arc<[Pair]>, melted: bool) -> Self {
        Self { shuffled: true, melted, line: Some(line), ..Self::new(board) }
    }
}

/// Why a board cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameError {
    /// Its stones leave too few cells that paths can join.
    #[error("no shuffle can make this board clearable: stones wall its tiles off")]
    WalledOff,
}

impl Game {
    /// Starts from `board` as it is, even if it is dead. `seed` decides the shuffles.
    pub fn new(board: Board, shift: Shift, seed: u64) -> Result<Self, GameError> {
        let game = Self::unchecked(&board, shift, seed);
        game.plan().map(|_| game).ok_or(GameError::WalledOff)
    }

    /// Starts from a deal and keeps its line, unless that is false.
    pub fn from_deal(deal: Deal, seed: u64) -> Self {
        let mut game = Self::unchecked(&deal.board, deal.shift, seed);
        game.positions[0].line = game.start.pairs_of(&deal.line, deal.shift).map(Arc::from);
        game
    }

    fn unchecked(board: &Board, shift: Shift, generator: u64) -> Self {
        let start = Arc::new(Board::new(board.grid().clone()));
        let positions = vec![Position::new(start.clone())];
        Self { start, shift, steps: Vec::new(), positions, made: 0, generator, repeatable: None }
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.positions[self.made].board
    }

    /// The board that the game was given, before any move or shuffle.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// How tiles slide after each move.
    pub fn shift(&self) -> Shift {
        self.shift
    }
}

/// Games are equal when their histories, kept lines and next shuffles are. Search results, which
/// come when they will, do not count.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.unmarked_record() == other.unmarked_record()
    }
}
