//! The rules of Lianliankan, with no engine, clock or I/O.
//!
//! A [`Recipe`] deals a [`Board`] together with a line that clears it, and a [`Game`] adds history,
//! shuffles, hints and saving. The same calls give the same results on every platform.
//!
//! ```
//! use lianliankan_rules::{Game, Recipe, Shift};
//!
//! let recipe = Recipe { shift: Shift::Down, ..Recipe::new(8, 12) };
//! let mut game = Game::from_deal(recipe.deal(7)?, 0);
//! while let Some([a, b]) = game.wait_for_hint() {
//!     game.play(a, b)?;
//! }
//! assert!(game.board().is_cleared());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod arrange;
mod board;
mod cell;
mod deal;
mod dice;
mod game;
mod grid;
mod notation;
mod path;
mod recipe;
mod refusal;
mod search;
mod shape;
mod shift;
mod shuffle;
mod solver;
mod tile;

pub use board::{Board, MAX_SIDE};
pub use cell::{Cell, Line};
pub use deal::Deal;
pub use dice::Dice;
pub use game::{Arrangement, Cleared, Game, GameError, Outlook, Record, RecordError, Shuffled};
pub use notation::{MAX_BOARDS, MAX_NOTATION_BYTES, NotationError, read_boards};
pub use path::Path;
pub use recipe::{DealError, Recipe};
pub use refusal::Refusal;
pub use search::{SearchRequest, SearchResult};
pub use shape::Shape;
pub use shift::{Shift, UnknownShift};
pub use solver::{DEFAULT_NODES, Verdict, solve, solve_unless};
pub use tile::{Face, Tile, TileId};
