//! The boards of each Lianliankan mode, and how hard they are. No engine, clock or I/O.
//!
//! ```
//! use lianliankan_levels::{grade, journey};
//!
//! let deal = journey::level(1).unwrap().deal;
//! assert!(deal.board.is_cleared_by(&deal.line, deal.shift));
//! assert_eq!(grade(&deal.board, deal.shift, 100, 0).dead_ends, 0.0);
//! ```

#![warn(missing_docs)]

pub mod card;
pub mod classic;
mod daily;
mod drawn_shape;
mod endless;
mod free_board;
mod grade;
pub mod journey;
mod lesson;
mod opening;
mod palette;
pub mod player;
mod sketch;
mod slides;
mod timing;

pub use classic::Stage;
pub use daily::daily;
pub use drawn_shape::{DrawnShape, drawn_shapes};
pub use free_board::FreeBoard;
pub use grade::{Grade, grade};
pub use journey::Level;
pub use lesson::{Lesson, Topic};
pub use palette::repaint;
pub use timing::{expected_time, match_time, time_limit};
