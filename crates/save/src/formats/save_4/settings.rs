use lianliankan_career::{self as career, Assists, Language, Theme, TileSet, VersusChoices};
use lianliankan_duel::{Handicap, Rival};
use lianliankan_levels::FreeBoard;
use lianliankan_levels::classic::Pace;
use serde::{Deserialize, Serialize};

use super::{Faults, Names};

const THEMES: Names<Theme> =
    Names(&[(Theme::System, "system"), (Theme::Dark, "dark"), (Theme::Light, "light")]);
const TILES: Names<TileSet> = Names(&[
    (TileSet::Pictures, "pictures"),
    (TileSet::Characters, "characters"),
    (TileSet::Mahjong, "mahjong"),
]);

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub effects: bool,
    pub music: bool,
    pub haptics: bool,
    pub theme: String,
    pub tiles: String,
    pub corner_index: bool,
    /// A BCP 47 tag.
    pub language: Option<String>,
    pub reduce_motion: Option<bool>,
    pub left_handed: bool,
    pub count_pairs: bool,
    pub dead_end_alert: bool,
    pub light_equals: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self::of(career::Settings::default())
    }
}

impl Settings {
    pub fn of(all: career::Settings) -> Self {
        let Assists { count_pairs, dead_end_alert, light_equals } = all.assists;
        Self {
            effects: all.effects,
            music: all.music,
            haptics: all.haptics,
            theme: THEMES.of(all.theme),
            tiles: TILES.of(all.tiles),
            corner_index: all.corner_index,
            language: all.language.map(|language| language.tag().into()),
            reduce_motion: all.reduce_motion,
            left_handed: all.left_handed,
            count_pairs,
            dead_end_alert,
            light_equals,
        }
    }

    pub fn settings(self, faults: &mut Faults) -> career::Settings {
        let Self { count_pairs, dead_end_alert, light_equals, .. } = self;
        let tagged = |tag: String| Language::ALL.iter().copied().find(|it| it.tag() == tag);
        career::Settings {
            effects: self.effects,
            music: self.music,
            haptics: self.haptics,
            theme: THEMES.find(&self.theme, faults).unwrap_or(Theme::System),
            tiles: TILES.find(&self.tiles, faults).unwrap_or(TileSet::Pictures),
            corner_index: self.corner_index,
            language: self.language.and_then(|tag| faults.need(tagged(tag))),
            reduce_motion: self.reduce_motion,
            left_handed: self.left_handed,
            assists: Assists { count_pairs, dead_end_alert, light_equals },
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub board: FreeBoard,
    pub timed: bool,
    pub pace: Pace,
    pub two_players: bool,
    pub rival: u8,
    pub no_attacks: bool,
    pub handicap: i8,
}

impl Choices {
    pub fn of(career::Choices { board, timed, pace, versus }: career::Choices) -> Self {
        let VersusChoices { has_rival, rival: Rival(rival), attacks, handicap: Handicap(handicap) } =
            versus;
        Self { board, timed, pace, two_players: !has_rival, rival, no_attacks: !attacks, handicap }
    }

    pub fn choices(self, faults: &mut Faults) -> career::Choices {
        let board =
            if faults.check(self.board.is_valid()) { self.board } else { FreeBoard::default() };
        let versus = VersusChoices {
            has_rival: !self.two_players,
            rival: Rival(self.rival.min(Rival::COUNT - 1)),
            attacks: !self.no_attacks,
            handicap: Handicap(self.handicap.clamp(-Handicap::MOST, Handicap::MOST)),
        };
        career::Choices { board, timed: self.timed, pace: self.pace, versus }
    }
}
