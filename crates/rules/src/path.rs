use crate::{
    Cell,
    grid::{Grid, Spot},
};

/// At most three straight segments from one cell to another.
///
/// ```
/// # use lianliankan_rules::{Board, Cell};
/// let board: Board = "A#A".parse()?;
/// let path = board.path(Cell::new(0, 0), Cell::new(2, 0)).unwrap();
/// assert_eq!(path.points()[1], Cell::new(0, -1));
/// assert_eq!((path.segments(), path.length()), (3, 4));
/// # Ok::<(), lianliankan_rules::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path {
    points: [Cell; 4],
    count: u8,
}

impl Path {
    /// The ends and corners, from the first cell to the second.
    pub fn points(&self) -> &[Cell] {
        &self.points[..self.count.into()]
    }

    /// The two cells that it joins.
    pub fn ends(&self) -> [Cell; 2] {
        [self.points[0], self.points[self.segments()]]
    }

    /// One, two or three.
    pub fn segments(&self) -> usize {
        usize::from(self.count) - 1
    }

    /// The number of steps from end to end.
    pub fn length(&self) -> usize {
        self.points().windows(2).map(|ends| ends[0].distance(ends[1])).sum()
    }

    /// The clear path with the fewest segments, and among those the shortest.
    pub(crate) fn best(grid: &Grid, a: Cell, b: Cell) -> Option<Self> {
        let (from, to) = (Spot::of(a), Spot::of(b));
        Self::along(a, b, grid.bridging_rows(from, to), grid.bridging_columns(from, to))
            .min_by_key(|route| (route.segments(), route.length()))
    }

    /// Every way from `a` to a different cell `b` within the ring, clear or not.
    pub(crate) fn routes(grid: &Grid, a: Cell, b: Cell) -> impl Iterator<Item = Self> {
        Self::along(a, b, 0..grid.height() + 2, 0..grid.width() + 2)
    }

    /// The ways whose middles lie in these rows and columns, which count from the ring.
    fn along(
        a: Cell,
        b: Cell,
        rows: impl Iterator<Item = usize>,
        columns: impl Iterator<Item = usize>,
    ) -> impl Iterator<Item = Self> {
        // With both ends in one lane, a middle segment across that lane would have no length.
        let by_row = rows
            .filter(move |_| a.x != b.x)
            .map(move |row| [a.x, b.x].map(|x| Cell::new(x, row as i8 - 1)));
        let by_column = columns
            .filter(move |_| a.y != b.y)
            .map(move |column| [a.y, b.y].map(|y| Cell::new(column as i8 - 1, y)));
        by_row.chain(by_column).map(move |corners| {
            let mut route = Self { points: [a, b, b, b], count: 2 };
            for corner in corners.into_iter().filter(|&corner| corner != a && corner != b) {
                route.points[route.segments()] = corner;
                route.count += 1;
            }
            route
        })
    }

    /// The tiles, stones and gates between the ends, in order.
    pub(crate) fn obstacles(&self, grid: &Grid) -> impl Iterator<Item = Cell> {
        let steps = self.points().windows(2).flat_map(|ends| {
            let (from, to) = (ends[0], ends[1]);
            let (dx, dy) = ((to.x - from.x).signum(), (to.y - from.y).signum());
            (1..=from.distance(to) as i8).map(move |n| Cell::new(from.x + n * dx, from.y + n * dy))
        });
        let end = self.ends()[1];
        steps.filter(move |&cell| cell != end && !grid.is_empty(Spot::of(cell)))
    }
}
