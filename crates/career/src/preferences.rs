use serde::{Deserialize, Serialize};

use crate::Locale;

/// All that the player has set. Start from the default, or from a career's, and change a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preferences {
    pub effects: bool,
    pub music: bool,
    pub haptics: bool,
    pub theme: ThemeChoice,
    pub tiles: TileChoice,
    /// A number or letter in the corner of each mahjong tile.
    pub corner_index: bool,
    /// `None` follows the system.
    pub language: Option<Locale>,
    pub reduce_motion: bool,
    pub left_handed: bool,
    pub count_pairs: bool,
    pub warn_when_lost: bool,
    /// Lights the tiles that are equal to the selected one.
    pub light_equal: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            effects: true,
            music: false,
            haptics: true,
            theme: ThemeChoice::System,
            tiles: TileChoice::Pictures,
            corner_index: false,
            language: None,
            reduce_motion: false,
            left_handed: false,
            count_pairs: false,
            warn_when_lost: false,
            light_equal: false,
        }
    }
}

impl Preferences {
    /// A copy with a change: `preferences.with(|it| it.music = true)`.
    #[must_use]
    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ThemeChoice {
    System,
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TileChoice {
    Pictures,
    Characters,
    Mahjong,
}
