use std::iter::successors;

use super::{Grid, Spot, bits};
use crate::{Face, Shift, dice::Dice};

impl Grid {
    /// Calls `visit` with each legal move, and whether it takes the last two of its face, given the
    /// [`playable_faces`](Self::playable_faces). Returns how many pairs it had to test.
    pub fn for_each_move(&self, playable: u64, mut visit: impl FnMut([Spot; 2], bool)) -> usize {
        // Chains the tiles of each face together, each to the one before it.
        let mut latest = [Spot::CORNER; Face::COUNT + 2];
        let mut earlier = [Spot::CORNER; Spot::COUNT];
        self.tiles().for_each(|(spot, face)| {
            let latest = &mut latest[usize::from(face.0 & 63)];
            earlier[spot.index()] = std::mem::replace(latest, spot);
        });
        let chain = |from: Spot| {
            successors(Some(from), |spot| Some(earlier[spot.index()]))
                .take_while(|&spot| spot != Spot::CORNER)
        };
        let mut tested = 0;
        for last in bits(playable).map(|face| latest[face]) {
            let only_pair = chain(last).nth(2).is_none();
            for b in chain(last) {
                for a in chain(earlier[b.index()]) {
                    tested += 1;
                    if only_pair || self.joins(a, b) {
                        visit([a, b], only_pair);
                    }
                }
            }
        }
        tested
    }

    /// A legal move of a random playable face. Deals depend on exactly how this rolls the dice.
    pub fn random_move(&self, dice: &mut Dice) -> Option<[Spot; 2]> {
        let playable = self.playable_faces();
        let face = bits(playable).nth(dice.below(playable.count_ones() as usize))?;
        let mut spots = self.spots_of(Face(face as u8));
        dice.shuffle(&mut spots);
        spots.iter().enumerate().find_map(|(index, &a)| {
            spots[index + 1..].iter().find(|&&b| self.joins(a, b)).map(|&b| [a, b])
        })
    }

    /// Plays random moves until there are none.
    pub fn random_game(mut self, shift: Shift, dice: &mut Dice) -> Vec<[Spot; 2]> {
        std::iter::from_fn(|| self.random_move(dice).inspect(|&pair| self.play(pair, shift)))
            .collect()
    }

    /// Where `face` lies, in reading order.
    pub fn spots_of(&self, face: Face) -> Vec<Spot> {
        let mut spots = Vec::new();
        self.tiles().filter(|tile| tile.1 == face).for_each(|(spot, _)| spots.push(spot));
        spots
    }
}
