use lianliankan_career::race::Tenths;
use lianliankan_career::{self as career, BoardSource, Carried, Clock, Pictures, Score};
use lianliankan_coach::Attempt;
use lianliankan_levels::classic::Pace;
use lianliankan_rules::{Game, Record, TileId};
use serde::{Deserialize, Serialize};

use super::{millis, time};
use crate::link::{find_race, race_code};

#[derive(Serialize, Deserialize)]
pub struct Round {
    pub source: Source,
    /// It is replayed as it loads, which checks every move, shuffle and line.
    #[serde(with = "as_json")]
    pub game: Record,
    pub played: u64,
    pub limit: Option<u64>,
    pub spent: u64,
    pub grace: u64,
    pub points: u32,
    pub combo: u32,
    pub last_match: u64,
    pub first_try: bool,
    pub helps: Vec<Help>,
    pub hints: u32,
    pub shown: Option<[u16; 2]>,
    /// When each pair was cleared, in tenths of a second.
    pub times: Vec<u32>,
    /// A race's code.
    pub ghost: Option<String>,
    /// The points, hints and time of a run's earlier stages.
    pub carried: (u32, u32, u64),
    pub dead_ends: u32,
    pub last_dead_end: Option<Attempt>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Level(usize),
    Stage {
        run: u64,
        stage: usize,
        pace: Pace,
    },
    Day(i32),
    /// A board's number.
    Free(u64),
    Puzzle(u32),
    Position(u32),
    Mistake(u32),
    Custom,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Help {
    Assist,
    Shuffle,
    Coach,
    Undo,
    Hint,
}

const HELPS: [(career::Help, Help); 5] = [
    (career::Help::Assist, Help::Assist),
    (career::Help::Shuffle, Help::Shuffle),
    (career::Help::Coach, Help::Coach),
    (career::Help::Undo, Help::Undo),
    (career::Help::Hint, Help::Hint),
];

impl Round {
    pub fn of(round: &career::Round) -> Self {
        let career::Round { clock, score, carried, .. } = round;
        Self {
            source: match round.source {
                BoardSource::Level(number) => Source::Level(number),
                BoardSource::Stage { run, stage, pace } => Source::Stage { run, stage, pace },
                BoardSource::Day(day) => Source::Day(day),
                BoardSource::Free(board) => Source::Free(board.number()),
                BoardSource::Puzzle(number) => Source::Puzzle(number),
                BoardSource::Position(mark) => Source::Position(mark),
                BoardSource::Mistake(mark) => Source::Mistake(mark),
                BoardSource::Custom => Source::Custom,
            },
            game: round.game.record(),
            played: millis(clock.played),
            limit: clock.limit.map(millis),
            spent: millis(clock.spent),
            grace: millis(clock.grace),
            points: score.points,
            combo: score.combo,
            last_match: millis(score.last_match),
            first_try: round.is_first_try,
            helps: HELPS.iter().filter(|it| round.helps.contains(&it.0)).map(|it| it.1).collect(),
            hints: round.hints,
            shown: round.shown.map(|pair| pair.map(|tile| tile.0)),
            times: round.times.iter().map(|time| time.0).collect(),
            ghost: round.ghost.as_ref().map(race_code),
            carried: (carried.points, carried.hints, millis(carried.played)),
            dead_ends: round.dead_ends,
            last_dead_end: round.last_dead_end.clone(),
        }
    }

    /// `None` if play could not have led to it.
    pub fn round(self) -> Option<career::Round> {
        let Self { played, limit, spent, grace, points, combo, last_match, carried, .. } = self;
        let [played, spent, grace, last_match] = [played, spent, grace, last_match].map(time);
        let round = career::Round {
            source: match self.source {
                Source::Level(number) => BoardSource::Level(number),
                Source::Stage { run, stage, pace } => BoardSource::Stage { run, stage, pace },
                Source::Day(day) => BoardSource::Day(day),
                Source::Free(number) => BoardSource::numbered(number)?,
                Source::Puzzle(number) => BoardSource::Puzzle(number),
                Source::Position(mark) => BoardSource::Position(mark),
                Source::Mistake(mark) => BoardSource::Mistake(mark),
                Source::Custom => BoardSource::Custom,
            },
            game: Game::from_record(self.game).ok()?,
            clock: Clock { played, limit: limit.map(time), spent, grace },
            score: Score { points, combo, last_match },
            is_first_try: self.first_try,
            helps: HELPS.iter().filter(|it| self.helps.contains(&it.1)).map(|it| it.0).collect(),
            hints: self.hints,
            shown: self.shown.map(|pair| pair.map(TileId)),
            times: self.times.into_iter().map(Tenths).collect(),
            ghost: self.ghost.map(|code| find_race(&code)).transpose().ok()?,
            carried: Carried { points: carried.0, hints: carried.1, played: time(carried.2) },
            dead_ends: self.dead_ends,
            last_dead_end: self.last_dead_end,
            gains: Default::default(),
        };
        is_sound(&round).then_some(round)
    }
}

fn is_sound(round: &career::Round) -> bool {
    let has_right_clock = match round.source {
        BoardSource::Stage { .. } => round.is_timed(),
        BoardSource::Free(_) => true,
        _ => !round.is_timed(),
    };
    round.source.exists()
        && round.is_open()
        && has_right_clock
        && round.clock.share_left().is_none_or(f32::is_finite)
        && Pictures::of(round.game.start()).is_ok()
        && round.shown.iter().flatten().all(|id| round.game.board().cell_of(*id).is_some())
        && round.times.is_sorted()
        && round.ghost.as_ref().is_none_or(|ghost| ghost.source() == round.source)
}

/// A record leaves out its empty fields, which postcard cannot, so there it goes as a text.
mod as_json {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

    use super::Record;

    pub fn serialize<S: Serializer>(record: &Record, to: S) -> Result<S::Ok, S::Error> {
        match to.is_human_readable() {
            true => record.serialize(to),
            false => serde_json::to_string(record).map_err(ser::Error::custom)?.serialize(to),
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Record, D::Error> {
        match from.is_human_readable() {
            true => Record::deserialize(from),
            false => serde_json::from_str(&String::deserialize(from)?).map_err(de::Error::custom),
        }
    }
}
