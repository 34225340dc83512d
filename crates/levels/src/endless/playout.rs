//! Random games on a small board, quick enough to play a hundred between two frames.
//!
//! It has rules of its own because [`Board`] finds every pair and its best path, where this needs
//! one pair and no path. Endless levels depend on exactly how it rolls the dice.

use std::array::from_fn;

use lianliankan_rules::{Board, Dice, Shift};

use crate::{
    sketch::{Cells, STRIDE, Sketch, TALLEST, beside, place_of, places},
    slides::{Slide, slides},
};

const PLACES: usize = (STRIDE * TALLEST) as usize;

/// The filled cells of each row, or of each column. Bit 0 is the ring.
type Lanes = [u32; TALLEST as usize];

/// A game in progress. A tile is named by the place where it started.
#[derive(Clone)]
pub(super) struct Playout {
    sketch: Sketch,
    slides: [Slide; 4],
    rows: Lanes,
    columns: Lanes,
    place_of: [u8; PLACES],
    tile_at: [u8; PLACES],
    /// Every two tiles that are left with the same face.
    twins: Vec<[u8; 2]>,
    key: Option<[u8; 2]>,
}

impl Playout {
    pub fn new(board: &Board, shift: Shift) -> Self {
        let sketch = Sketch::of(board);
        let tiles: Vec<_> = board.tiles().map(|(cell, tile)| (place_of(cell), tile.face)).collect();
        let (mut twins, mut key) = (Vec::new(), None);
        for (index, &(a, face)) in tiles.iter().enumerate() {
            for &(b, _) in tiles[..index].iter().filter(|&&(_, other)| other == face) {
                twins.push([a as u8, b as u8]);
                key = if board.key() == Some(face) { twins.last().copied() } else { key };
            }
        }
        let slides = slides(shift, sketch.width, sketch.height);
        let ([rows, columns], start) = (Default::default(), from_fn(|place| place as u8));
        let mut game =
            Self { sketch, slides, rows, columns, place_of: start, tile_at: start, twins, key };
        places(sketch.filled()).for_each(|place| game.toggle(place));
        game
    }

    pub fn tile_count(&self) -> u32 {
        self.sketch.tiles.count_ones()
    }

    pub fn pair_count(&self) -> u32 {
        self.twins.iter().filter(|&&pair| self.is_legal(pair)).count() as u32
    }

    /// Plays any legal pair, each as likely, and says where it lay.
    pub fn play(&mut self, dice: &mut Dice) -> Option<[u32; 2]> {
        let mut untried = self.twins.len();
        while untried > 0 {
            let index = dice.below(untried);
            let pair = self.twins[index];
            if self.is_legal(pair) {
                return Some(self.clear(pair));
            }
            untried -= 1;
            (self.twins[index], self.twins[untried]) = (self.twins[untried], pair);
        }
        None
    }

    #[inline(always)]
    fn places(&self, [a, b]: [u8; 2]) -> [u32; 2] {
        [self.place_of[usize::from(a)].into(), self.place_of[usize::from(b)].into()]
    }

    #[inline(always)]
    fn is_legal(&self, pair: [u8; 2]) -> bool {
        let [a, b] = self.places(pair);
        let (ax, ay, bx, by) = (a % STRIDE, a / STRIDE, b % STRIDE, b / STRIDE);
        (joins(&self.rows, (ay, ax), (by, bx)) || joins(&self.columns, (ax, ay), (bx, by)))
            && self.sketch.ice & (1 << a | 1 << b) == 0
    }

    fn clear(&mut self, pair @ [first, second]: [u8; 2]) -> [u32; 2] {
        let [a, b] = self.places(pair);
        // `retain` would branch on each pair, which takes a fifth of all the time.
        let (twins, mut kept) = (&mut self.twins[..], 0);
        for index in 0..twins.len() {
            let [c, d] = twins[index];
            twins[kept] = [c, d];
            kept += usize::from((c != first) & (c != second) & (d != first) & (d != second));
        }
        self.twins.truncate(kept);
        let mut freed: Cells = 1 << a | 1 << b;
        self.sketch.tiles &= !freed;
        self.sketch.ice &= !beside(freed);
        if self.key == Some(pair) {
            freed |= std::mem::take(&mut self.sketch.gates);
        }
        places(freed).for_each(|place| self.toggle(place));
        for index in 0..self.slides.len() {
            while self.slides[index].step != 0 && self.step(self.slides[index]) {}
        }
        [a, b]
    }

    /// Moves each tile that has room by one cell, and says whether any did.
    fn step(&mut self, slide: Slide) -> bool {
        let going = slide.free_to_go(self.sketch.tiles & !self.sketch.ice, self.sketch.filled());
        for from in places(going) {
            let (to, tile) = (from.wrapping_add_signed(slide.step), self.tile_at[from as usize]);
            (self.tile_at[to as usize], self.place_of[usize::from(tile)]) = (tile, to as u8);
            self.sketch.tiles ^= 1 << from | 1 << to;
            self.toggle(from);
            self.toggle(to);
        }
        going != 0
    }

    fn toggle(&mut self, place: u32) {
        let (x, y) = (place % STRIDE, place / STRIDE);
        self.rows[y as usize] ^= 2 << x;
        self.columns[x as usize] ^= 2 << y;
    }
}

/// Whether a path runs along one tile's lane, across to the other's, and along that.
/// Each tile is its lane and its place in it.
#[inline(always)]
fn joins(lanes: &Lanes, a: (u32, u32), b: (u32, u32)) -> bool {
    let mut crossings = reach(lanes, a) & reach(lanes, b);
    let (mut lane, last) = (a.0.min(b.0) + 1, a.0.max(b.0));
    while crossings != 0 && lane < last {
        crossings &= !lanes[lane as usize];
        lane += 1;
    }
    crossings != 0
}

/// A tile's own cell, and the empty ones that it sees along its lane.
#[inline(always)]
fn reach(lanes: &Lanes, (lane, at): (u32, u32)) -> u32 {
    let (filled, own) = (lanes[lane as usize], 2 << at);
    let (before, after) = (filled & (own - 1), filled & !(2 * own - 1));
    after.wrapping_sub(1) & !after & u32::MAX << (before << 1 | 1).ilog2()
}

#[cfg(test)]
mod tests {
    use lianliankan_rules::Recipe;

    use super::*;
    use crate::sketch::cell_at;

    #[test]
    fn it_plays_by_the_rules() {
        for seed in 0..260 {
            let (shift, mut dice) = (Shift::ALL[seed as usize % 13], Dice::new(seed));
            let size = Recipe::new(5 + dice.below(4), 7 + dice.below(6));
            let [stones, ice, gates] = [4, 5, 3].map(|count| dice.below(count));
            let recipe = Recipe { shift, stones, ice, gates, ..size };
            let mut board = recipe.deal(seed).unwrap().board;
            let mut game = Playout::new(&board, shift);
            loop {
                assert_eq!(game.sketch, Sketch::of(&board), "{shift}\n{board}");
                assert_eq!(game.pair_count() as usize, board.legal_pairs().len(), "{board}");
                let Some(pair) = game.play(&mut dice) else { break };
                board.play(pair.map(cell_at), shift).unwrap();
            }
            assert_eq!(board.legal_pairs().len(), 0, "{board}");
        }
    }
}
