use lianliankan_rules::Shift;

use super::{FreeBoard, damm::check_digit};

/// The outlines below this are sizes, and the rest are shapes. There is room for 1,780 in all.
const FIRST_SHAPE: usize = 16;
const SHORT: Format = Format { digits: 9, amounts: 1 };
const LONG: Format = Format { digits: 12, amounts: FreeBoard::AMOUNTS };

/// One length of number: an outline, then the other fields, then a check digit.
struct Format {
    digits: u32,
    /// How many amounts of ice, and of gates, it can name.
    amounts: usize,
}

impl Format {
    /// The least number, without its check digit.
    fn first(&self) -> u64 {
        10u64.pow(self.digits - 2)
    }

    /// How many values the copies, stones, ice, gates, shift and seed each have.
    fn radixes(&self) -> [u64; 6] {
        let (copies, seeds) = (FreeBoard::COPIES.len(), FreeBoard::SEEDS as usize);
        [copies, FreeBoard::AMOUNTS, self.amounts, self.amounts, Shift::ALL.len(), seeds]
            .map(|radix| radix as u64)
    }
}

impl FreeBoard {
    /// How long its [`number`](Self::number) is: twelve with a shape, ice or gates, or else nine.
    pub fn digits(&self) -> u32 {
        self.format().digits
    }

    /// The digits that name the board, of which the last is a check digit.
    pub fn number(&self) -> u64 {
        let Self { size, copies, stones, shift, seed, shape, ice, gates } = self.clamped();
        let outline = shape.map_or(size, |shape| FIRST_SHAPE + shape) as u64;
        let shift = Shift::ALL.iter().take_while(|&&other| other != shift).count();
        let format = self.format();
        let fields = [copies, stones, ice, gates, shift, seed as usize].into_iter();
        let append = |number, (field, radix)| number * radix + field as u64;
        checked(format.first() + fields.zip(format.radixes()).fold(outline, append))
    }

    /// The board with this [`number`](Self::number), if there is one.
    pub fn from_number(number: u64) -> Option<Self> {
        let format = if number / 10 < LONG.first() { SHORT } else { LONG };
        let mut rest = (number / 10).checked_sub(format.first())?;
        let mut fields = [0; 6];
        for (field, radix) in fields.iter_mut().zip(format.radixes()).rev() {
            *field = (rest % radix) as usize;
            rest /= radix;
        }
        let [copies, stones, ice, gates, shift, seed] = fields;
        let outline = usize::try_from(rest).ok()?;
        let shape = outline.checked_sub(FIRST_SHAPE);
        let size = shape.map_or(outline, |_| Self::default().size);
        let (shift, seed) = (Shift::ALL[shift], seed as u32);
        Some(Self { size, copies, stones, shift, seed, shape, ice, gates })
            .filter(|found| found.number() == number)
    }

    /// Whether three more digits could make these nine the number of a board.
    pub fn is_start_of_longer(nine_digit_number: u64) -> bool {
        let is_board = |more| Self::from_number(checked(nine_digit_number * 100 + more)).is_some();
        nine_digit_number.checked_ilog10() == Some(SHORT.digits - 1) && (0..100).any(is_board)
    }

    fn format(&self) -> Format {
        if self.shape.is_none() && self.ice == 0 && self.gates == 0 { SHORT } else { LONG }
    }
}

fn checked(digits: u64) -> u64 {
    digits * 10 + u64::from(check_digit(digits))
}
