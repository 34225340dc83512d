use lianliankan_levels::FreeBoard;

/// As much of a board number as has been typed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Digits {
    value: u64,
    count: u32,
}

impl Digits {
    /// The lengths of a plain board's number, and of one with a shape, ice or gates.
    pub const SHORT: u32 = 9;
    pub const LONG: u32 = 12;

    pub fn typed(self, digit: u8) -> Self {
        match self.count {
            Self::LONG => self,
            count => Self { value: self.value * 10 + u64::from(digit), count: count + 1 },
        }
    }

    pub fn erased(self) -> Self {
        Self { value: self.value / 10, count: self.count.saturating_sub(1) }
    }

    pub fn count(self) -> u32 {
        self.count
    }

    /// The digit at a place, counted from the left.
    pub fn get(self, place: u32) -> Option<u32> {
        self.count.checked_sub(place + 1).map(|power| (self.value / 10u64.pow(power) % 10) as u32)
    }

    pub fn board(self) -> Option<FreeBoard> {
        FreeBoard::from_number(self.value).filter(|board| board.digits() == self.count)
    }

    /// Whether these nine could be the start of a twelve-digit number.
    pub fn may_go_on(self) -> bool {
        self.count == Self::SHORT && FreeBoard::is_start_of_longer(self.value)
    }
}
