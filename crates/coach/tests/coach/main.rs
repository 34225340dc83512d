mod attempts;
mod claims;
mod positions;
mod reviews;

use lianliankan_coach::{Attempt, Mistake, Position, Review};
use lianliankan_rules::{Cell, Dice, Shift};

fn position(board: &str, shift: Shift) -> Position {
    Position { board: board.parse().unwrap(), shift }
}

fn pair([ax, ay, bx, by]: [i8; 4]) -> [Cell; 2] {
    [Cell::new(ax, ay), Cell::new(bx, by)]
}

fn review(attempt: &Attempt) -> Review {
    attempt.review(&|| false).unwrap()
}

#[track_caller]
fn mistake(attempt: &Attempt) -> Mistake {
    match review(attempt) {
        Review::Mistake(mistake) => mistake,
        other => panic!("{other:?}"),
    }
}

/// Random moves until there are none.
fn random_attempt(start: Position, dice: &mut Dice) -> Attempt {
    let (mut here, mut moves) = (start.clone(), Vec::new());
    while let Some(pair) = dice.pick(&here.board.legal_pairs()) {
        here = here.after(pair).unwrap();
        moves.push(pair);
    }
    Attempt { start, moves }
}
