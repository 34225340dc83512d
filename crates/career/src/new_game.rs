use crate::BoardSource;

/// A game that the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewGame {
    Level(usize),
    Day(i32),
    /// The Free play board with this number, timed or not as Free play is set.
    Numbered(u64),
    /// A board that the player has not seen, with their Free play choices.
    Free,
    /// A Classic run, at the chosen pace.
    Run,
    /// What follows the Classic stage that has just been cleared.
    NextStage,
    /// This board with no time limit, for a ghost to join.
    Race(BoardSource),
    /// A puzzle by its number, or a position.
    Puzzle(BoardSource),
}
