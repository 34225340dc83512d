//! Picks the pair that a lesson demonstrates.

use lianliankan_levels::Topic;
use lianliankan_rules::{Board, Cell, Deal, Path};

/// Of the legal pairs that show `topic` plainly, the nearest to the middle.
pub fn clearest_pair(deal: &Deal, topic: Topic) -> Option<[Cell; 2]> {
    let middle = Cell::new(deal.board.width() as i8 - 1, deal.board.height() as i8 - 1);
    let pairs = deal.board.legal_moves().into_iter().filter(|path| shows(deal, path, topic));
    pairs
        .map(|path| path.ends())
        .min_by_key(|[a, b]| Cell::new(a.x + b.x, a.y + b.y).distance(middle))
}

fn shows(deal: &Deal, path: &Path, topic: Topic) -> bool {
    let board = &deal.board;
    let [a, b] = path.ends();
    let inside = path.points().iter().all(|&point| is_inside(board, point));
    match topic {
        Topic::Join => path.segments() == 1,
        // A zigzag, whose two turns are easier to count than those of a tight hook.
        Topic::Turns => {
            inside && path.segments() == 3 && path.length() == a.distance(b) && path.length() > 3
        }
        Topic::Outside => !inside && a.y == 0 && b.y == 0 && a.distance(b) > 2,
        Topic::Stones => inside && board.stones().any(|stone| is_in_line_between(a, stone, b)),
        Topic::Shift => path.segments() == 1 && tiles_moved(deal, [a, b]) >= 4,
        Topic::Ice => path.segments() == 1 && tiles_thawed(deal, [a, b]) >= 4,
        Topic::Gates => board.tile_at(a).map(|tile| tile.face) == board.key(),
        Topic::Hint | Topic::Shuffle => false,
    }
}

fn is_inside(board: &Board, cell: Cell) -> bool {
    (0..board.width() as i8).contains(&cell.x) && (0..board.height() as i8).contains(&cell.y)
}

fn is_in_line_between(a: Cell, middle: Cell, b: Cell) -> bool {
    (a.x == b.x || a.y == b.y) && a.distance(middle) + middle.distance(b) == a.distance(b)
}

fn after(deal: &Deal, pair: [Cell; 2]) -> Board {
    let mut board = deal.board.clone();
    board.play(pair, deal.shift).expect("the pair is legal");
    board
}

fn tiles_thawed(deal: &Deal, pair: [Cell; 2]) -> usize {
    deal.board.ice().count() - after(deal, pair).ice().count()
}

fn tiles_moved(deal: &Deal, pair: [Cell; 2]) -> usize {
    let after = after(deal, pair);
    after.tiles().filter(|&(cell, tile)| deal.board.cell_of(tile.id) != Some(cell)).count()
}
