use serde::{Deserialize, Serialize};

/// A computer opponent, by its place on the ladder: from 0, the slowest, to below [`Self::COUNT`].
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Rival(pub u8);

/// All that tells one rival from another.
pub(crate) struct Nature {
    picture: u8,
    /// Its time for a pair in a steady spell, in percent of the simulated player's.
    pub pace: u32,
    /// How many times quicker a burst is, and slower a lapse, in percent.
    pub swing: u32,
}

const LADDER: [Nature; Rival::COUNT as usize] = [
    Nature { picture: 24, pace: 510, swing: 100 }, // snail
    Nature { picture: 10, pace: 350, swing: 200 }, // turtle
    Nature { picture: 22, pace: 242, swing: 200 }, // crab
    Nature { picture: 4, pace: 167, swing: 200 },  // panda
    Nature { picture: 16, pace: 115, swing: 200 }, // penguin
    Nature { picture: 12, pace: 79, swing: 200 },  // fox
    Nature { picture: 28, pace: 54, swing: 200 },  // rabbit
    Nature { picture: 8, pace: 41, swing: 150 },   // dolphin
];

impl Rival {
    /// How many there are.
    pub const COUNT: u8 = 8;

    /// The tile picture of its animal. Past the top of the ladder, the last one's.
    pub fn picture(self) -> u8 {
        self.nature().picture
    }

    /// The one above.
    pub fn next(self) -> Option<Self> {
        (self.0 < Self::COUNT - 1).then(|| Self(self.0 + 1))
    }

    pub(crate) fn nature(self) -> &'static Nature {
        &LADDER[usize::from(self.0.min(Self::COUNT - 1))]
    }
}
