//! The closed types of release 0.1.0, which are now views of [`Preferences`].

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::{Locale, Preferences, ThemeChoice, TileChoice};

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
        Preferences::default().into()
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

/// Conversions both ways. A newer value is seen as the nearest released one.
macro_rules! view {
    ($old:ident of $new:ident { $($name:ident = $same:ident),* } $($newer:pat => $seen:ident),*) => {
        impl From<$old> for $new {
            fn from(old: $old) -> Self {
                match old { $($old::$name => Self::$same),* }
            }
        }

        impl From<$new> for $old {
            fn from(new: $new) -> Self {
                match new { $($new::$same => Self::$name,)* $($newer => Self::$seen),* }
            }
        }
    };
}

view! { Theme of ThemeChoice { Dark = Dark, Light = Light } ThemeChoice::System => Dark }
view! {
    Tiles of TileChoice { Pictures = Pictures, Characters = Characters }
    TileChoice::Mahjong => Characters
}
view! {
    Language of Locale { English = English, Chinese = SimplifiedChinese }
    Locale::TraditionalChinese => Chinese, _ => English
}

impl From<Preferences> for Settings {
    fn from(all: Preferences) -> Self {
        Self {
            effects: all.effects,
            music: all.music,
            haptics: all.haptics,
            theme: all.theme.into(),
            tiles: all.tiles.into(),
            language: all.language.map(Into::into),
            reduce_motion: all.reduce_motion,
            left_handed: all.left_handed,
            count_pairs: all.count_pairs,
            warn_when_lost: all.warn_when_lost,
        }
    }
}

impl From<Settings> for Preferences {
    fn from(settings: Settings) -> Self {
        MoreSettings::default().join(settings)
    }
}

/// What [`Settings`] cannot hold. A career keeps its preferences in these two parts, because its
/// `settings` is a public field that programs write to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct MoreSettings {
    theme: Option<ThemeChoice>,
    tiles: Option<TileChoice>,
    language: Option<Locale>,
    corner_index: bool,
    #[serde(skip_serializing_if = "Not::not")]
    light_equal: bool,
}

impl MoreSettings {
    pub fn of(all: Preferences) -> Self {
        let seen = Preferences::from(Settings::from(all));
        Self {
            theme: Some(all.theme).filter(|it| *it != seen.theme),
            tiles: Some(all.tiles).filter(|it| *it != seen.tiles),
            language: all.language.filter(|it| Some(*it) != seen.language),
            corner_index: all.corner_index,
            light_equal: all.light_equal,
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn join(self, settings: Settings) -> Preferences {
        Preferences {
            effects: settings.effects,
            music: settings.music,
            haptics: settings.haptics,
            theme: refine(settings.theme, self.theme),
            tiles: refine(settings.tiles, self.tiles),
            corner_index: self.corner_index,
            language: settings.language.map(|language| refine(language, self.language)),
            reduce_motion: settings.reduce_motion,
            left_handed: settings.left_handed,
            count_pairs: settings.count_pairs,
            warn_when_lost: settings.warn_when_lost,
            light_equal: self.light_equal,
        }
    }
}

/// The newer value, unless its view has since been set to something else.
fn refine<Old: PartialEq + From<New>, New: Copy + From<Old>>(view: Old, newer: Option<New>) -> New {
    newer.filter(|it| Old::from(*it) == view).unwrap_or(view.into())
}
