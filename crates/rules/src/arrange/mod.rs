//! Lays faces out so that they can be cleared, yet look as if thrown down at random.
//!
//! The faces are scattered uniformly and the board is played at random. At a dead end, two of the
//! remaining tiles swap faces so that a move appears. Earlier moves depend only on which cells were
//! occupied, so they stay legal. Deals depend on exactly how this rolls the dice.

mod obstructed;

use crate::{
    Board, Deal, Face, Shift,
    dice::Dice,
    grid::{Grid, Spot, cells},
};

/// How hard the arrangement should be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Temper {
    /// About half the pairs lie side by side.
    Easy,
    /// The first dead end that random play meets is mended.
    Gentle,
    /// Random play has several goes at the untouched scatter, since mending removes its traps.
    Uniform,
}

/// The most goes at an untouched scatter, and the most tiles that they may clear between them.
const GOES: usize = 8;
const GO_TILES: usize = 768;

/// Puts `faces` on the tiles of `layout`. Fails if play leaves tiles that no swap can free.
pub(crate) fn arrange(
    layout: &Grid,
    faces: &mut [Face],
    shift: Shift,
    temper: Temper,
    dice: &mut Dice,
) -> Option<Deal> {
    if layout.has_obstacles() {
        return obstructed::arrange(layout, faces, shift, temper, dice);
    }
    dice.shuffle(faces);
    let mut grid = layout.clone();
    layout.tiles().zip(&*faces).for_each(|((spot, _), &face)| grid.put(spot, face));
    let mut start = Board::new(grid);
    if temper == Temper::Uniform
        && let Some(line) = lucky_line(start.grid(), faces.len(), shift, dice)
    {
        return Some(Deal { board: start, shift, line: cells(&line) });
    }
    let easy = temper == Temper::Easy;
    let mut board = start.clone();
    let mut line = Vec::with_capacity(faces.len() / 2);
    while !board.is_cleared() {
        let gift = easy && dice.below(2) == 0;
        let found = if gift { None } else { board.grid().random_move(dice) };
        let pair = match found {
            Some(pair) => pair,
            None => make_move(&mut board, &mut start, easy, dice)?,
        };
        line.push(pair.map(Spot::cell));
        board.clear(pair, shift);
    }
    Some(Deal { board: start, shift, line })
}

/// The first of a few random games that clears all the `tiles` of `grid`.
fn lucky_line(grid: &Grid, tiles: usize, shift: Shift, dice: &mut Dice) -> Option<Vec<[Spot; 2]>> {
    let mut games = (0..GOES.min(GO_TILES / tiles)).map(|_| grid.clone().random_game(shift, dice));
    games.find(|line| line.len() * 2 == tiles)
}

/// Makes two joinable tiles equal, on `board` and on the `start` that it came from.
fn make_move(
    board: &mut Board,
    start: &mut Board,
    side_by_side: bool,
    dice: &mut Dice,
) -> Option<[Spot; 2]> {
    let grid = board.grid();
    let mut tiles: Vec<_> = grid.tiles().map(|(spot, _)| spot).collect();
    dice.shuffle(&mut tiles);
    let origin = |spot| start.spot_of(board.id_at(spot)).expect("the start has every tile");
    let find = |wanted: &dyn Fn(Spot, Spot) -> bool| {
        tiles.iter().enumerate().find_map(|(index, &a)| {
            let partner = tiles[index + 1..].iter().find(|&&b| grid.joins(a, b) && wanted(a, b));
            partner.map(|&b| [a, b])
        })
    };
    let [a, b] = find(&|a, b| origin(a).touches(origin(b)) == side_by_side)
        .or_else(|| find(&|_, _| true))?;
    let (face, spare) = (grid.face(a)?, grid.face(b)?);
    let mut donors = grid.spots_of(face);
    donors.retain(|&spot| spot != a);
    let donor = dice.pick(&donors)?;
    for (spot, origin, face) in [(donor, origin(donor), spare), (b, origin(b), face)] {
        board.repaint(spot, face);
        start.repaint(origin, face);
    }
    Some([a, b])
}

/// Whether equal tiles lie side by side over twice as often as in a uniform deal of these tiles.
pub(crate) fn gives_itself_away(grid: &Grid) -> bool {
    let (mut tiles, mut equal_pairs, mut neighbours, mut equal_neighbours) = (0u64, 0, 0, 0);
    let mut copies = [0; Face::COUNT];
    for (spot, face) in grid.tiles() {
        tiles += 1;
        equal_pairs += copies[usize::from(face.0)];
        copies[usize::from(face.0)] += 1;
        let next = [Spot::new(spot.x() + 1, spot.y()), Spot::new(spot.x(), spot.y() + 1)];
        for other in next.into_iter().filter_map(|spot| grid.face(spot)) {
            neighbours += 1;
            equal_neighbours += u64::from(other == face);
        }
    }
    let pairs = tiles * tiles.saturating_sub(1) / 2;
    equal_neighbours * pairs > 2 * neighbours * equal_pairs
}
