use super::{COLUMNS, EMPTY, Grid, ROWS, STRIDE, Spot, bits};

impl Grid {
    /// Whether a path of at most two turns joins two different spots, whatever they hold.
    pub fn joins(&self, a: Spot, b: Spot) -> bool {
        self.bridging_columns(a, b).next().is_some() || self.bridging_rows(a, b).next().is_some()
    }

    /// The columns in which a clear path can pass from the row of one spot to that of the other.
    #[inline(always)]
    pub fn bridging_columns(&self, a: Spot, b: Spot) -> impl Iterator<Item = usize> {
        self.bridges(ROWS, [a.y(), b.y()], [a.x(), b.x()])
    }

    /// The rows in which a clear path can pass from the column of one spot to that of the other.
    #[inline(always)]
    pub fn bridging_rows(&self, a: Spot, b: Spot) -> impl Iterator<Item = usize> {
        self.bridges(COLUMNS, [a.x(), b.x()], [a.y(), b.y()])
    }

    /// Whether the loose tile at `spot` has an empty cell or its like beside it. No other can move.
    #[inline(always)]
    pub fn is_exposed(&self, spot: Spot) -> bool {
        let code = self.codes[spot.index()];
        let beside = spot.neighbours().map(|other| self.codes[other.index()]);
        beside.iter().fold(false, |open, &other| open | (other == EMPTY) | (other == code))
    }

    /// The crossing lanes that both ends can run to along their own, and that are clear between.
    #[inline(always)]
    fn bridges(
        &self,
        axis: usize,
        lanes: [usize; 2],
        places: [usize; 2],
    ) -> impl Iterator<Item = usize> {
        let run = |end: usize| {
            let (filled, at) = (self.filled[axis][lanes[end]], 1u32 << places[end]);
            let after = filled & !(at | (at - 1));
            let before = (u64::from(filled & (at - 1)) << 1 | 1).ilog2();
            after.wrapping_sub(1) & !after & u32::MAX << before
        };
        let ring = [self.width, self.height][axis] + 1;
        let shared = run(0) & run(1) & u32::MAX >> (STRIDE - 1 - ring);
        let (low, high) = (lanes[0].min(lanes[1]), lanes[0].max(lanes[1]));
        let between = ((1u32 << high) - 1) & u32::MAX << 1 << low;
        bits(shared.into())
            .filter(move |cross| self.filled[1 - axis][cross % STRIDE] & between == 0)
    }
}
