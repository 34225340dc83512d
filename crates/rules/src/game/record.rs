use std::{ops::Not, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Game, GameError, Position, Repeatable, rewind::Marks};
use crate::{Board, Cell, NotationError, Shift, TileId, tile::Pair};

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
    /// Each tile with its new column and row.
    tiles: Vec<(TileId, i8, i8)>,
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
            tiles: position.board.tiles().map(|(cell, tile)| (tile.id, cell.x, cell.y)).collect(),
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

    /// Replays a record, and checks every move, shuffle and line in it.
    pub fn from_record(record: Record) -> Result<Self, RecordError> {
        let Record { shift, board, line, moves, made, shuffles, generator, repeatable, marks } =
            record;
        let steps = moves.len() + shuffles.iter().filter(|shuffle| shuffle.requested).count();
        if made > steps {
            return Err(RecordError::PastTheEnd { made, recorded: steps });
        }
        let mut game = Self::unchecked(&board.join("\n").parse()?, shift, generator);
        let proof = repeatable.as_ref().and_then(|repeatable| repeatable.proof.as_ref());
        for line in line.iter().chain(proof) {
            game.start.line_of(line, shift).ok_or(RecordError::FalseLine { after: 0 })?;
        }
        (game.positions[0].line, game.repeatable) = (line.map(Arc::from), repeatable);
        let (mut moves, mut shuffles) = ((1..).zip(moves), shuffles.into_iter().peekable());
        loop {
            let at = game.made;
            let is_due = |next: &Shuffle| match next.requested {
                true => next.after == at + 1,
                false => next.after == at && !game.is_just_shuffled(),
            };
            if let Some(shuffle) = shuffles.next_if(is_due) {
                game.replay(shuffle)?;
            } else if let Some((number, pair)) = moves.next() {
                let mut board = game.board().clone();
                board.take(pair, shift).ok_or(RecordError::IllegalMove { number })?;
                game.advance(pair, board);
            } else {
                break;
            }
        }
        if let Some(Shuffle { after, .. }) = shuffles.next() {
            return Err(RecordError::FalseShuffle { after });
        }
        game.plan().ok_or(GameError::WalledOff)?;
        game.made = made;
        game.restore_marks(marks);
        Ok(game)
    }

    fn replay(&mut self, shuffle: Shuffle) -> Result<(), RecordError> {
        let Shuffle { after, requested, melted, tiles, line } = shuffle;
        let before = self.board();
        let board = match melted {
            true if before.has_obstacles() => rearranged(&before.melted(), &tiles),
            true => None,
            false => rearranged(before, &tiles),
        };
        let board = board.ok_or(RecordError::FalseShuffle { after })?;
        board.line_of(&line, self.shift).ok_or(RecordError::FalseLine { after })?;
        let position = Position::shuffled(Arc::new(board), line.into(), melted);
        if requested {
            self.push(None, position);
        } else {
            self.positions[after] = position;
        }
        Ok(())
    }
}

/// `board` with every tile moved, if `places` gives each one a free cell of its own, and leaves a
/// tile other than the key under all the ice.
fn rearranged(board: &Board, places: &[(TileId, i8, i8)]) -> Option<Board> {
    let mut unplaced = board.grid().melted();
    let mut grid = board.grid().bare();
    let mut tiles = Vec::new();
    for &(id, x, y) in places {
        let from = board.spot_of(id)?;
        let to = grid.spot(Cell::new(x, y)).filter(|&to| grid.is_empty(to))?;
        grid.put(to, unplaced.face(from)?);
        unplaced.remove(from);
        tiles.push((to, id));
    }
    for spot in board.grid().ice() {
        grid.face(spot).filter(|&face| Some(face) != board.key())?;
        grid.freeze(spot);
    }
    (tiles.len() == board.tile_count()).then(|| Board::numbered(grid, tiles))
}
