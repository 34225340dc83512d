//! What can be painted.

use crate::canvas::Canvas;
use crate::sheet::{CHARACTERS, DRAWINGS, EMOJI, ICONS, SHIFTS};
use crate::{Icon, backdrop, glow, tile};
use lianliankan_rules::{Face, Shift};
use serde::{Deserialize, Serialize};

/// The number of faces in each [`TileSet`].
pub const FACES: u8 = Face::DEALT as u8;

/// The number of backdrops of the Journey's first ten chapters.
pub const SCENES: u8 = 10;

/// The number of backdrops, with Snow Valley and Palace Gate after the first [`SCENES`].
pub const ALL_SCENES: u8 = 12;

/// In both sets the first faces are the easiest to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TileSet {
    Pictures,
    Characters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Picture {
    /// An ivory tile with a face below [`FACES`]. It fills a bitmap 1 to 1.2 times as high as wide.
    Tile(TileSet, u8),
    /// A jade tile lying face down.
    TileBack,
    /// A boulder in a tile's box.
    Stone,
    /// A white glowing ring round a tile that fills the middle 75% of the bitmap.
    Halo,
    /// A tile's shape in plain white.
    Socket,
    /// A white horizontal piece of the link line. Its core is 28% of its height.
    Beam,
    /// The line bent from the middle of the left edge to the middle of the bottom edge.
    BeamCorner,
    /// The line's round end.
    BeamEnd,
    /// A white four-pointed particle.
    Spark,
    /// A white particle.
    Petal,
    /// A white particle.
    Dot,
    Icon(Icon),
    /// A hand whose fingertip is 35% across and 5% down a square bitmap.
    Pointer,
    /// White arrows that show where tiles slide.
    Shift(Shift),
    /// The title mark, twice as wide as high.
    Title,
    /// An opaque landscape below [`ALL_SCENES`], cropped to any shape about its bottom centre.
    Backdrop {
        scene: u8,
        dark: bool,
    },
}

/// Paints sRGB RGBA8 rows from the top, with straight alpha. Transparent pixels take the colour of
/// their neighbours, so that linear filtering leaves no dark fringe.
pub fn paint(picture: Picture, width: u32, height: u32) -> Vec<u8> {
    let Some(canvas) = Canvas::new(width, height) else {
        return Vec::new();
    };
    match picture {
        Picture::Tile(TileSet::Pictures, face) => tile::paint(canvas, tile::IVORY, EMOJI.nth(face)),
        Picture::Tile(TileSet::Characters, face) => {
            tile::paint(canvas, tile::IVORY, CHARACTERS.nth(face))
        }
        Picture::TileBack => tile::paint(canvas, tile::JADE, DRAWINGS.of(picture)),
        Picture::Stone => canvas.stretch(DRAWINGS.of(picture)).in_colour(),
        Picture::Halo => glow::halo(width, height),
        Picture::Socket => glow::socket(width, height),
        Picture::Beam => glow::beam(width, height, |_, y| (y - 0.5).abs()),
        Picture::BeamCorner => glow::beam(width, height, |x, y| (x.hypot(1.0 - y) - 0.5).abs()),
        Picture::BeamEnd => glow::beam(width, height, |x, y| (x - 0.5).hypot(y - 0.5)),
        Picture::Spark | Picture::Petal | Picture::Dot => {
            canvas.fit(DRAWINGS.of(picture)).in_white()
        }
        Picture::Icon(icon) => canvas.fit(ICONS.of(icon)).in_white(),
        Picture::Shift(shift) => canvas.fit(SHIFTS.of(shift)).in_white(),
        Picture::Pointer | Picture::Title => canvas.fit(DRAWINGS.of(picture)).in_colour(),
        Picture::Backdrop { scene, dark } => backdrop::paint(canvas, scene, dark),
    }
}
