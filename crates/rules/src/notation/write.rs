use std::fmt;

use super::header::cell_name;
use crate::{Board, grid::Spot};

impl Board {
    /// The rows in the notation, top first. They show gates, but neither the key nor ice.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |spot| match self.grid().face(spot) {
            Some(face) => face.to_char(),
            None if self.grid().is_stone(spot) => '#',
            None if self.grid().is_gate(spot) => '=',
            None => '.',
        };
        let row = |y| (1..=self.width()).map(|x| symbol(Spot::new(x, y))).collect();
        (1..=self.height()).map(row).collect()
    }

    /// The whole notation with `/` between its lines and no spaces: `ice:a2,b2/key:A/AA=B/CCB.`.
    pub fn one_line(&self) -> String {
        self.written("", ",").join("/")
    }

    /// The lines of the whole notation.
    pub(crate) fn lines(&self) -> Vec<String> {
        self.written(" ", " ")
    }

    fn written(&self, gap: &str, between_cells: &str) -> Vec<String> {
        let ice: Vec<_> = self.ice().map(cell_name).collect();
        let ice = (!ice.is_empty()).then(|| format!("ice:{gap}{}", ice.join(between_cells)));
        let key = self.key().map(|key| format!("key:{gap}{}", key.to_char()));
        ice.into_iter().chain(key).chain(self.rows()).collect()
    }
}

/// The whole notation, with no line end after the last row.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines().join("\n"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({})", self.one_line())
    }
}
