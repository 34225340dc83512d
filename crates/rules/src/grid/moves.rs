use super::{Grid, STRIDE, Spot, bits, same_face};
use crate::{Face, Shift, dice::Dice};

impl Grid {
    /// Calls `visit` with each legal move, and whether it takes the only two loose tiles of its
    /// face, given the [`playable_faces`](Self::playable_faces). Returns how many pairs it tested.
    pub fn for_each_move(&self, playable: u64, mut visit: impl FnMut([Spot; 2], bool)) -> usize {
        let mut tested = 0;
        for face in bits(playable) {
            let spots = self.spots_of(Face(face as u8));
            let only_pair = spots.len() == 2;
            for (index, &b) in spots.iter().enumerate().rev() {
                for &a in spots[..index].iter().rev() {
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

    /// Where `face` lies, frozen or not, in reading order.
    pub fn all_spots_of(&self, face: Face) -> impl Iterator<Item = Spot> {
        self.tiles().filter(move |tile| tile.1 == face).map(|(spot, _)| spot)
    }

    /// Where `face` lies loose, in reading order.
    pub fn spots_of(&self, face: Face) -> Vec<Spot> {
        let wanted = u64::from_le_bytes([face.0; 8]);
        let mut spots = Vec::with_capacity(8);
        for y in 1..self.height % STRIDE + 1 {
            for x in (0..(self.width % STRIDE).div_ceil(8)).map(|word| 1 + 8 * word) {
                let word = self.word(y * STRIDE + x);
                for top in bits(same_face(wanted, word)) {
                    spots.push(Spot::new(x + top / 8, y));
                }
            }
        }
        spots
    }
}
