//! Finds ice that nothing can thaw, as no tile can ever be cleared beside it.
//!
//! A loose tile is allowed to stop in any cell that it could slide to. A tile that thaws is allowed
//! to stay in its own cell only if something could hold it there.

use super::{Grid, ROWS, STRIDE, bits};
use crate::Shift;

/// A bit for each cell, by row.
type Cells = [u32; STRIDE];
/// Some cells of one row for each side: left, right, top and bottom.
type Sides = [u32; 4];

/// Where tiles can slide. Only stones count as in the way, so it holds for a whole game.
#[derive(Default)]
pub(crate) struct Drift {
    /// For each row, the cells that a tile can slide into by each side.
    inlets: [Sides; STRIDE],
    /// And those that it can slide out of.
    outlets: [Sides; STRIDE],
}

impl Drift {
    pub fn new(grid: &Grid, shift: Shift) -> Self {
        let parts = match shift {
            Shift::In => &[Shift::InX, Shift::InY][..],
            Shift::Out => &[Shift::OutX, Shift::OutY],
            _ => &[shift],
        };
        let mut drift = Self::default();
        for from in grid.spots() {
            let [top, left, right, bottom] = from.neighbours();
            let slopes = parts.iter().filter_map(|&part| grid.slope(from, part));
            for (axis, stretch, onwards) in slopes {
                let side = 2 * axis + usize::from(onwards);
                let to = [left, right, top, bottom][side];
                let place = if axis == ROWS { to.x() } else { to.y() };
                if stretch.contains(&place) && !grid.is_stone(to) {
                    drift.outlets[from.y()][side] |= 1 << from.x();
                    drift.inlets[to.y()][side ^ 1] |= 1 << to.x();
                }
            }
        }
        drift
    }
}

impl Grid {
    /// How much ice has no loose tile beside it, even by way of other ice.
    pub fn stranded_ice(&self) -> usize {
        self.ice_beyond(&Drift::default()).0
    }

    /// How much ice stays stranded wherever the tiles drift, and how many rows that took to find.
    pub fn ice_beyond(&self, drift: &Drift) -> (usize, usize) {
        // `stops` are the cells where a tile could be cleared.
        let [mut ice, mut stops, mut entered_x, mut entered_y] = [[0; STRIDE]; 4];
        for y in 1..=self.height {
            (ice[y], stops[y]) = (self.ice_in_row(y), self.loose_in_row(y));
        }
        // The cells that a tile could leave along its row, and along its column.
        let (mut leaves_x, mut leaves_y, mut stranded) = (stops, stops, ice);
        // Most ice has a loose tile beside it already.
        for y in 1..=self.height {
            stranded[y] &= !(stops[y] << 1 | stops[y] >> 1 | stops[y - 1] | stops[y + 1]);
        }
        let (mut spreading, mut rows) = (true, 0);
        while std::mem::take(&mut spreading) && stranded.iter().any(|&row| row != 0) {
            rows += self.height;
            for y in 1..=self.height {
                let before = [entered_x[y], stops[y], leaves_x[y], leaves_y[y]];
                let (ahead, filled) = (drift.outlets[y], &self.filled[ROWS]);
                entered_x[y] = in_row(leaves_x[y], drift.inlets[y]);
                entered_y[y] = in_column(&leaves_y, y, drift.inlets[y]);

                let aside = ahead.map(|cells| !cells);
                let from_aside = in_row(stops[y], aside) | in_column(&stops, y, aside);
                let from_ahead_y = in_column(&stops, y, ahead);
                let thawed = ice[y] & (from_aside | from_ahead_y | in_row(stops[y], ahead));
                // Rows slide first, so they can refill the cell that was cleared in a column.
                let held_x = aside[0] & aside[1] | in_row(filled[y] | entered_y[y], ahead);
                let held_y = aside[2] & aside[3] | in_column(filled, y, ahead);
                let lingers = ice[y] & held_x & (from_aside | from_ahead_y);
                let stays = lingers & (from_aside & held_y | in_column(&entered_x, y, ahead));

                stops[y] |= stays | entered_x[y] | entered_y[y];
                leaves_x[y] |= stops[y] | thawed;
                leaves_y[y] |= stops[y] | lingers;
                stranded[y] &= !thawed;
                spreading |= before != [entered_x[y], stops[y], leaves_x[y], leaves_y[y]];
            }
        }
        (stranded.iter().flat_map(|&row| bits(row.into())).count(), rows)
    }
}

/// Those of the given cells that have one of `row` on that side: left or right.
fn in_row(row: u32, [left, right, ..]: Sides) -> u32 {
    row << 1 & left | row >> 1 & right
}

/// The same for the top and the bottom of the cells in row `y`.
fn in_column(cells: &Cells, y: usize, [.., top, bottom]: Sides) -> u32 {
    cells[y - 1] & top | cells[y + 1] & bottom
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use plain::Plain;

    use super::{Drift, Grid};
    use crate::{Board, Face, Shift, dice::Dice};

    fn stranded(grid: &Grid, shift: Shift) -> usize {
        grid.ice_beyond(&Drift::new(grid, shift)).0
    }

    /// Most tiles are alike, so that nearly every way to thaw the ice is open.
    fn icy_grid(shift: Shift, dice: &mut Dice) -> Grid {
        let mut grid = Grid::new(4 + dice.below(3), 4 + dice.below(3));
        let mut spots: Vec<_> = grid.spots().collect();
        dice.shuffle(&mut spots);
        let (tiles, rest) = spots.split_at(8 + 2 * dice.below(3));
        (0..).zip(tiles).for_each(|(n, &spot)| grid.put(spot, Face(u8::from(n < 2))));
        tiles[2..][..3 + dice.below(4)].iter().for_each(|&spot| grid.freeze(spot));
        rest[..dice.below(3)].iter().for_each(|&spot| grid.put_stone(spot));
        rest[2..][..dice.below(3)].iter().for_each(|&spot| grid.put_gate(spot, Face(1)));
        if dice.below(4) > 0 {
            grid.settle(shift);
        }
        grid
    }

    /// The least ice that any line leaves. `plain` has its own build of this crate, hence the text.
    fn least_ice(board: &Board, shift: Shift) -> usize {
        let (start, shift) =
            (Plain::of(&board.to_string().parse().unwrap()), shift.name().parse().unwrap());
        let (mut least, mut open, mut seen) = (usize::MAX, vec![start], HashSet::new());
        while let Some(position) = open.pop() {
            least = least.min(position.frozen.len());
            for pair in position.legal_pairs() {
                let mut next = position.clone();
                next.play(pair, shift);
                if seen.insert(next.clone()) {
                    open.push(next);
                }
            }
        }
        least
    }

    #[test]
    fn no_line_thaws_stranded_ice() {
        let dice = &mut Dice::new(0);
        for shift in Shift::ALL {
            // Only these two can slide a tile under one that has just thawed.
            let boards = if matches!(shift, Shift::In | Shift::Out) { 8000 } else { 1000 };
            let grids = std::iter::repeat_with(|| icy_grid(shift, dice)).take(boards);
            let mut found = 0;
            for grid in grids.filter(|grid| stranded(grid, shift) > 0) {
                let (count, board) = (stranded(&grid, shift), Board::new(grid));
                assert!(count <= least_ice(&board, shift), "{shift}\n{board}");
                found += 1;
            }
            assert!(found > 300, "{shift}: {found}");
        }
    }

    #[test]
    fn ice_is_stranded_unless_a_tile_can_stop_beside_it() {
        for (text, shift, count) in [
            // A tile slides up to the ice, or away from it.
            ("ice:a1/A..A", Shift::Left, 0),
            ("ice:a1/A..A", Shift::Right, 1),
            // The inner ice slides off as it thaws, unless a stone holds it.
            ("ice:c1,d1/AAAA", Shift::Left, 1),
            ("ice:b1,c1/.AA/AA.", Shift::Left, 1),
            ("ice:b1,c1/#AA/AA.", Shift::Left, 0),
        ] {
            let board: Board = text.parse().unwrap();
            assert_eq!(stranded(board.grid(), shift), count, "{text} {shift}");
        }
    }
}
