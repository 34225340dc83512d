//! A shuffle in two parts, so that the slow one can run anywhere.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Game, Position};
use crate::{
    Board, Cell, Deal, Shift, TileId,
    dice::Dice,
    shuffle::{follow, shuffle},
    tile::Pair,
};

/// The most tiles times cells of a quick shuffle, which the benchmark's `quick` section times.
const QUICK_WORK: usize = 140 * 140;
/// Tiles that are all alike never look mixed, so they use up every attempt.
const ONE_FACE_COST: usize = 4;

/// A tile with its column and row.
pub(super) type Place = (TileId, i8, i8);

/// Where a shuffle of one position puts the tiles. It can be sent as a message between two copies
/// of one release.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrangement {
    origin: Origin,
    tiles: Vec<Place>,
    melted: bool,
    line: Vec<Pair>,
    /// Seeds the shuffle after this one.
    generator: u64,
}

/// The position that an arrangement was made for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Origin {
    steps_made: usize,
    board: String,
    /// In reading order.
    tiles: Vec<TileId>,
    shift: Shift,
    seed: u64,
}

impl Game {
    /// Finds places for the tiles from which they can be cleared, unless none is left. This can be
    /// slow. A game that is reopened from its [`record`](Self::record) finds the same ones.
    ///
    /// ```
    /// # use lianliankan_rules::{Game, Shift};
    /// let mut game = Game::new("AB/BA".parse()?, Shift::None, 0)?;
    /// let copy = game.clone();
    /// let arrangement = std::thread::spawn(move || copy.arrange()).join().unwrap();
    /// assert!(game.shuffle_to(arrangement.unwrap()) && !game.board().is_dead());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn arrange(&self) -> Option<Arrangement> {
        let before = Some(self.board()).filter(|board| !board.is_cleared())?;
        let origin = self.origin();
        let mut dice = Dice::new(origin.seed);
        // Only a game from a deal with a false line can have no plan.
        let Deal { board, line, .. } = shuffle(before, self.shift, self.search(), &mut dice)
            .or_else(|| Some(follow(before, &self.plan()?, &mut dice)))?;
        Some(Arrangement {
            origin,
            tiles: places(&board),
            melted: before.has_obstacles() && !board.has_obstacles(),
            line: board.pairs_of(&line, self.shift).expect("a shuffle's line clears it"),
            generator: dice.seed(),
        })
    }

    /// Shuffles, if the arrangement is sound and was made for this very position. Otherwise it
    /// changes nothing and says so.
    ///
    /// On a dead board the shuffle is part of the latest move. On any other it is a requested step
    /// of its own, until the history holds 64 of those.
    pub fn shuffle_to(&mut self, arrangement: Arrangement) -> bool {
        let Arrangement { origin, tiles, melted, line, generator } = arrangement;
        if origin != self.origin() || self.board().is_cleared() {
            return false;
        }
        let is_proved = |board: &Board| board.line_of(&line, self.shift).is_some();
        let Some(board) = rearranged(self.board(), &tiles, melted).filter(is_proved) else {
            return false;
        };
        if self.repeatable.is_none() {
            self.generator = generator;
        }
        self.enter_shuffle(Position::shuffled(Arc::new(board), line.into(), melted));
        true
    }

    /// Whether [`arrange`](Self::arrange) surely takes only a small part of a frame.
    pub fn shuffle_is_quick(&self) -> bool {
        let board = self.board();
        let faces = || board.tiles().map(|(_, tile)| tile.face);
        let cost = if faces().min() == faces().max() { ONE_FACE_COST } else { 1 };
        let work = board.tile_count() * board.width() * board.height() * cost;
        // With nothing in the way, no attempt can fail.
        !board.has_obstacles() && board.stones().next().is_none() && work <= QUICK_WORK
    }

    fn origin(&self) -> Origin {
        Origin {
            steps_made: self.made,
            board: self.board().one_line(),
            tiles: self.board().tiles().map(|(_, tile)| tile.id).collect(),
            shift: self.shift,
            seed: self.shuffle_seed(),
        }
    }
}

pub(super) fn places(board: &Board) -> Vec<Place> {
    board.tiles().map(|(cell, tile)| (tile.id, cell.x, cell.y)).collect()
}

/// `board` with every tile moved, if `places` gives each one a free cell of its own, and leaves a
/// tile other than the key under all the ice.
pub(super) fn rearranged(board: &Board, places: &[Place], melted: bool) -> Option<Board> {
    if melted {
        return board.has_obstacles().then(|| rearranged(&board.melted(), places, false))?;
    }
    let mut unplaced = board.grid().clone();
    unplaced.melt();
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
