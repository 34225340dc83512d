use super::{Grid, Spot, bits};
use crate::{Face, Shift, dice::Dice};

impl Grid {
    /// Calls `visit` with every pair of equal tiles of a playable face, by face and then in reading
    /// order. The legal moves are those that [`joins`](Self::joins) accepts.
    pub fn for_each_candidate(&self, mut visit: impl FnMut([Spot; 2])) {
        let playable = self.playable_faces();
        let mut tiles = Vec::with_capacity(self.area());
        self.tiles()
            .filter(|(_, face)| playable >> face.0 & 1 == 1)
            .for_each(|(spot, face)| tiles.push((face, spot)));
        tiles.sort_unstable();
        for (index, &(face, a)) in tiles.iter().enumerate() {
            let equal = tiles[index + 1..].iter().take_while(|(other, _)| *other == face);
            equal.for_each(|&(_, b)| visit([a, b]));
        }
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
