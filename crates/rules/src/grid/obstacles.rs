//! Ice and gates. Paths and shifts take both for stones, so only clearing a pair knows of them.

use super::{COLUMNS, EMPTY, FACE, FROZEN, GATE, Grid, ROWS, STONE, Spot, bits};
use crate::Face;

impl Grid {
    pub fn has_obstacles(&self) -> bool {
        self.frozen > 0 || self.key.is_some()
    }

    /// How many tiles are frozen.
    pub fn frozen(&self) -> usize {
        self.frozen.into()
    }

    pub fn key(&self) -> Option<Face> {
        self.key
    }

    pub fn is_frozen(&self, spot: Spot) -> bool {
        is_frozen(self.codes[spot.index()])
    }

    /// Whether `spot` has a tile that is not frozen.
    pub fn is_loose(&self, spot: Spot) -> bool {
        self.codes[spot.index()] < FROZEN
    }

    pub fn is_gate(&self, spot: Spot) -> bool {
        self.codes[spot.index()] == GATE
    }

    /// The frozen tiles in reading order.
    pub fn ice(&self) -> impl Iterator<Item = Spot> {
        self.fixed_spots().filter(|&spot| self.is_frozen(spot))
    }

    /// The gates in reading order.
    pub fn gates(&self) -> impl Iterator<Item = Spot> {
        self.fixed_spots().filter(|&spot| self.is_gate(spot))
    }

    /// For a spot with a loose tile.
    pub fn freeze(&mut self, spot: Spot) {
        self.fix(spot, FROZEN | self.codes[spot.index()]);
        self.frozen += 1;
    }

    /// For a spot with a frozen tile.
    pub fn thaw(&mut self, spot: Spot) {
        self.codes[spot.index()] &= FACE;
        self.unfix(spot);
        self.frozen -= 1;
    }

    /// Every gate of a grid has the same key.
    pub fn put_gate(&mut self, spot: Spot, key: Face) {
        self.fix(spot, GATE);
        self.key = Some(key);
    }

    /// Changes the face that opens the gates, if there are any.
    pub fn set_key(&mut self, key: Face) {
        self.key = self.key.and(Some(key));
    }

    /// Thaws all the ice and opens the gates.
    pub fn melt(&mut self) {
        for spot in self.fixed_spots() {
            if self.is_frozen(spot) {
                self.thaw(spot);
            }
        }
        self.open_gates();
    }

    /// Thaws and opens what clearing `pair` does. Its tiles are still in place.
    #[inline(never)]
    pub(super) fn release(&mut self, pair: [Spot; 2]) {
        for spot in pair.into_iter().flat_map(Spot::neighbours) {
            if self.is_frozen(spot) {
                self.thaw(spot);
            }
        }
        if self.key.is_some() && self.face(pair[0]) == self.key {
            self.open_gates();
        }
    }

    /// Works out from the cells what is left of the ice and gates of `start`.
    #[inline(never)]
    pub(super) fn recount_obstacles(&mut self, start: &Self) {
        (self.fixed, self.frozen, self.key) = (start.fixed, 0, None);
        for spot in start.fixed_spots() {
            match self.codes[spot.index()] {
                STONE => {}
                GATE => self.key = start.key,
                EMPTY | ..FROZEN => self.unfix(spot),
                _ => self.frozen += 1,
            }
        }
    }

    #[inline(never)]
    pub(super) fn ice_in_row(&self, y: usize) -> u32 {
        let ice = bits(self.fixed[ROWS][y].into()).filter(|&x| self.is_frozen(Spot::new(x, y)));
        ice.fold(0, |row, x| row | 1 << x)
    }

    fn open_gates(&mut self) {
        for spot in self.fixed_spots() {
            if self.is_gate(spot) {
                self.unfix(spot);
                self.remove(spot);
            }
        }
        self.key = None;
    }

    fn fixed_spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let rows = self.fixed[ROWS];
        (1..=self.height).flat_map(move |y| bits(rows[y].into()).map(move |x| Spot::new(x, y)))
    }

    fn unfix(&mut self, spot: Spot) {
        self.fixed[ROWS][spot.y()] &= !(1 << spot.x());
        self.fixed[COLUMNS][spot.x()] &= !(1 << spot.y());
    }
}

fn is_frozen(code: u8) -> bool {
    (FROZEN..STONE).contains(&code)
}
