use std::collections::BTreeMap;
use std::time::Duration;

use lianliankan_career::{
    self as career, BOARDS_REMEMBERED, BoardSource, Mode, Outline, Stars, Stretch,
};
use lianliankan_duel::Rival;
use lianliankan_levels::Topic;
use lianliankan_levels::classic::Pace;
use serde::{Deserialize, Serialize};

use super::friends::Friend;
use super::puzzles::Puzzles;
use super::{Faults, Names, millis, time};
use crate::link::{find_race, race_code};

const MODES: Names<Mode> = Names(&[
    (Mode::Journey, "journey"),
    (Mode::Classic, "classic"),
    (Mode::Daily, "daily"),
    (Mode::Free, "free"),
    (Mode::Puzzle, "puzzles"),
]);
const STRETCHES: Names<Stretch> =
    Names(&[(Stretch::Quick, "quick"), (Stretch::Even, "even"), (Stretch::Slow, "slow")]);
/// In a row of stars, a day whose board was not dealt, and three stars with a crown.
const UNSEEN: char = '.';
const CROWN: char = '*';
/// Days further apart than this begin a new row.
const LONGEST_GAP: i32 = 30;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// A character for each level: `0` to `3`, or a crown.
    pub levels: String,
    /// 0 for a level with no time.
    pub level_seconds: Vec<u16>,
    /// Rows like that of the levels, each by its first day.
    pub days: BTreeMap<i32, String>,
    pub strips: Vec<Strip>,
    pub boards_seen: Vec<u64>,
    /// Their codes.
    pub races: Vec<String>,
    pub friends: Vec<Friend>,
    pub learnt: Vec<String>,
    pub puzzles: Puzzles,
    pub rivals_beaten: Vec<u8>,
    pub runs: BTreeMap<Pace, Vec<Run>>,
    pub daily_time: Option<u64>,
    /// Whether it is a shape, its width, its height, and the time.
    pub free_times: Vec<(bool, u8, u8, u64)>,
    pub tallies: BTreeMap<String, Tally>,
    pub speeds: Vec<u16>,
}

#[derive(Serialize, Deserialize)]
pub struct Strip {
    day: i32,
    stretches: [String; 8],
    time: u64,
    hints: u32,
    dead_ends: u32,
    is_first_try: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub score: u32,
    pub stages: usize,
    pub time: u64,
    pub given_up: bool,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    pub streak: u32,
    pub best_streak: u32,
}

impl Progress {
    pub fn of(all: &career::Progress) -> Self {
        let seconds = |level| all.level_times.get(&level).map_or(0, Duration::as_secs);
        let run = |&career::Run { score, stages_cleared, time, was_given_up }| Run {
            score,
            stages: stages_cleared,
            time: millis(time),
            given_up: was_given_up,
        };
        let tally = |(&mode, &career::Tally { games, wins, streak, best_streak })| {
            (MODES.of(mode), Tally { games, wins, streak, best_streak })
        };
        let free_time = |(&Outline { is_shape, width, height }, &time)| {
            (is_shape, width as u8, height as u8, millis(time))
        };
        Self {
            levels: all.levels.iter().copied().map(symbol).collect(),
            level_seconds: Vec::from_iter(
                (1..=all.levels.len()).map(|it| seconds(it).try_into().unwrap_or(u16::MAX)),
            ),
            days: day_runs(all.days.iter().map(|(day, stars)| (*day, symbol(*stars)))),
            strips: Vec::from_iter(all.strips.iter().map(|&(day, strip)| Strip {
                day,
                stretches: strip.stretches.map(|it| STRETCHES.of(it)),
                time: millis(strip.time),
                hints: strip.hints,
                dead_ends: strip.dead_ends,
                is_first_try: strip.is_first_try,
            })),
            boards_seen: all.boards_seen.clone(),
            friends: all.friends.iter().map(Friend::of).collect(),
            puzzles: Puzzles::of(&all.puzzles),
            rivals_beaten: all.rivals_beaten.iter().map(|rival| rival.0).collect(),
            speeds: all.speeds.clone(),
            races: all.races.iter().map(race_code).collect(),
            learnt: all.learnt.iter().map(|topic| topic.name().into()).collect(),
            runs: all.runs.iter().map(|(pace, it)| (*pace, it.iter().map(run).collect())).collect(),
            daily_time: all.daily_time.map(millis),
            free_times: all.free_times.iter().map(free_time).collect(),
            tallies: all.tallies.iter().map(tally).collect(),
        }
    }

    pub fn progress(self, faults: &mut Faults) -> career::Progress {
        let mut read = career::Progress::default();
        // A level that cannot be read was at least cleared, and must keep the next ones open.
        let one = Stars { count: 1, crown: false };
        read.levels.extend(self.levels.chars().map(|it| faults.need(stars(it)).unwrap_or(one)));
        let timed = (1..).zip(self.level_seconds).filter(|(_, seconds)| *seconds > 0);
        read.level_times.extend(timed.map(|(level, it)| (level, Duration::from_secs(it.into()))));
        for (first, row) in self.days {
            for (day, symbol) in (first..=i32::MAX).zip(row.chars()).filter(|it| it.1 != UNSEEN) {
                let stars = stars(symbol).filter(|_| BoardSource::Day(day).exists());
                read.days.extend(faults.need(stars).map(|stars| (day, stars)));
            }
        }
        let excess = self.boards_seen.len().saturating_sub(BOARDS_REMEMBERED);
        read.boards_seen.extend(self.boards_seen.into_iter().skip(excess));
        read.races.extend(self.races.iter().filter_map(|code| faults.need(find_race(code).ok())));
        read.learnt.extend(Topic::ALL.iter().filter(|it| self.learnt.contains(&it.name().into())));
        for (pace, runs) in self.runs.into_iter().filter(|(_, runs)| !runs.is_empty()) {
            let run = |Run { score, stages, time: taken, given_up }| career::Run {
                score,
                stages_cleared: stages,
                time: time(taken),
                was_given_up: given_up,
            };
            read.runs.insert(pace, runs.into_iter().map(run).collect());
        }
        read.daily_time = self.daily_time.map(time);
        for (is_shape, width, height, taken) in self.free_times {
            let outline = Outline { is_shape, width: width.into(), height: height.into() };
            read.free_times.insert(outline, time(taken));
        }
        for (mode, Tally { games, wins, streak, best_streak }) in self.tallies {
            let tally = career::Tally { games, wins, streak, best_streak };
            read.tallies.extend(MODES.find(&mode, faults).map(|mode| (mode, tally)));
        }
        for Strip { day, stretches, time: taken, hints, dead_ends, is_first_try } in self.strips {
            let stretches =
                stretches.map(|it| STRETCHES.find(&it, faults).unwrap_or(Stretch::Even));
            let strip =
                career::Strip { stretches, time: time(taken), hints, dead_ends, is_first_try };
            read.strips.push((day, strip));
        }
        read.friends.extend(self.friends.into_iter().filter_map(|friend| friend.races(faults)));
        let rivals = self.rivals_beaten.into_iter().filter(|it| faults.check(*it < Rival::COUNT));
        read.rivals_beaten.extend(rivals.map(Rival));
        (read.puzzles, read.speeds) = (self.puzzles.puzzles(faults), self.speeds);
        // Entering each record as play would leaves out those that break a rule.
        let mut sound = career::Progress::default();
        sound.add(&read);
        faults.check(sound == read);
        sound
    }
}

/// Takes the days in order, each with its character.
pub fn day_runs(days: impl Iterator<Item = (i32, char)>) -> BTreeMap<i32, String> {
    let mut rows = BTreeMap::<i32, String>::new();
    for (day, symbol) in days {
        let gap = |(first, row): (&i32, &String)| day.saturating_sub(*first) - row.len() as i32;
        match rows.last_key_value().map(gap).zip(rows.values_mut().next_back()) {
            Some((gap @ ..=LONGEST_GAP, row)) => {
                row.extend((0..gap).map(|_| UNSEEN).chain([symbol]))
            }
            _ => _ = rows.insert(day, symbol.into()),
        }
    }
    rows
}

fn symbol(stars: Stars) -> char {
    if stars.crown { CROWN } else { char::from(b'0' + stars.count) }
}

fn stars(symbol: char) -> Option<Stars> {
    match symbol {
        CROWN => Some(Stars { count: Stars::MOST, crown: true }),
        _ => symbol.to_digit(4).map(|count| Stars { count: count as u8, crown: false }),
    }
}
