//! What it takes for a puzzle to teach an idea: the obvious move must lose for that reason.

use lianliankan_coach::{Judgement, Position, Trap};
use lianliankan_puzzles::Idea;
use lianliankan_rules::{Board, Cell, Shift};

/// The obvious moves are the closest pairs.
pub fn teaches(position: &Position, idea: Idea) -> bool {
    let board = &position.board;
    let has_only_its_own = (board.ice().count() > 0) == (idea == Idea::Ice)
        && board.key().is_some() == (idea == Idea::Gates)
        && (position.shift == Shift::None) == (idea == Idea::FourOfAKind);
    let pairs = board.legal_pairs();
    let closest = pairs.iter().map(|[a, b]| a.distance(*b)).min();
    let winning: Vec<_> = pairs.iter().copied().filter(|&pair| wins(position, pair)).collect();
    let mut obvious = pairs.iter().filter(|[a, b]| Some(a.distance(*b)) == closest);
    has_only_its_own
        && obvious.all(|&pair| match position.judge(pair, &|| false) {
            Some(Judgement::Loses(trap)) => shows(position, idea, &trap, &winning),
            _ => false,
        })
}

fn shows(position: &Position, idea: Idea, trap: &Trap, winning: &[[Cell; 2]]) -> bool {
    let (board, obvious) = (&position.board, trap.moves[0]);
    let face = |[cell, _]: [Cell; 2]| board.tile_at(cell).map(|tile| tile.face);
    let after = |moves: &[[Cell; 2]]| {
        let after = moves.iter().try_fold(position.clone(), |here, &pair| here.after(pair));
        after.expect("a trap's moves are legal").board
    };
    let dead = after(&trap.moves);
    match idea {
        Idea::FourOfAKind => winning.iter().any(|&pair| face(pair) == face(obvious)),
        Idea::Slide => !trap.buried.is_empty(),
        Idea::Ice => {
            let melted = Position { board: redrawn(board, str::to_owned), ..*position };
            trap.trapped.iter().any(|&cell| dead.is_frozen(cell)) && wins(&melted, obvious)
        }
        Idea::Gates => {
            let is_key = |pair| face(pair) == board.key();
            is_key(obvious) || dead.key().is_some() && winning.iter().copied().any(is_key)
        }
        Idea::Corridor => winning.iter().any(|&[a, b]| {
            let walled = redrawn(board, |rows| rows.replace('.', "#"));
            let find = |later: &Board, cell| later.cell_of(board.tile_at(cell)?.id);
            let next = after(&[obvious]);
            let is_cut_off =
                find(&next, a).zip(find(&next, b)).is_some_and(|(a, b)| next.path(a, b).is_none());
            walled.path(a, b).is_none() && is_cut_off
        }),
    }
}

fn wins(position: &Position, pair: [Cell; 2]) -> bool {
    position.judge(pair, &|| false) == Some(Judgement::Wins)
}

/// The board's rows after an edit, with no ice.
fn redrawn(board: &Board, edit: impl Fn(&str) -> String) -> Board {
    edit(&board.rows().join("/")).parse().expect("a board with no gates is its rows")
}

#[cfg(test)]
mod tests {
    use lianliankan_puzzles::{TEACHING, idea_of, puzzle};

    use super::{Idea, Position, teaches};

    #[test]
    fn each_teaching_puzzle_teaches_its_idea() {
        for number in 1..=TEACHING {
            let (deal, idea) = (puzzle(number).unwrap().deal, idea_of(number).unwrap());
            let position = Position { board: deal.board, shift: deal.shift };
            assert!(teaches(&position, idea), "{number}");
            assert!(idea != Idea::Slide || !teaches(&position, Idea::Corridor), "{number}");
        }
    }
}
