use std::ops::RangeInclusive;

use lianliankan_rules::{Deal, Dice, Face, Recipe, Shift};
use serde::{Deserialize, Serialize};

use crate::{damm::check_digit, opening::inviting_deal};

/// The least number of eight digits.
const FIRST: u32 = 10_000_000;

/// How much of a board is stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stones {
    /// No cell.
    None,
    /// About one cell in twenty.
    Few,
    /// About one cell in eight.
    Many,
}

impl Stones {
    /// How many of `cells` that is. The count is even, so that no cell is left empty.
    pub fn among(self, cells: usize) -> usize {
        match self {
            Self::None => 0,
            Self::Few => (cells + 20) / 40 * 2,
            Self::Many => (cells + 8) / 16 * 2,
        }
    }
}

/// A board of the player's own choosing.
///
/// ```
/// # use lianliankan_levels::FreePlay;
/// let mine = FreePlay { size: 5, seed: 2026, ..FreePlay::default() };
/// let yours = FreePlay::from_number(mine.number()).unwrap();
/// assert_eq!(yours.deal(), mine.deal());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FreePlay {
    /// An index into [`SIZES`](Self::SIZES).
    pub size: usize,
    /// An index into [`COPIES`](Self::COPIES).
    pub copies: usize,
    /// An index into [`STONES`](Self::STONES).
    pub stones: usize,
    /// How tiles slide.
    pub shift: Shift,
    /// Below [`SEEDS`](Self::SEEDS).
    pub seed: u32,
}

/// 6x8 with four copies of each face, no stones and no shift.
impl Default for FreePlay {
    fn default() -> Self {
        Self { size: 2, copies: 1, stones: 0, shift: Shift::None, seed: 0 }
    }
}

impl FreePlay {
    /// Widths and heights. Numbers have room for sixteen; new ones go at the end.
    pub const SIZES: &[(usize, usize)] =
        &[(4, 6), (6, 6), (6, 8), (6, 10), (8, 10), (8, 12), (10, 14), (12, 8), (18, 8), (18, 12)];
    /// Copies of each face. Where that would take over 40 faces, some have more.
    pub const COPIES: &[usize] = &[2, 4, 6, 8];
    /// Amounts of stone.
    pub const STONES: &[Stones] = &[Stones::None, Stones::Few, Stones::Many];
    /// How many boards each set of choices has.
    pub const SEEDS: u32 = 36_000;

    /// Whether every field is in range.
    pub fn is_valid(&self) -> bool {
        *self == self.clamped()
    }

    /// The board, which is the same in every release. A field out of range counts as its highest.
    pub fn deal(&self) -> Deal {
        let Self { size, copies, stones, shift, .. } = self.clamped();
        let (width, height) = Self::SIZES[size];
        let (copies, stones) = (Self::COPIES[copies], Self::STONES[stones].among(width * height));
        let recipe = Recipe { shift, copies, stones, ..Recipe::new(width, height) };
        inviting_deal(&recipe, &mut Dice::new(self.number().into()))
    }

    /// The fewest and the most copies that a face has on the board. They differ from the choice
    /// where there are too few faces for it, or the tiles do not come out even.
    pub fn copies_dealt(&self) -> RangeInclusive<usize> {
        let Self { size, copies, stones, .. } = self.clamped();
        let cells = Self::SIZES[size].0 * Self::SIZES[size].1;
        copies_among(cells - Self::STONES[stones].among(cells), Self::COPIES[copies], Face::DEALT)
    }

    /// Nine digits that name the board: eight for the choices and the seed, and a check digit.
    pub fn number(&self) -> u32 {
        let Self { size, copies, stones, shift, seed } = self.clamped();
        let shift = Shift::ALL.iter().take_while(|&&other| other != shift).count();
        let choices = (size * Self::COPIES.len() + copies) * Self::STONES.len() + stones;
        let digits = FIRST + (choices * Shift::ALL.len() + shift) as u32 * Self::SEEDS + seed;
        digits * 10 + u32::from(check_digit(digits.into()))
    }

    /// The board with this [`number`](Self::number), if there is one.
    pub fn from_number(number: u32) -> Option<Self> {
        let mut rest = (number / 10).checked_sub(FIRST)? as usize;
        let mut take = |count: usize| {
            let digit = rest % count;
            rest /= count;
            digit
        };
        let seed = take(Self::SEEDS as usize) as u32;
        let shift = Shift::ALL[take(Shift::ALL.len())];
        let (stones, copies) = (take(Self::STONES.len()), take(Self::COPIES.len()));
        Some(Self { size: rest, copies, stones, shift, seed })
            .filter(|found| found.number() == number)
    }

    pub(crate) fn clamped(&self) -> Self {
        Self {
            size: self.size.min(Self::SIZES.len() - 1),
            copies: self.copies.min(Self::COPIES.len() - 1),
            stones: self.stones.min(Self::STONES.len() - 1),
            shift: self.shift,
            seed: self.seed.min(Self::SEEDS - 1),
        }
    }
}

/// The fewest and the most copies of a face, when `tiles` are dealt from this many faces.
pub(crate) fn copies_among(tiles: usize, copies: usize, faces: usize) -> RangeInclusive<usize> {
    let (each, rest) = (tiles / (copies * faces) * copies, tiles % (copies * faces));
    let counts = (0..faces)
        .map(|face| each + rest.saturating_sub(face * copies).min(copies))
        .filter(|&count| count > 0);
    counts.clone().min().unwrap_or(copies)..=counts.max().unwrap_or(copies)
}
