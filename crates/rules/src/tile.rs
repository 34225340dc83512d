use serde::{Deserialize, Serialize};

const SYMBOLS: &[u8; Face::COUNT] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/// The picture on a tile: `A-Z a-z 0-9` in the notation are 0 to 61.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Face(pub u8);

impl Face {
    /// How many faces the notation has.
    pub const COUNT: usize = 62;
    /// How many faces a deal uses before it repeats them.
    pub const DEALT: usize = 40;

    /// The face that `symbol` stands for.
    ///
    /// ```
    /// # use lianliankan_rules::Face;
    /// assert_eq!(Face::from_char('a'), Some(Face(26)));
    /// assert_eq!(Face::from_char('#'), None);
    /// ```
    pub fn from_char(symbol: char) -> Option<Self> {
        let index = SYMBOLS.iter().position(|&known| char::from(known) == symbol)?;
        Some(Self(index as u8))
    }

    /// The face's symbol, or `?` past the last one.
    pub fn to_char(self) -> char {
        SYMBOLS.get(usize::from(self.0)).map_or('?', |&symbol| symbol.into())
    }
}

/// A tile's place in reading order on the starting board.
///
/// The tile keeps it through moves, shifts, shuffles, undo and saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TileId(pub u16);

impl TileId {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// One piece of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// Which tile it is.
    pub id: TileId,
    /// What it shows.
    pub face: Face,
}

/// A move named by its tiles, which unlike cells survive a shift.
pub(crate) type Pair = [TileId; 2];
