//! What can be painted.

use crate::canvas::Canvas;
use crate::sheet::{CHARACTERS, DRAWINGS, EMOJI, ICONS, SHIFTS};
use crate::{Icon, Mahjong, backdrop, glow, level_shape, postcard, tile};
use lianliankan_rules::{Face, Shift};
use serde::{Deserialize, Serialize};

/// The number of faces in each set of tiles. The first are the easiest to tell apart.
pub const FACES: u8 = Face::DEALT as u8;

/// The number of backdrops.
pub const SCENES: u8 = 12;

/// The side of the key's badge, as a share of the tile's shorter side.
const BADGE: f32 = 0.44;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Picture {
    /// An ivory tile with a face below [`FACES`]. It fills a bitmap 1 to 1.2 times as high as wide.
    Emoji(u8),
    /// The same tile with a brush character.
    Character(u8),
    /// The same tile with [`Mahjong::of`] the face. If it is `indexed`, each face but a flower has
    /// a digit or a letter in its corner.
    Mahjong {
        face: u8,
        indexed: bool,
    },
    /// A jade tile lying face down.
    TileBack,
    /// A boulder in a tile's box.
    Stone,
    /// Laid over a tile, in the same box. The face shows through.
    Ice,
    /// A locked door in a tile's box.
    Gate,
    /// Laid over a tile, in the same box: a badge in the gate's gold, at the bottom right.
    KeyBadge,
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
    /// A white particle of ice.
    Shard,
    Icon(Icon),
    /// A hand whose fingertip is 35% across and 5% down a square bitmap.
    Pointer,
    /// Little white tiles, with trails that show where they slide.
    Shift(Shift),
    /// The title mark, twice as wide as high.
    Title,
    /// An opaque landscape below [`SCENES`], cropped to any shape about its bottom centre.
    Backdrop {
        scene: u8,
        dark: bool,
    },
    /// A chapter's postcard, for a 3:2 bitmap. Chapters count from 0. Each star, up to 36, adds a
    /// piece.
    Postcard {
        chapter: u32,
        stars: u8,
    },
    /// The Journey level with this number as white squares, fitted and centred. Stones and gates
    /// are fainter, and ice a little. An endless level has to be dealt first.
    LevelShape(u32),
    /// White that is clear in the middle and glows towards the edges. It can be stretched.
    Vignette,
}

impl Picture {
    /// Paints sRGB RGBA8 rows from the top, with straight alpha. Transparent pixels take the colour
    /// of their neighbours, so that linear filtering leaves no dark fringe.
    pub fn paint(self, width: u32, height: u32) -> Vec<u8> {
        let Some(canvas) = Canvas::new(width, height) else {
            return Vec::new();
        };
        let drawing = || DRAWINGS.of(self);
        match self {
            Self::Emoji(face) => tile::paint(canvas, tile::IVORY, EMOJI.nth(face)),
            Self::Character(face) => tile::paint(canvas, tile::IVORY, CHARACTERS.nth(face)),
            Self::Mahjong { face, indexed } => Mahjong::of(face).paint(canvas, indexed),
            Self::TileBack => tile::paint(canvas, tile::JADE, drawing()),
            Self::Stone | Self::Ice | Self::Gate => canvas.stretch(drawing()).in_colour(),
            Self::KeyBadge => {
                let (width, height) = canvas.size();
                let side = width.min(height) * BADGE;
                // A mahjong tile has its index and its numeral at the top.
                canvas.draw(drawing(), |_, _| [width - side, height - side, side, side]).in_colour()
            }
            Self::Halo => glow::halo(width, height),
            Self::Socket => glow::socket(width, height),
            Self::Beam => glow::beam(width, height, |_, y| (y - 0.5).abs()),
            Self::BeamCorner => glow::beam(width, height, |x, y| (x.hypot(1.0 - y) - 0.5).abs()),
            Self::BeamEnd => glow::beam(width, height, |x, y| (x - 0.5).hypot(y - 0.5)),
            Self::Spark | Self::Petal | Self::Dot | Self::Shard => canvas.fit(drawing()).in_white(),
            Self::Icon(icon) => canvas.fit(ICONS.of(icon)).in_white(),
            Self::Shift(shift) => canvas.fit(SHIFTS.of(shift)).in_white(),
            Self::Pointer | Self::Title => canvas.fit(drawing()).in_colour(),
            Self::Backdrop { scene, dark } => backdrop::paint(canvas, scene, dark),
            Self::Postcard { chapter, stars } => postcard::paint(canvas, chapter, stars),
            Self::LevelShape(number) => level_shape::paint(number, width, height),
            Self::Vignette => glow::vignette(width, height),
        }
    }
}

impl From<Icon> for Picture {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}
