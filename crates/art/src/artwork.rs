//! All that can be painted. [`Picture`] and [`Icon`] are closed, so what is newer is named here.

use crate::canvas::Canvas;
use crate::sheet::SYMBOLS;
use crate::{Icon, Mahjong, Picture, Piece, Symbol, TileSet, paint};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Artwork {
    Picture(Picture),
    /// A tile like [`Picture::Tile`], showing [`Mahjong::of`] the face. If it is `indexed`, each
    /// face but a flower has a digit or a letter in its corner.
    Mahjong {
        face: u8,
        indexed: bool,
    },
    Symbol(Symbol),
    Piece(Piece),
}

impl Artwork {
    /// The pixels are as [`paint`] gives them.
    pub fn paint(self, width: u32, height: u32) -> Vec<u8> {
        let canvas = || Canvas::new(width, height);
        let pixels = match self {
            Self::Picture(picture) => Some(paint(picture, width, height)),
            Self::Mahjong { face, indexed } => {
                canvas().map(|canvas| Mahjong::of(face).paint(canvas, indexed))
            }
            Self::Symbol(symbol) => canvas().map(|it| it.fit(SYMBOLS.of(symbol)).in_white()),
            Self::Piece(piece) => canvas().map(|canvas| piece.paint(canvas)),
        };
        pixels.unwrap_or_default()
    }

    /// What stands for it in a program that knows only pictures.
    pub fn nearest_picture(self) -> Picture {
        match self {
            Self::Picture(picture) => picture,
            Self::Mahjong { face, .. } => Picture::Tile(TileSet::Characters, face),
            Self::Symbol(_) => Picture::Icon(Icon::Next),
            Self::Piece(Piece::Gate) => Picture::Stone,
            Self::Piece(Piece::Ice | Piece::Key) => Picture::Halo,
            Self::Piece(Piece::Shard) => Picture::Spark,
        }
    }
}

impl From<Picture> for Artwork {
    fn from(picture: Picture) -> Self {
        Self::Picture(picture)
    }
}

impl From<Icon> for Artwork {
    fn from(icon: Icon) -> Self {
        Picture::Icon(icon).into()
    }
}

impl From<Symbol> for Artwork {
    fn from(symbol: Symbol) -> Self {
        Self::Symbol(symbol)
    }
}

impl From<Piece> for Artwork {
    fn from(piece: Piece) -> Self {
        Self::Piece(piece)
    }
}
