//! Ice, gates and keys.

use crate::canvas::Canvas;
use crate::sheet::DRAWINGS;
use serde::{Deserialize, Serialize};

/// The side of the key's badge, as a share of the tile's shorter side.
const BADGE: f32 = 0.44;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Piece {
    /// Laid over a tile, in the same box. The face shows through.
    Ice,
    /// A locked door in a tile's box.
    Gate,
    /// Laid over a tile, in the same box: a badge in the gate's gold, at the bottom right.
    Key,
    /// A white particle.
    Shard,
}

impl Piece {
    pub const ALL: &[Self] = &[Self::Ice, Self::Gate, Self::Key, Self::Shard];

    pub(crate) fn paint(self, canvas: Canvas) -> Vec<u8> {
        let drawing = DRAWINGS.of(self);
        match self {
            Self::Ice | Self::Gate => canvas.stretch(drawing).in_colour(),
            Self::Key => {
                let (width, height) = canvas.size();
                let side = width.min(height) * BADGE;
                // A mahjong tile has its index and its numeral at the top.
                canvas.draw(drawing, |_, _| [width - side, height - side, side, side]).in_colour()
            }
            Self::Shard => canvas.fit(drawing).in_white(),
        }
    }
}
