//! Save format 4, as JSON, which is also export format 3, in postcard. Postcard knows a field only
//! by its place, so any change here needs a new number for both. Times are in milliseconds.

mod friends;
mod progress;
mod puzzles;
mod round;
mod settings;

use std::time::Duration;

use lianliankan_career::{BoardSource, Career, Nickname, Rounds};
use lianliankan_duel::{Match, Record};
pub use progress::{Progress, Run, Tally, day_runs};
pub use round::{Help, Round, Source};
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use settings::{Choices, Settings};

use super::salvage::Faults;

/// More than play and imports come to.
const MOST_ROUNDS: usize = 128;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct File {
    pub settings: Settings,
    pub choices: Choices,
    pub nickname: Option<String>,
    pub seed: u64,
    pub progress: Progress,
    /// The one played last is at the end.
    pub rounds: Vec<Round>,
    /// It is replayed as it loads.
    pub versus: Option<Record>,
    pub is_versus_last: bool,
}

impl File {
    pub fn read(mut json: Value, faults: &mut Faults) -> Self {
        faults.mend_list::<u16>(json.pointer_mut("/progress/level_seconds"), 0);
        faults.read(json)
    }

    pub fn of(career: &Career) -> Self {
        Self {
            settings: Settings::of(career.settings),
            choices: Choices::of(career.choices),
            nickname: career.nickname.as_ref().map(Nickname::to_string),
            seed: career.seed,
            progress: Progress::of(&career.progress),
            rounds: career.rounds.open().map(Round::of).collect(),
            versus: career.open_match().map(Match::record),
            is_versus_last: career.is_versus_last,
        }
    }

    pub fn career(self, faults: &mut Faults) -> Career {
        let (mut progress, mut rounds) = (self.progress.progress(faults), Rounds::default());
        let excess = self.rounds.len().saturating_sub(MOST_ROUNDS);
        faults.check(excess == 0);
        for round in self.rounds.into_iter().skip(excess) {
            let round = round.round().filter(|round| match round.source {
                source if rounds.on(source).is_some() => false,
                BoardSource::Level(number) => progress.is_open(number),
                _ => true,
            });
            rounds.0.extend(faults.need(round));
        }
        // Or a fault among the days would make a first try of it again.
        let days = rounds.open().filter(|round| matches!(round.source, BoardSource::Day(_)));
        days.for_each(|round| progress.see(round.source));
        let (settings, choices) = (self.settings.settings(faults), self.choices.choices(faults));
        let nickname = self.nickname.and_then(|name| Nickname::new(&name));
        let versus = self.versus.and_then(|record| faults.need(Match::from_record(record)));
        let (is_versus_last, seed) = (self.is_versus_last, self.seed);
        Career { settings, choices, nickname, rounds, versus, is_versus_last, progress, seed }
    }
}

pub fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

fn time(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

/// The names that the file has for the values of one of the game's types.
struct Names<T: 'static>(&'static [(T, &'static str)]);

impl<T: Copy + PartialEq> Names<T> {
    fn of(&self, value: T) -> String {
        self.0.iter().find(|(it, _)| *it == value).expect("each value has a name").1.into()
    }

    fn find(&self, name: &str, faults: &mut Faults) -> Option<T> {
        faults.need(self.0.iter().find(|(_, it)| *it == name).map(|(value, _)| *value))
    }
}
