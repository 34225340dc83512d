use lianliankan_rules::Shift;

use super::FreeBoard;
use crate::{FreePlay, damm::check_digit};

/// The least number of eleven digits.
const FIRST: u64 = 10_000_000_000;
/// The outlines below this are sizes, and the rest are shapes. There is room for 1,780 in all.
const FIRST_SHAPE: usize = 16;
/// How many values the copies, stones, ice, gates, shift and seed each have.
const RADIXES: [usize; 6] = [
    FreePlay::COPIES.len(),
    FreePlay::STONES.len(),
    FreeBoard::AMOUNTS,
    FreeBoard::AMOUNTS,
    Shift::ALL.len(),
    FreePlay::SEEDS as usize,
];

impl FreeBoard {
    /// The digits that name the board, of which the last is a check digit: nine for a
    /// [`plain`](Self::plain) board and twelve for any other.
    pub fn number(&self) -> u64 {
        if let Some(plain) = self.plain() {
            return plain.number().into();
        }
        let Self { size, copies, stones, shift, seed, shape, ice, gates } = self.clamped();
        let outline = shape.map_or(size, |shape| FIRST_SHAPE + shape) as u64;
        let shift = Shift::ALL.iter().take_while(|&&other| other != shift).count();
        let fields = [copies, stones, ice, gates, shift, seed as usize].into_iter().zip(RADIXES);
        let append = |number, (field, radix)| number * radix as u64 + field as u64;
        let digits = FIRST + fields.fold(outline, append);
        digits * 10 + u64::from(check_digit(digits))
    }

    /// The board with this [`number`](Self::number) of either length, if there is one.
    pub fn from_number(number: u64) -> Option<Self> {
        let Some(mut rest) = (number / 10).checked_sub(FIRST) else {
            return FreePlay::from_number(number.try_into().ok()?).map(Self::from);
        };
        let mut fields = [0; RADIXES.len()];
        for (field, radix) in fields.iter_mut().zip(RADIXES).rev() {
            *field = (rest % radix as u64) as usize;
            rest /= radix as u64;
        }
        let [copies, stones, ice, gates, shift, seed] = fields;
        let outline = usize::try_from(rest).ok()?;
        let shape = outline.checked_sub(FIRST_SHAPE);
        let size = shape.map_or(outline, |_| Self::default().size);
        let (shift, seed) = (Shift::ALL[shift], seed as u32);
        Some(Self { size, copies, stones, shift, seed, shape, ice, gates })
            .filter(|found| found.number() == number)
    }
}
