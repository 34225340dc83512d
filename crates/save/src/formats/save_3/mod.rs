//! Save formats 1 to 3, and their migration to 4. Each only added fields to the one before, with
//! defaults that mean what their absence did, so one schema reads all three.

mod progress;
mod round;

use lianliankan_levels::FreeBoard;
use lianliankan_levels::classic::Pace;
pub use progress::{Ledger, Progress, Run, RunEnd};
use round::Round;
use serde::Deserialize;
use serde_json::Value;

use super::salvage::Faults;
use super::save_4;

/// A number from here on stands for a day that was raced while it was not open.
const FIRST_DAY_NUMBER: u64 = 1 << 40;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct File {
    rounds: Vec<Round>,
    pub progress: Progress,
    settings: Settings,
    more_settings: MoreSettings,
    /// The Free play choices, less any shape, ice or gates.
    free_play: FreeBoard,
    long_board: Option<FreeBoard>,
    free_play_timed: bool,
    pace: Pace,
    generator: u64,
    /// Format 1 remembered this one board.
    last_numbered: Option<FreeBoard>,
    boards_seen: Vec<u64>,
    best_races: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Settings {
    effects: Option<bool>,
    music: bool,
    haptics: Option<bool>,
    theme: Option<String>,
    tiles: Option<String>,
    /// `english` or `chinese`.
    language: Option<String>,
    reduce_motion: bool,
    left_handed: bool,
    count_pairs: bool,
    warn_when_lost: bool,
}

/// The values that format 1 had no name for. They take the place of those in [`Settings`].
#[derive(Default, Deserialize)]
#[serde(default)]
struct MoreSettings {
    theme: Option<String>,
    tiles: Option<String>,
    language: Option<String>,
    corner_index: bool,
    light_equal: bool,
}

impl File {
    pub fn read(mut json: Value, faults: &mut Faults) -> Self {
        faults.mend_list::<u8>(json.pointer_mut("/progress/stars"), 1);
        faults.read(json)
    }

    pub fn migrate(mut self, faults: &mut Faults) -> save_4::File {
        self.boards_seen.retain(|number| *number < FIRST_DAY_NUMBER);
        self.boards_seen.extend(self.last_numbered.map(|board| board.number()));
        let (boards_seen, races) = (self.boards_seen, self.best_races);
        let board = self.long_board.unwrap_or(self.free_play);
        save_4::File {
            settings: self.settings.migrate(self.more_settings),
            choices: save_4::Choices {
                board,
                timed: self.free_play_timed,
                pace: self.pace,
                ..Default::default()
            },
            seed: self.generator,
            progress: save_4::Progress { boards_seen, races, ..self.progress.migrate(faults) },
            rounds: self.rounds.into_iter().filter_map(|it| faults.need(it.migrate())).collect(),
            ..Default::default()
        }
    }
}

impl Settings {
    fn migrate(self, more: MoreSettings) -> save_4::Settings {
        let language =
            self.language.map(|it| if it == "chinese" { "zh-Hans" } else { "en" }.into());
        save_4::Settings {
            effects: self.effects.unwrap_or(true),
            music: self.music,
            haptics: self.haptics.unwrap_or(true),
            theme: more.theme.or(self.theme).unwrap_or("dark".into()),
            tiles: more.tiles.or(self.tiles).unwrap_or("pictures".into()),
            corner_index: more.corner_index,
            language: more.language.or(language),
            // Off was the default, and not a choice against the system's.
            reduce_motion: self.reduce_motion.then_some(true),
            left_handed: self.left_handed,
            count_pairs: self.count_pairs,
            dead_end_alert: self.warn_when_lost,
            light_equals: more.light_equal,
        }
    }
}
