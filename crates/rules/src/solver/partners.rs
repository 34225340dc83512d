//! For each tile of one face, a bit for each tile that it may still be cleared with.

use crate::grid::bits;

pub(super) const MOST_COPIES: usize = u64::BITS as usize;

pub(super) fn everyone(count: usize) -> u64 {
    u64::MAX >> (MOST_COPIES - count)
}

/// Makes two tiles each other's only partner.
pub(super) fn unite(partners: &mut [u64], [a, b]: [usize; 2]) {
    partners.iter_mut().for_each(|others| *others &= !(1 << a | 1 << b));
    (partners[a], partners[b]) = (1 << b, 1 << a);
}

/// Forbids two tiles to pair, and draws what follows from that.
pub(super) fn separate(partners: &mut [u64], [a, b]: [usize; 2]) {
    let mut part = |a: usize, b: usize| {
        partners[a] &= !(1 << b);
        partners[b] &= !(1 << a);
    };
    part(a, b);
    // Of four tiles, the other two could only pair if these did.
    if let [_, _, _, _] = partners {
        let others = 0b1111 ^ (1 << a | 1u64 << b);
        bits(others).for_each(|tile| partners[tile] &= !others);
    }
    for tile in [a, b] {
        if partners[tile].is_power_of_two() {
            unite(partners, [tile, partners[tile].ilog2() as usize]);
        }
    }
}
