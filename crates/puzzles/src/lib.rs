//! Small boards on which the obvious move loses, the same for everyone by number.
//!
//! Links name puzzles by number, so every constant and every roll of the dice that builds one must
//! stay as it is.
//!
//! ```
//! use lianliankan_puzzles::{Rating, next, puzzle};
//!
//! let player = Rating::default();
//! let first = puzzle(next(player, &Default::default())).unwrap();
//! assert!(first.deal.board.is_cleared_by(&first.deal.line, first.deal.shift));
//! assert!(player.after(first.rating, true, 0) > player);
//! ```

#![warn(missing_docs)]

mod climb;
mod draft;
mod kind;
mod model;
mod numbers;
mod puzzle;
mod rating;
mod small_board;

pub use kind::Kind;
pub use numbers::{GRADES, Idea, LAST, TEACHING, idea_of, next, rating_of};
pub use puzzle::{Puzzle, built, puzzle};
pub use rating::Rating;
