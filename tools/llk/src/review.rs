use anyhow::{Context, Result};
use lianliankan_coach::{Attempt, Position, Review};
use lianliankan_rules::{Board, Cell, Shift};

/// The coach's review, or which move is not legal and why.
pub fn of(board: &Board, shift: Shift, line: &[[Cell; 2]]) -> Result<Review> {
    let mut played = board.clone();
    for (number, &[a, b]) in (1..).zip(line) {
        played.play([a, b], shift).with_context(|| format!("move {number}, {a}-{b}"))?;
    }
    let attempt = Attempt { start: Position { board: board.clone(), shift }, moves: line.to_vec() };
    Ok(attempt.review(&|| false).unwrap_or(Review::Undecided))
}
