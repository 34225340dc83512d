//! Moves that the solver can make without trying any other.

use super::{Grid, ROWS, Spot, slide::mask};
use crate::Shift;

impl Grid {
    /// Whether clearing the only two loose tiles of a face, on a grid at rest, spoils no line.
    ///
    /// Take a line that clears them later, and make that move first. With no shift, every other
    /// move finds at least as much cleared, thawed and opened as before. With a shift, every other
    /// tile must also slide as before. So the pair must bear nothing and not be the key, and no ice
    /// may be left: it could thaw too soon, or need one of the pair to slide up to it.
    pub fn is_safe(&self, [a, b]: [Spot; 2], shift: Shift) -> bool {
        if self.has_obstacles() {
            let face = self.face(a);
            if shift == Shift::None {
                return self.ice().all(|spot| self.face(spot) != face);
            } else if self.frozen > 0 || face == self.key {
                return false;
            }
        }
        self.bears_nothing(a, b, shift) && self.bears_nothing(b, a, shift)
    }

    /// Whether no tile but `partner` can ever rest on the tile at `spot`, as no other lies behind it.
    ///
    /// Under `in` and `out`, tiles change lanes, so nothing is certain. Ice is not looked at.
    fn bears_nothing(&self, spot: Spot, partner: Spot, shift: Shift) -> bool {
        let Some((axis, stretch, onwards)) = self.slope(spot, shift) else {
            return shift == Shift::None;
        };
        let [(lane, at), partner] =
            [spot, partner].map(|s| if axis == ROWS { (s.y(), s.x()) } else { (s.x(), s.y()) });
        let ignored = self.fixed[axis][lane] | u32::from(partner.0 == lane) << partner.1;
        let behind = if onwards { stretch.start..at } else { at + 1..stretch.end };
        self.filled[axis][lane] & !ignored & mask(&behind) == 0
    }
}
