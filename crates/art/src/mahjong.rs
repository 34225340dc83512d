//! The mahjong set: the 34 faces of the game, and six flowers. A flower matches only itself.

use crate::FACES;
use crate::canvas::Canvas;
use crate::sheet::{INDICES, MAHJONG};
use crate::tile::{self, IVORY};

/// What a mahjong tile shows. A suit counts from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mahjong {
    Dots(u8),
    Bamboo(u8),
    Characters(u8),
    Wind(Wind),
    Dragon(Dragon),
    Flower(Flower),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wind {
    East,
    South,
    West,
    North,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dragon {
    Red,
    Green,
    White,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flower {
    Plum,
    Orchid,
    Chrysanthemum,
    Lotus,
    Peony,
    Narcissus,
}

/// Early levels use the first faces, so those are the least alike. A board spreads its faces over
/// the colours of the picture set, and here each of those colours is mostly one suit.
#[rustfmt::skip]
const ORDER: [Mahjong; FACES as usize] = {
    use self::{Dragon::*, Flower::*, Wind::*};
    use Mahjong::{Bamboo, Characters, Dots, Dragon, Flower, Wind};
    [
        Characters(1), Dots(1), Bamboo(1), Dragon(Red), Wind(East),
        Bamboo(8), Dots(9), Dragon(White), Dots(3), Characters(5),
        Bamboo(2), Dots(7), Bamboo(3), Flower(Plum), Dots(5),
        Dots(2), Wind(North), Dragon(Green), Bamboo(4), Flower(Lotus),
        Flower(Chrysanthemum), Characters(3), Characters(9), Dots(8), Bamboo(5),
        Flower(Narcissus), Bamboo(6), Characters(7), Wind(West), Bamboo(7),
        Bamboo(9), Flower(Orchid), Wind(South), Dots(6), Characters(4),
        Flower(Peony), Characters(6), Characters(2), Characters(8), Dots(4),
    ]
};

/// Where a face and its index lie in the face's square, as left, top and side. The index reaches
/// into the tile's margin.
const BESIDE_INDEX: [f32; 3] = [0.165, 0.165, 0.84];
const INDEX: [f32; 3] = [-0.03, 0.0, 0.27];

impl Mahjong {
    /// What a face below [`FACES`] shows. Past the last it starts again.
    pub fn of(face: u8) -> Self {
        ORDER[usize::from(face % FACES)]
    }

    pub(crate) fn paint(self, canvas: Canvas, indexed: bool) -> Vec<u8> {
        match INDICES.find(self).filter(|_| indexed) {
            Some(index) => tile::paint_parts(
                canvas,
                IVORY,
                &[(MAHJONG.of(self), BESIDE_INDEX), (index, INDEX)],
            ),
            None => tile::paint(canvas, IVORY, MAHJONG.of(self)),
        }
    }
}
