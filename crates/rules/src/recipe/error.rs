use crate::MAX_SIDE;

/// Why a [`Recipe`](crate::Recipe) cannot be dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum DealError {
    #[error("a board of {width}x{height} is not possible: each side is from 1 to {MAX_SIDE}")]
    Size { width: usize, height: usize },
    #[error("the copies of each face must be an even number from 2 up, not {0}")]
    Copies(usize),
    #[error("there is no room for a pair of tiles (cells: {cells}, stones: {stones})")]
    NoRoom { cells: usize, stones: usize },
    #[error("the stones wall tiles off in every deal that was tried")]
    WalledOff,
    #[error(
        "there is no room for a key and another pair (cells: {cells}, stones: {stones}, \
         gates: {gates})"
    )]
    TooManyGates { cells: usize, stones: usize, gates: usize },
    #[error("there is too much ice to leave a pair unfrozen (tiles: {tiles}, ice: {ice})")]
    TooMuchIce { tiles: usize, ice: usize },
    #[error(
        "tiles stay frozen or walled off in every deal that was tried; use less ice, or fewer gates or stones"
    )]
    Obstructed,
}
