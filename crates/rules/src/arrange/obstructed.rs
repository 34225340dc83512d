//! The arrangement of a board with ice or gates.
//!
//! Earlier moves now also depend on when the key went, so a swap may move the key only while it is
//! unplayed, and only to a tile that began loose. Random play would leave ice with no neighbour to
//! thaw it, so each move is tried out first. Deals and repeatable shuffles depend on exactly how
//! this rolls the dice.

use super::{Temper, lucky_line};
use crate::{
    Board, Deal, Face, Shift,
    dice::Dice,
    grid::{Grid, Spot, cells},
};

/// How many pairs are tried out for one move, before the first of them has to do.
const TRIALS: usize = 24;
/// One arrangement in this many tries nothing out, since the only line may look careless.
const CARELESS: usize = 4;

/// A board part-way through the line that is being made for it.
struct Draft {
    start: Board,
    board: Board,
    shift: Shift,
    careful: bool,
}

/// Puts `faces`, which include any key's two, on the tiles of `layout`.
pub(super) fn arrange(
    layout: &Grid,
    faces: &mut [Face],
    shift: Shift,
    temper: Temper,
    dice: &mut Dice,
) -> Option<Deal> {
    let start = Board::new(scatter(layout, faces, dice)?);
    if temper == Temper::Uniform
        && let Some(line) = lucky_line(start.grid(), faces.len(), shift, dice)
    {
        return Some(Deal { board: start, shift, line: cells(&line) });
    }
    let moves = faces.len() / 2;
    // Gates that stay shut too long leave no two tiles that can meet.
    let key_due = dice.below(moves - 1).max(dice.below(moves - 1));
    let careful = dice.below(CARELESS) != 0;
    let mut draft = Draft { board: start.clone(), start, shift, careful };
    let mut line = Vec::with_capacity(moves);
    let easy = temper == Temper::Easy;
    for made in 0..moves {
        let pair = draft.next_move(easy, made >= key_due, dice)?;
        line.push(pair.map(Spot::cell));
        draft.board.clear(pair, shift);
    }
    Some(Deal { board: draft.start, shift, line })
}

/// The faces in any order that leaves the key loose.
fn scatter(layout: &Grid, faces: &mut [Face], dice: &mut Dice) -> Option<Grid> {
    dice.shuffle(faces);
    let mut grid = layout.clone();
    layout.tiles().zip(&*faces).for_each(|((spot, _), &face)| grid.repaint(spot, face));
    let Some(key) = layout.key() else { return Some(grid) };
    for frozen in layout.ice() {
        if grid.face(frozen) == Some(key) {
            let others = grid.tiles().filter(|&(spot, face)| grid.is_loose(spot) && face != key);
            let (spot, face) = dice.pick(&others.collect::<Vec<_>>())?;
            grid.repaint(spot, key);
            grid.repaint(frozen, face);
        }
    }
    Some(grid)
}

impl Draft {
    /// A random move if that is harmless, and otherwise one that swaps make.
    fn next_move(&mut self, easy: bool, key_due: bool, dice: &mut Dice) -> Option<[Spot; 2]> {
        let grid = self.board.grid();
        let key = grid.key().filter(|_| key_due);
        let stranded = grid.stranded_ice();
        let gift = easy && dice.below(2) == 0;
        let found = if gift || key.is_some() { None } else { grid.random_move(dice) };
        if let Some(pair) = found.filter(|&pair| self.is_harmless(pair, None, stranded)) {
            return Some(pair);
        }
        let mut tiles: Vec<_> = grid.loose().collect();
        dice.shuffle(&mut tiles);
        if found.is_some() {
            tiles.sort_by_key(|spot| !spot.neighbours().iter().any(|&next| grid.is_frozen(next)));
        }
        let usable = || joinable(grid, &tiles).filter_map(|pair| self.with_face(pair, key));
        let touch = |[a, b]: [Spot; 2]| self.origin(a).touches(self.origin(b));
        let best = |wanted: bool| {
            let mut moves = usable().filter(|&(pair, _)| touch(pair) == wanted).take(TRIALS);
            moves.find(|&(pair, face)| self.is_harmless(pair, Some(face), stranded))
        };
        let made = best(easy).or_else(|| best(!easy)).or_else(|| usable().next());
        let Some((pair, face)) = made else {
            // The key cannot go where it is due, which a later move may mend.
            return key.and_then(|_| self.next_move(easy, false, dice));
        };
        for spot in pair {
            self.bring(face, spot, pair, dice)?;
        }
        Some(pair)
    }

    /// The face that swaps can give both of `pair`: the key if it is `due` or either shows it.
    fn with_face(&self, pair: [Spot; 2], due: Option<Face>) -> Option<([Spot; 2], Face)> {
        let grid = self.board.grid();
        let faces = pair.map(|spot| grid.face(spot));
        match due.or(grid.key().filter(|&key| faces.contains(&Some(key)))) {
            Some(key) => {
                let began_loose = |&spot| self.start.grid().is_loose(self.origin(spot));
                pair.iter().all(began_loose).then_some((pair, key))
            }
            None => Some((pair, faces[0]?)),
        }
    }

    /// Swaps `face` to `spot` from a tile outside `pair`, here and on the starting board.
    fn bring(&mut self, face: Face, spot: Spot, pair: [Spot; 2], dice: &mut Dice) -> Option<()> {
        let grid = self.board.grid();
        let spare = grid.face(spot)?;
        if spare != face {
            let donors: Vec<_> = grid.all_spots_of(face).filter(|it| !pair.contains(it)).collect();
            for (spot, face) in [(dice.pick(&donors)?, spare), (spot, face)] {
                self.start.repaint(self.origin(spot), face);
                self.board.repaint(spot, face);
            }
        }
        Some(())
    }

    /// Whether clearing `pair`, as `face` if that is given, leaves the rest a good chance: it
    /// strands no more ice, does not use up the loose tiles, and leaves two that can be joined.
    fn is_harmless(&self, pair: [Spot; 2], face: Option<Face>, stranded: usize) -> bool {
        let before = self.board.grid();
        if !self.careful || !before.has_obstacles() || self.board.tile_count() == 2 {
            return true;
        }
        let mut after = before.clone();
        face.inspect(|&face| after.repaint(pair[0], face));
        after.play(pair, self.shift);
        let tiles: Vec<_> = after.loose().collect();
        (after.frozen() < before.frozen() || tiles.len() > 2 * after.frozen())
            && after.stranded_ice() <= stranded
            && joinable(&after, &tiles).next().is_some()
    }

    fn origin(&self, spot: Spot) -> Spot {
        self.start.spot_of(self.board.id_at(spot)).expect("the start has every tile")
    }
}

/// The pairs of `tiles` that a path joins, whatever they show.
fn joinable(grid: &Grid, tiles: &[Spot]) -> impl Iterator<Item = [Spot; 2]> {
    let pairs = tiles
        .iter()
        .enumerate()
        .flat_map(|(index, &a)| tiles[index + 1..].iter().map(move |&b| [a, b]));
    pairs.filter(|&[a, b]| grid.joins(a, b))
}
