//! Small drawings, and the symmetries that make whole shapes of them.

use crate::sketch::{Cells, STRIDE, bit, block};

/// A drawing of part of a shape's top left quarter.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub height: u32,
    /// Where it has a `.`.
    pub gaps: Cells,
    /// Where it has a `#`.
    pub marks: Cells,
}

impl Part {
    /// Whether its gaps make one flight of steps, up towards the middle or down.
    pub fn is_stairs(&self) -> bool {
        let has_all = |cells: Cells| cells & !self.gaps == 0;
        let rises = has_all(self.gaps >> 1 & block(STRIDE - 1, self.height));
        let falls = has_all(self.gaps << 1 & block(STRIDE / 2, self.height));
        has_all(self.gaps >> STRIDE) && (rises || falls)
    }
}

/// Reads drawings whose rows are separated by `/`.
pub(super) const fn parts<const N: usize>(drawings: [&str; N]) -> [Part; N] {
    let mut parts = [Part { height: 0, gaps: 0, marks: 0 }; N];
    let mut index = 0;
    while index < N {
        let (part, mut rest, mut x) = (&mut parts[index], drawings[index].as_bytes(), 0);
        part.height = !rest.is_empty() as u32;
        while let [symbol, others @ ..] = rest {
            match symbol {
                b'.' => part.gaps |= bit(x, part.height - 1),
                b'#' => part.marks |= bit(x, part.height - 1),
                _ => {}
            }
            (x, rest) = (x + 1, others);
            if *symbol == b'/' {
                (x, part.height) = (0, part.height + 1);
            }
        }
        index += 1;
    }
    parts
}

/// The rectangle that a shape is cut from.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub width: u32,
    pub height: u32,
}

impl Frame {
    #[inline]
    pub fn all(self) -> Cells {
        block(self.width, self.height)
    }

    /// Upside down.
    #[inline]
    pub fn flipped(self, cells: Cells) -> Cells {
        cells.swap_bytes() >> (Cells::BITS - self.height * STRIDE)
    }

    /// Left for right.
    #[inline]
    pub fn mirrored(self, cells: Cells) -> Cells {
        cells.reverse_bits().swap_bytes() >> (STRIDE - self.width)
    }

    /// Moves the cells of a part until its last row is the middle one, and reflects them below.
    #[inline]
    pub fn centred(self, cells: Cells, part: &Part) -> Cells {
        let above = cells << (self.height.div_ceil(2).saturating_sub(part.height) * STRIDE);
        above | self.flipped(above)
    }

    /// The cells and their mirror image.
    #[inline]
    pub fn doubled(self, cells: Cells) -> Cells {
        cells | self.mirrored(cells)
    }
}
