use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// How tiles slide after each move. They keep their order and stop at stones.
///
/// Where a shift halves an odd count, the left or top half has the extra line.
///
/// ```
/// # use lianliankan_rules::Shift;
/// assert_eq!("in-x".parse(), Ok(Shift::InX));
/// assert_eq!(Shift::ShearY.to_string(), "shear-y");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shift {
    /// Not at all.
    #[default]
    None,
    /// To the bottom.
    Down,
    /// To the top.
    Up,
    /// To the left.
    Left,
    /// To the right.
    Right,
    /// Sideways, each half towards the middle.
    InX,
    /// Sideways, each half away from the middle.
    OutX,
    /// Vertically, each half towards the middle.
    InY,
    /// Vertically, each half away from the middle.
    OutY,
    /// The top half left, the bottom half right.
    ShearX,
    /// The left half down, the right half up.
    ShearY,
    /// [`InX`](Self::InX), then [`InY`](Self::InY).
    In,
    /// [`OutX`](Self::OutX), then [`OutY`](Self::OutY).
    Out,
}

impl Shift {
    /// All thirteen.
    pub const ALL: [Self; 13] = [
        Self::None,
        Self::Down,
        Self::Up,
        Self::Left,
        Self::Right,
        Self::InX,
        Self::OutX,
        Self::InY,
        Self::OutY,
        Self::ShearX,
        Self::ShearY,
        Self::In,
        Self::Out,
    ];

    /// The name used in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Down => "down",
            Self::Up => "up",
            Self::Left => "left",
            Self::Right => "right",
            Self::InX => "in-x",
            Self::OutX => "out-x",
            Self::InY => "in-y",
            Self::OutY => "out-y",
            Self::ShearX => "shear-x",
            Self::ShearY => "shear-y",
            Self::In => "in",
            Self::Out => "out",
        }
    }
}

/// A name that no [`Shift`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a shift; use one of {names}", names = Shift::ALL.map(Shift::name).join(", "))]
pub struct UnknownShift(String);

impl FromStr for Shift {
    type Err = UnknownShift;

    fn from_str(name: &str) -> Result<Self, UnknownShift> {
        let shift = Self::ALL.into_iter().find(|shift| shift.name() == name);
        shift.ok_or_else(|| UnknownShift(name.to_owned()))
    }
}

impl fmt::Display for Shift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
