use crate::grid::Grid;

/// Work is counted in cells looked at, and a node is one 8x12 board of them.
const NODE: u64 = 96;
/// Testing one pair for a path costs about as much as looking at this many cells.
const PAIR: u64 = 4;
/// A move costs this much, and more on a large board, where more tiles slide.
const MOVE: u64 = 28;
/// Finding the ice of one row costs this much, and following its tiles twice as much.
const ROW: u64 = 2;
/// The work between two looks at whether the search is still wanted: well under a millisecond.
const INSTALMENT: u64 = 512 * NODE;

/// The work that a search may still do. Counting it, not time, keeps verdicts repeatable.
///
/// It is handed out in instalments, so that the usual step is one subtraction.
pub(super) struct Budget<'a> {
    in_hand: u64,
    in_reserve: u64,
    total: u64,
    /// Is told the nodes spent so far.
    cancelled: &'a dyn Fn(u64) -> bool,
}

/// Why a search ended with no verdict.
pub(super) enum Stop {
    Spent,
    Cancelled,
}

impl<'a> Budget<'a> {
    pub fn new(nodes: u64, cancelled: &'a dyn Fn(u64) -> bool) -> Self {
        let total = nodes.saturating_mul(NODE);
        Self { in_hand: 0, in_reserve: total, total, cancelled }
    }

    pub fn spend_position(&mut self, grid: &Grid) -> Result<(), Stop> {
        self.spend(NODE.max(grid.area() as u64))
    }

    /// Looking at a position, and finding room for it in the tree.
    pub fn spend_expansion(&mut self, grid: &Grid) -> Result<(), Stop> {
        self.spend(NODE + NODE.max(grid.area() as u64))
    }

    /// Making a move, with no look at what it leads to.
    pub fn spend_move(&mut self, grid: &Grid) -> Result<(), Stop> {
        self.spend(MOVE + grid.area() as u64 / 8)
    }

    /// Looking for stranded ice, by following the tiles' drift through this many rows.
    pub fn spend_drift(&mut self, grid: &Grid, rows: usize) -> Result<(), Stop> {
        self.spend(ROW * (grid.height() + 2 * rows) as u64)
    }

    pub fn spend_pairs(&mut self, pairs: usize) -> Result<(), Stop> {
        self.spend(PAIR * pairs as u64)
    }

    /// The work done so far.
    pub fn spent(&self) -> u64 {
        self.total - self.in_hand - self.in_reserve
    }

    fn spend(&mut self, work: u64) -> Result<(), Stop> {
        match self.in_hand.checked_sub(work) {
            Some(left) => self.in_hand = left,
            None => self.draw(work)?,
        }
        Ok(())
    }

    #[cold]
    fn draw(&mut self, work: u64) -> Result<(), Stop> {
        let left = self.in_hand + self.in_reserve;
        if (self.cancelled)(self.spent() / NODE) {
            return Err(Stop::Cancelled);
        }
        let left = left.checked_sub(work).ok_or(Stop::Spent)?;
        self.in_hand = left.min(INSTALMENT);
        self.in_reserve = left - self.in_hand;
        Ok(())
    }
}
