//! Finds the move that lost a board, and shows why. It says only what it has proved.
//!
//! Work is counted, not timed, so the answers are the same on every platform.
//!
//! ```
//! use lianliankan_coach::{Attempt, Position, Review};
//! use lianliankan_rules::{Cell, Shift};
//!
//! let start = Position { board: "AB/BA/AA".parse()?, shift: Shift::None };
//! let attempt = Attempt { start, moves: vec![[Cell::new(0, 2), Cell::new(1, 2)]] };
//! let Some(Review::Mistake(mistake)) = attempt.review(&|| false) else { panic!() };
//! assert_eq!((mistake.moves_before, mistake.trap.trapped.len()), (0, 4));
//! # Ok::<(), lianliankan_rules::NotationError>(())
//! ```

#![warn(missing_docs)]

mod attempt;
mod mistake;
mod position;
mod prover;
mod review;
mod survey;
mod trap;

pub use attempt::Attempt;
pub use mistake::Mistake;
pub use position::{Judgement, Position, Unproved};
pub use review::Review;
pub use trap::Trap;
