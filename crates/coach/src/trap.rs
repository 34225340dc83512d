use lianliankan_rules::{Board, Cell, Line, Shift, Verdict};
use serde::{Deserialize, Serialize};

use crate::{Position, prover::Prover, survey::Survey};

/// A trap of up to this many moves is short enough to follow.
pub(crate) const FEW_MOVES: usize = 5;
/// More trapped tiles than this tell the player little.
const FEW_TILES: usize = 8;
/// The nodes for asking whether a move would have won with no slide.
const STILL_NODES: u64 = 20_000;

/// Why a move loses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trap {
    /// The losing move, and then legal moves to a dead board.
    pub moves: Vec<[Cell; 2]>,
    /// On that dead board, tiles that no line can clear after the losing move. Of more than eight,
    /// only those with a face that the move cleared or slid, if there are any. If no tile is proved
    /// to be stuck, all that are left.
    pub trapped: Vec<Cell>,
    /// On the board just after the losing move, the tiles that its slide moved and that no line can
    /// clear. Empty unless the move would have won on a board that does not slide.
    pub buried: Vec<Cell>,
}

impl Trap {
    /// `pair` leads from `before` to `after`, which is proved lost. `own` is how the player went on
    /// from there to a dead board. `None` if cancelled.
    pub(crate) fn of(
        before: &Position,
        pair: [Cell; 2],
        after: &Position,
        own: Option<&[[Cell; 2]]>,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let survey = Survey::of(after, cancelled)?;
        let rest = match (own, &survey.shortest) {
            (Some(own), Some(shortest)) if own.len() < FEW_MOVES.max(shortest.len() + 1) => own,
            (_, Some(shortest)) => shortest,
            (own, None) => own.unwrap_or_default(),
        };
        let (rest, dead) = play_out(after, rest);

        let stuck = |board: &Board| -> Vec<_> {
            let stuck = board.tiles().filter(|(_, tile)| survey.is_stuck(tile.id));
            stuck.map(|(cell, _)| cell).collect()
        };
        let mut trapped = stuck(&dead);
        if trapped.is_empty() {
            trapped.extend(dead.tiles().map(|(cell, _)| cell));
        } else if trapped.len() > FEW_TILES {
            let telling = touched(&trapped, &dead, &before.board, &after.board);
            if !telling.is_empty() {
                trapped = telling;
            }
        }
        let mut buried = stuck(&after.board);
        buried.retain(|&cell| before.board.tile_at(cell) != after.board.tile_at(cell));
        if !buried.is_empty() && !wins_with_no_slide(before, pair, cancelled)? {
            buried.clear();
        }
        Some(Self { moves: [pair].into_iter().chain(rest).collect(), trapped, buried })
    }
}

/// Those of the `cells` of `dead` with a face that was cleared or slid between two boards.
fn touched(cells: &[Cell], dead: &Board, before: &Board, after: &Board) -> Vec<Cell> {
    let changed = before.tiles().filter(|&(cell, tile)| after.cell_of(tile.id) != Some(cell));
    let faces: Vec<_> = changed.map(|(_, tile)| tile.face).collect();
    let is_touched = |&cell: &Cell| dead.tile_at(cell).is_some_and(|it| faces.contains(&it.face));
    cells.iter().copied().filter(is_touched).collect()
}

/// Plays `line`, and then the closest pair for as long as there is one.
fn play_out(start: &Position, line: &[[Cell; 2]]) -> (Line, Board) {
    let (mut board, mut moves) = (start.board.clone(), Line::new());
    let closest =
        |board: &Board| board.legal_pairs().into_iter().min_by_key(|[a, b]| a.distance(*b));
    while let Some(pair) = line.get(moves.len()).copied().or_else(|| closest(&board)) {
        board.play(pair, start.shift).expect("the pair is legal");
        moves.push(pair);
    }
    (moves, board)
}

fn wins_with_no_slide(
    before: &Position,
    pair: [Cell; 2],
    cancelled: &dyn Fn() -> bool,
) -> Option<bool> {
    let still = Position { board: before.board.clone(), shift: Shift::None };
    let still = still.after(pair).expect("the pair is legal");
    let verdict = Prover::new(STILL_NODES, cancelled).solve(&still, STILL_NODES)?;
    Some(matches!(verdict, Verdict::Clearable(_)))
}
