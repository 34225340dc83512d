//! What the player has chosen.

use lianliankan_duel::{Handicap, Rival};
use lianliankan_levels::FreeBoard;
use lianliankan_levels::classic::Pace;

use crate::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub effects: bool,
    pub music: bool,
    pub haptics: bool,
    pub theme: Theme,
    pub tiles: TileSet,
    /// A number or letter in the corner of each mahjong tile.
    pub corner_index: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// `None` follows the system.
    pub reduce_motion: Option<bool>,
    pub left_handed: bool,
    pub assists: Assists,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            effects: true,
            music: false,
            haptics: true,
            theme: Theme::System,
            tiles: TileSet::Pictures,
            corner_index: false,
            language: None,
            reduce_motion: None,
            left_handed: false,
            assists: Assists::default(),
        }
    }
}

impl Settings {
    /// A copy with a change: `settings.with(|it| it.music = true)`.
    #[must_use]
    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileSet {
    Pictures,
    Characters,
    Mahjong,
}

/// Help that is given on every board. A try that had any is not clean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assists {
    pub count_pairs: bool,
    pub dead_end_alert: bool,
    /// Lights the tiles that equal the selected one.
    pub light_equals: bool,
}

impl Assists {
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

/// What the next Free play game, Classic run and Versus match will be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// Its seed is not used.
    pub board: FreeBoard,
    pub timed: bool,
    pub pace: Pace,
    pub versus: VersusChoices,
}

impl Choices {
    /// A copy with a change.
    #[must_use]
    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VersusChoices {
    /// Or else two people play.
    pub has_rival: bool,
    pub rival: Rival,
    pub attacks: bool,
    /// Between two people.
    pub handicap: Handicap,
}

impl Default for VersusChoices {
    fn default() -> Self {
        Self {
            has_rival: true,
            rival: Rival::default(),
            attacks: true,
            handicap: Handicap::default(),
        }
    }
}
