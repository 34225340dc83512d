//! The move rule as anyone would first write it: the tests' oracle and the benchmark's baseline.

use lianliankan_rules::{Board, Cell};

/// The notation's characters, row by row, with the ring.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Plain {
    pub width: i8,
    pub height: i8,
    pub cells: Vec<u8>,
    /// Those that are not frozen, in reading order.
    pub tiles: Vec<(Cell, u8)>,
    pub frozen: Vec<(Cell, u8)>,
    pub key: Option<u8>,
}

impl Plain {
    pub fn of(board: &Board) -> Self {
        let rows = board.rows();
        let (width, height) = (rows[0].len(), rows.len());
        let cells = vec![b'.'; (width + 2) * (height + 2)];
        let (tiles, frozen) = (Vec::new(), Vec::new());
        let key = board.key().map(|key| key.to_char() as u8);
        let mut plain =
            Self { width: width as i8, height: height as i8, cells, tiles, frozen, key };
        for (y, row) in (0..).zip(rows) {
            for (x, symbol) in (0..).zip(row.bytes()) {
                let index = plain.index(Cell::new(x, y));
                plain.cells[index] = symbol;
                if board.is_frozen(Cell::new(x, y)) {
                    plain.frozen.push((Cell::new(x, y), symbol));
                } else if symbol.is_ascii_alphanumeric() {
                    plain.tiles.push((Cell::new(x, y), symbol));
                }
            }
        }
        plain
    }

    pub fn index(&self, cell: Cell) -> usize {
        (cell.y + 1) as usize * (self.width + 2) as usize + (cell.x + 1) as usize
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.cells[self.index(cell)] == b'.'
    }

    fn straight(&self, a: Cell, b: Cell) -> bool {
        if a.x == b.x {
            (a.y.min(b.y) + 1..a.y.max(b.y)).all(|y| self.is_empty(Cell::new(a.x, y)))
        } else {
            a.y == b.y && (a.x.min(b.x) + 1..a.x.max(b.x)).all(|x| self.is_empty(Cell::new(x, a.y)))
        }
    }

    fn one_corner(&self, a: Cell, b: Cell) -> bool {
        [Cell::new(a.x, b.y), Cell::new(b.x, a.y)].into_iter().any(|corner| {
            self.is_empty(corner) && self.straight(a, corner) && self.straight(corner, b)
        })
    }

    /// Walks from `a` in each direction while the cells are empty.
    fn two_corners(&self, a: Cell, b: Cell) -> bool {
        [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().any(|(dx, dy)| {
            (1..)
                .map(|steps| Cell::new(a.x + dx * steps, a.y + dy * steps))
                .take_while(|&corner| {
                    (-1..=self.width).contains(&corner.x)
                        && (-1..=self.height).contains(&corner.y)
                        && self.is_empty(corner)
                })
                .any(|corner| self.one_corner(corner, b))
        })
    }

    pub fn joins(&self, a: Cell, b: Cell) -> bool {
        self.straight(a, b) || self.one_corner(a, b) || self.two_corners(a, b)
    }

    pub fn is_dead(&self) -> bool {
        for (index, &(a, face)) in self.tiles.iter().enumerate() {
            for &(b, other) in &self.tiles[index + 1..] {
                if face == other && self.joins(a, b) {
                    return false;
                }
            }
        }
        !self.is_cleared()
    }

    pub fn is_cleared(&self) -> bool {
        self.tiles.is_empty() && self.frozen.is_empty()
    }
}
