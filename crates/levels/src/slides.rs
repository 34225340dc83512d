//! The shifts, as they act on the sets of cells of a [`Sketch`](crate::sketch::Sketch).

use lianliankan_rules::Shift;

use crate::sketch::{Cells, STRIDE, block};

const RIGHT: i32 = 1;
const LEFT: i32 = -RIGHT;
const DOWN: i32 = STRIDE as i32;
const UP: i32 = -DOWN;

/// One way in which tiles slide over part of a board.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slide {
    /// The cells that a tile may leave.
    from: Cells,
    /// What a step adds to a tile's place.
    pub step: i32,
}

impl Slide {
    /// The cells that are one step before any of these.
    #[inline]
    pub fn before(&self, cells: Cells) -> Cells {
        self.from & cells.rotate_right(self.step.cast_unsigned())
    }

    /// Those of the `loose` tiles that have room for a step.
    #[inline]
    pub fn free_to_go(&self, loose: Cells, filled: Cells) -> Cells {
        loose & self.before(!filled)
    }
}

/// What a shift does, in order. Those that it does not need move nothing.
pub(crate) fn slides(shift: Shift, width: u32, height: u32) -> [Slide; 4] {
    let all = block(width, height);
    let (left, top) = (block(width.div_ceil(2), height), block(width, height.div_ceil(2)));
    let (right, bottom) = (all & !left, all & !top);
    let within = |part: Cells, step: i32| {
        // A step sideways must not wrap round into the next row.
        let unwrapped = match step {
            RIGHT => block(width - 1, height),
            LEFT => !block(1, height),
            _ => all,
        };
        Slide { from: part & part.rotate_right(step.cast_unsigned()) & unwrapped, step }
    };
    let sideways = |step| [within(left, step), within(right, -step)];
    let vertically = |step| [within(top, step), within(bottom, -step)];
    let still = Slide::default();
    let [[a, b], [c, d]] = match shift {
        Shift::None => [[still; 2]; 2],
        Shift::Down => [[within(all, DOWN), still], [still; 2]],
        Shift::Up => [[within(all, UP), still], [still; 2]],
        Shift::Left => [[within(all, LEFT), still], [still; 2]],
        Shift::Right => [[within(all, RIGHT), still], [still; 2]],
        Shift::InX => [sideways(RIGHT), [still; 2]],
        Shift::OutX => [sideways(LEFT), [still; 2]],
        Shift::InY => [vertically(DOWN), [still; 2]],
        Shift::OutY => [vertically(UP), [still; 2]],
        Shift::ShearX => [[within(top, LEFT), within(bottom, RIGHT)], [still; 2]],
        Shift::ShearY => [[within(left, DOWN), within(right, UP)], [still; 2]],
        Shift::In => [sideways(RIGHT), vertically(DOWN)],
        Shift::Out => [sideways(LEFT), vertically(UP)],
    };
    [a, b, c, d]
}
