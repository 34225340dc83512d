use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub effects: bool,
    pub music: bool,
    pub haptics: bool,
    pub theme: Theme,
    pub tiles: Tiles,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub reduce_motion: bool,
    pub left_handed: bool,
    pub count_pairs: bool,
    pub warn_when_lost: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            effects: true,
            music: false,
            haptics: true,
            theme: Theme::Dark,
            tiles: Tiles::Pictures,
            language: None,
            reduce_motion: false,
            left_handed: false,
            count_pairs: false,
            warn_when_lost: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tiles {
    Pictures,
    Characters,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    English,
    Chinese,
}
