//! Thawing, gates, shifts, lines and verdicts on a [`Plain`] board, sharing no code with the engine.

use std::collections::HashSet;

use lianliankan_rules::{Cell, Shift};

use crate::Plain;

impl Plain {
    pub fn legal_pairs(&self) -> Vec<[Cell; 2]> {
        let mut pairs = Vec::new();
        for (index, &(a, face)) in self.tiles.iter().enumerate() {
            let partners = self.tiles[index + 1..].iter();
            let partners = partners.filter(|&&(b, other)| face == other && self.joins(a, b));
            pairs.extend(partners.map(|&(b, _)| [a, b]));
        }
        pairs
    }

    /// Panics unless the move is legal.
    pub fn play(&mut self, [a, b]: [Cell; 2], shift: Shift) {
        let (first, second) = (self.index(a), self.index(b));
        assert!(a != b && self.cells[first].is_ascii_alphanumeric(), "{a} {b}: not two tiles");
        assert!(self.cells[first] == self.cells[second] && self.joins(a, b), "{a} {b}: no move");
        assert!(self.frozen.iter().all(|&(cell, _)| cell != a && cell != b), "{a} {b}: frozen");
        let face = self.cells[first];
        (self.cells[first], self.cells[second]) = (b'.', b'.');
        self.tiles.retain(|&(cell, _)| cell != a && cell != b);
        let beside = |p: Cell, q: Cell| (p.x - q.x).abs() + (p.y - q.y).abs() == 1;
        self.tiles
            .extend(self.frozen.extract_if(.., |(cell, _)| beside(*cell, a) || beside(*cell, b)));
        if self.key.take_if(|key| *key == face).is_some() {
            self.cells.iter_mut().filter(|cell| **cell == b'=').for_each(|cell| *cell = b'.');
        }
        self.shift(shift);
    }

    /// Nudges tiles by one cell until none can move.
    pub fn shift(&mut self, shift: Shift) {
        match shift {
            Shift::In => return [Shift::InX, Shift::InY].into_iter().for_each(|s| self.shift(s)),
            Shift::Out => {
                return [Shift::OutX, Shift::OutY].into_iter().for_each(|s| self.shift(s));
            }
            _ => {}
        }
        let mut moving = true;
        while std::mem::take(&mut moving) {
            for tile in 0..self.tiles.len() {
                let (from, face) = self.tiles[tile];
                if let Some(to) = self.next_cell(from, shift).filter(|&to| self.is_empty(to)) {
                    let (old, new) = (self.index(from), self.index(to));
                    (self.cells[old], self.cells[new], self.tiles[tile].0) = (b'.', face, to);
                    moving = true;
                }
            }
        }
        self.tiles.sort_by_key(|(cell, _)| (cell.y, cell.x));
    }

    fn next_cell(&self, from: Cell, shift: Shift) -> Option<Cell> {
        let side = |at: i8, count: i8| if 2 * at < count { -1 } else { 1 };
        let sides = |cell: Cell| (side(cell.x, self.width), side(cell.y, self.height));
        let (side_x, side_y) = sides(from);
        let (dx, dy) = match shift {
            Shift::None | Shift::In | Shift::Out => return None,
            Shift::Down => (0, 1),
            Shift::Up => (0, -1),
            Shift::Left => (-1, 0),
            Shift::Right => (1, 0),
            Shift::InX => (-side_x, 0),
            Shift::OutX => (side_x, 0),
            Shift::InY => (0, -side_y),
            Shift::OutY => (0, side_y),
            Shift::ShearX => (side_y, 0),
            Shift::ShearY => (0, -side_x),
        };
        let to = Cell::new(from.x + dx, from.y + dy);
        let crosses = matches!(shift, Shift::InX | Shift::InY) && sides(to) != sides(from);
        let inside = (0..self.width).contains(&to.x) && (0..self.height).contains(&to.y);
        (inside && !crosses).then_some(to)
    }

    /// Panics unless every move is legal and no tile is left.
    pub fn prove(mut self, line: &[[Cell; 2]], shift: Shift) {
        line.iter().for_each(|&pair| self.play(pair, shift));
        assert!(self.is_cleared(), "the line leaves tiles");
    }

    /// Tries every line.
    pub fn is_clearable(&self, shift: Shift) -> bool {
        let (mut open, mut seen) = (vec![self.clone()], HashSet::new());
        while let Some(position) = open.pop() {
            if position.is_cleared() {
                return true;
            }
            for pair in position.legal_pairs() {
                let mut next = position.clone();
                next.play(pair, shift);
                if seen.insert((next.cells.clone(), next.frozen.clone())) {
                    open.push(next);
                }
            }
        }
        false
    }
}
