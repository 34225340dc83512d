/// What a board was won with, or what is still in reach on it. The order is from worst to best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stars {
    /// One for clearing it, one for using no hint, and one for needing no shuffle.
    pub count: u8,
    /// All three, in a clean try.
    pub crown: bool,
}

impl Stars {
    pub const MOST: u8 = 3;
}
