//! Chooses the stored puzzles, and checks the built ones.

mod check;
mod choose;
mod ideas;

pub use check::check;
pub use choose::choose;
