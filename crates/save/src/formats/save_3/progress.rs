use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use data_encoding::BASE64_NOPAD;
use lianliankan_levels::classic::Pace;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::formats::salvage::Faults;
use crate::formats::save_4::{self, Tally, day_runs, millis};

/// What the keys of `free_times` stood for.
const SIZES: [(u8, u8); 10] =
    [(4, 6), (6, 6), (6, 8), (6, 10), (8, 10), (8, 12), (10, 14), (12, 8), (18, 8), (18, 12)];
/// A player who had cleared one of these levels had been taught its idea.
const LESSONS: [(usize, &str); 5] =
    [(1, "join"), (25, "stones"), (37, "shift"), (121, "ice"), (133, "gates")];

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub stars: Vec<u8>,
    /// For each level, twice its best time in seconds, plus one for a crown.
    #[serde(deserialize_with = "from_base_64")]
    pub feats: Vec<u16>,
    pub days_seen: BTreeSet<i32>,
    pub days_won: BTreeMap<i32, u8>,
    /// At the steady pace.
    pub runs: Vec<Run>,
    pub other_runs: BTreeMap<Pace, Vec<Run>>,
    pub run_ends: Vec<(Run, RunEnd)>,
    pub tallies: BTreeMap<Ledger, Tally>,
    pub daily_time: Option<Duration>,
    pub free_times: BTreeMap<usize, Duration>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub struct Run {
    score: u32,
    stages_cleared: usize,
    time: Duration,
}

/// Exports name these by their order.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RunEnd {
    Won,
    TimedOut,
    GivenUp,
    Unknown,
}

/// Exports name these by their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ledger {
    Journey,
    Classic,
    Daily,
    Free,
    Custom,
    RelaxedClassic,
    FastClassic,
}

impl Progress {
    pub fn migrate(mut self, faults: &mut Faults) -> save_4::Progress {
        let mut digit = |stars: u8| {
            faults.check(stars <= 3);
            char::from(b'0' + stars.min(3))
        };
        self.feats.resize(self.stars.len(), 0);
        let level = |(&stars, feat): (&u8, &u16)| if feat % 2 == 1 { '*' } else { digit(stars) };
        let levels = self.stars.iter().zip(&self.feats).map(level).collect();
        self.days_seen.extend(self.days_won.keys());
        let day = |&day| (day, digit(self.days_won.get(&day).map_or(0, |stars| *stars)));
        let days = day_runs(self.days_seen.iter().map(day));

        self.other_runs.insert(Pace::Steady, self.runs);
        let run = |run @ Run { score, stages_cleared, time }| save_4::Run {
            score,
            stages: stages_cleared,
            time: millis(time),
            given_up: self.run_ends.contains(&(run, RunEnd::GivenUp)),
        };
        let table = |(pace, runs): (_, Vec<_>)| (pace, runs.into_iter().map(run).collect());
        let free_time = |(size, time): (usize, _)| {
            faults
                .need(SIZES.get(size))
                .map(|&(width, height)| (false, width, height, millis(time)))
        };
        let is_cleared = |level: usize| self.stars.get(level - 1).is_some_and(|stars| *stars > 0);
        save_4::Progress {
            levels,
            level_seconds: self.feats.iter().map(|feat| feat / 2).collect(),
            days,
            learnt: LESSONS.iter().filter(|it| is_cleared(it.0)).map(|it| it.1.into()).collect(),
            runs: self.other_runs.into_iter().map(table).collect(),
            daily_time: self.daily_time.map(millis),
            free_times: self.free_times.into_iter().filter_map(free_time).collect(),
            tallies: tallies(self.tallies),
            ..Default::default()
        }
    }
}

/// Classic's three were always shown as one, and the custom boards' never.
fn tallies(ledgers: BTreeMap<Ledger, Tally>) -> BTreeMap<String, Tally> {
    let mut tallies = BTreeMap::<_, Tally>::new();
    for (ledger, tally) in ledgers {
        let mode = match ledger {
            Ledger::Journey => "journey",
            Ledger::Classic | Ledger::RelaxedClassic | Ledger::FastClassic => "classic",
            Ledger::Daily => "daily",
            Ledger::Free => "free",
            Ledger::Custom => continue,
        };
        let all = tallies.entry(mode.into()).or_default();
        *all = Tally {
            games: all.games.saturating_add(tally.games),
            wins: all.wins.saturating_add(tally.wins),
            streak: all.streak.max(tally.streak),
            best_streak: all.best_streak.max(tally.best_streak),
        };
    }
    tallies
}

/// Two bytes a level, low byte first.
fn from_base_64<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<u16>, D::Error> {
    let text = String::deserialize(from)?;
    match BASE64_NOPAD.decode(text.as_bytes()).map_err(D::Error::custom)?.as_chunks() {
        (all, []) => Ok(all.iter().copied().map(u16::from_le_bytes).collect()),
        _ => Err(D::Error::custom("the levels' times end in half of one")),
    }
}
