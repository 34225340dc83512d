use std::ops::Range;

use super::{COLUMNS, Grid, ROWS, STRIDE, Spot};
use crate::Shift;

const BACK: bool = false;
const ON: bool = true;

impl Grid {
    /// Clears a pair and shifts, with no check.
    pub fn play(&mut self, pair: [Spot; 2], shift: Shift) {
        self.clear(pair);
        self.shift(shift, &mut |_, _| ());
    }

    /// Shifts until nothing moves. Round stones, `in` and `out` can need several goes.
    pub fn settle(&mut self, shift: Shift) {
        let mut moving = true;
        while std::mem::take(&mut moving) {
            self.shift(shift, &mut |_, _| moving = true);
        }
    }

    /// Shifts once, and tells `moved` where each tile came from and went.
    pub fn shift(&mut self, shift: Shift, moved: &mut impl FnMut(Spot, Spot)) {
        let [xs, left, right] = halves(self.width);
        let [ys, top, bottom] = halves(self.height);
        match shift {
            Shift::None => {}
            Shift::Down => self.slide::<COLUMNS, ON>(&xs, &ys, moved),
            Shift::Up => self.slide::<COLUMNS, BACK>(&xs, &ys, moved),
            Shift::Left => self.slide::<ROWS, BACK>(&ys, &xs, moved),
            Shift::Right => self.slide::<ROWS, ON>(&ys, &xs, moved),
            Shift::InX => {
                self.slide::<ROWS, ON>(&ys, &left, moved);
                self.slide::<ROWS, BACK>(&ys, &right, moved);
            }
            Shift::OutX => {
                self.slide::<ROWS, BACK>(&ys, &left, moved);
                self.slide::<ROWS, ON>(&ys, &right, moved);
            }
            Shift::InY => {
                self.slide::<COLUMNS, ON>(&xs, &top, moved);
                self.slide::<COLUMNS, BACK>(&xs, &bottom, moved);
            }
            Shift::OutY => {
                self.slide::<COLUMNS, BACK>(&xs, &top, moved);
                self.slide::<COLUMNS, ON>(&xs, &bottom, moved);
            }
            Shift::ShearX => {
                self.slide::<ROWS, BACK>(&top, &xs, moved);
                self.slide::<ROWS, ON>(&bottom, &xs, moved);
            }
            Shift::ShearY => {
                self.slide::<COLUMNS, ON>(&left, &ys, moved);
                self.slide::<COLUMNS, BACK>(&right, &ys, moved);
            }
            Shift::In => {
                self.shift(Shift::InX, moved);
                self.shift(Shift::InY, moved);
            }
            Shift::Out => {
                self.shift(Shift::OutX, moved);
                self.shift(Shift::OutY, moved);
            }
        }
    }

    /// The axis that a tile at `spot` slides along, the stretch that it stays in, and whether it
    /// goes onwards. Under `in` and `out` there is no one axis.
    #[inline(always)]
    pub(super) fn slope(&self, spot: Spot, shift: Shift) -> Option<(usize, Range<usize>, bool)> {
        let [xs, left, right] = halves(self.width);
        let [ys, top, bottom] = halves(self.height);
        let (is_left, is_top) = (left.contains(&spot.x()), top.contains(&spot.y()));
        Some(match shift {
            Shift::None | Shift::In | Shift::Out => return None,
            Shift::Down | Shift::Up => (COLUMNS, ys, shift == Shift::Down),
            Shift::Left | Shift::Right => (ROWS, xs, shift == Shift::Right),
            Shift::InX | Shift::OutX => {
                (ROWS, if is_left { left } else { right }, is_left == (shift == Shift::InX))
            }
            Shift::InY | Shift::OutY => {
                (COLUMNS, if is_top { top } else { bottom }, is_top == (shift == Shift::InY))
            }
            Shift::ShearX => (ROWS, xs, !is_top),
            Shift::ShearY => (COLUMNS, ys, is_left),
        })
    }

    /// Slides the tiles within `stretch` of each of `lanes`. A lane at rest costs one test.
    fn slide<const AXIS: usize, const ONWARDS: bool>(
        &mut self,
        lanes: &Range<usize>,
        stretch: &Range<usize>,
        moved: &mut impl FnMut(Spot, Spot),
    ) {
        let stretch = mask(stretch);
        for lane in lanes.clone().map(|lane| lane % STRIDE) {
            let spot = |at| if AXIS == ROWS { Spot::new(at, lane) } else { Spot::new(lane, at) };
            loop {
                let tiles = self.filled[AXIS][lane] & !self.fixed[AXIS][lane] & stretch;
                let gaps = !self.filled[AXIS][lane] & stretch;
                let loose = tiles & if ONWARDS { gaps >> 1 } else { gaps << 1 };
                if loose == 0 {
                    break;
                }
                let (from, to) = if ONWARDS {
                    let from = loose.ilog2();
                    (from, from + (gaps >> (from + 1)).trailing_ones())
                } else {
                    let from = loose.trailing_zeros();
                    (from, from - (gaps << (u32::BITS - from)).leading_ones())
                };
                let (from, to) = (spot(from as usize), spot(to as usize));
                self.fill(to, self.codes[from.index()]);
                self.remove(from);
                moved(from, to);
            }
        }
    }
}

/// All of `count` lanes, then their first and second half.
fn halves(count: usize) -> [Range<usize>; 3] {
    let middle = 1 + count.div_ceil(2);
    [1..count + 1, 1..middle, middle..count + 1]
}

pub(super) fn mask(places: &Range<usize>) -> u32 {
    (1 << places.end) - (1 << places.start)
}

#[cfg(test)]
mod tests {
    use crate::{Board, Shift};

    #[derive(serde::Deserialize)]
    struct Case {
        board: Vec<String>,
        shift: Shift,
        after: Vec<String>,
    }

    #[test]
    fn shifts_agree_with_the_vectors() {
        for line in include_str!("../../tests/vectors/shifts.jsonl").lines() {
            let Case { board, shift, after } = serde_json::from_str(line).unwrap();
            let mut grid = board.join("/").parse::<Board>().unwrap().grid().clone();
            grid.shift(shift, &mut |_, _| ());
            assert!(grid == *after.join("/").parse::<Board>().unwrap().grid(), "{line}");
        }
    }
}
