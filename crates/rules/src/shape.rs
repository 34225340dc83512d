use crate::{
    Board, Cell, DealError, Face, MAX_SIDE,
    grid::{Grid, Spot},
};

/// The cells that a deal fills, and the stones, ice and gates that it always has.
///
/// ```
/// # use lianliankan_rules::{Recipe, Shape};
/// let ring = Shape::of(&"XXX/X#X/XXX".parse()?);
/// assert_eq!(Recipe { shape: ring, ..Recipe::new(3, 3) }.deal(0)?.board.tile_count(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    width: usize,
    height: usize,
    holes: Vec<Cell>,
    stones: Vec<Cell>,
    ice: Vec<Cell>,
    gates: Vec<Cell>,
}

impl Shape {
    /// Every cell of a rectangle. Its size is checked when it is dealt.
    pub(crate) fn rectangle(width: usize, height: usize) -> Self {
        let [holes, stones, ice, gates] = Default::default();
        Self { width, height, holes, stones, ice, gates }
    }

    /// The cells where `board` has tiles, and its stones, ice and gates. Its faces do not count.
    pub fn of(board: &Board) -> Self {
        let grid = board.grid();
        Self {
            width: board.width(),
            height: board.height(),
            holes: grid.spots().filter(|&spot| grid.is_empty(spot)).map(Spot::cell).collect(),
            stones: board.stones().collect(),
            ice: board.ice().collect(),
            gates: board.gates().collect(),
        }
    }

    /// The shape filled with blank tiles.
    pub(crate) fn grid(&self) -> Result<Grid, DealError> {
        let Self { width, height, .. } = *self;
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(DealError::Size { width, height });
        }
        let mut grid = Grid::new(width, height);
        grid.spots().for_each(|spot| grid.put(spot, Face(0)));
        self.holes.iter().for_each(|&cell| grid.remove(Spot::of(cell)));
        self.stones.iter().for_each(|&cell| grid.put_stone(Spot::of(cell)));
        self.ice.iter().for_each(|&cell| grid.freeze(Spot::of(cell)));
        self.gates.iter().for_each(|&cell| grid.put_gate(Spot::of(cell), Face(0)));
        Ok(grid)
    }
}
