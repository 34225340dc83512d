use std::time::Duration;

use lianliankan_levels::FreeBoard;
use lianliankan_levels::classic::Pace;
use lianliankan_rules::Record;
use serde::Deserialize;

use crate::formats::save_4::{self, Help, Source, millis};

#[derive(Deserialize)]
pub struct Round {
    origin: Origin,
    game: Record,
    clock: Clock,
    hints: u32,
    aided: bool,
    /// The first reason why it was aided. Format 1 has none.
    aid: Option<String>,
    /// The first help that followed an `aid` of having seen the board.
    later_aid: Option<String>,
    shown: Option<[u16; 2]>,
    #[serde(default)]
    times: Vec<u32>,
    ghost: Option<Ghost>,
    combo: u32,
    last_match: Duration,
    score: u32,
    #[serde(default)]
    carried: Carried,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Origin {
    Level(usize),
    Stage {
        run: u64,
        stage: usize,
        #[serde(default)]
        pace: Pace,
    },
    Day(i32),
    Free {
        board: FreeBoard,
    },
    Custom,
    OtherDay(i32),
}

#[derive(Deserialize)]
struct Clock {
    played: Duration,
    limit: Option<Duration>,
    spent: Duration,
    grace: Duration,
}

#[derive(Deserialize)]
struct Ghost {
    code: String,
}

#[derive(Default, Deserialize)]
struct Carried {
    score: u32,
    hints: u32,
    played: Duration,
}

impl Round {
    pub fn migrate(self) -> Option<save_4::Round> {
        let is_second_try =
            matches!(self.aid.as_deref(), Some("restart" | "retry" | "seen_before"));
        let reason = if is_second_try { self.later_aid.as_deref() } else { self.aid.as_deref() };
        let help = match reason {
            Some("hint" | "shown_pair") => Some(Help::Hint),
            Some("undo") => Some(Help::Undo),
            Some("shuffle") => Some(Help::Shuffle),
            Some(_) => Some(Help::Assist),
            None => (self.aided && !is_second_try && self.hints == 0).then_some(Help::Undo),
        };
        let Self { clock, carried, .. } = self;
        Some(save_4::Round {
            source: match self.origin {
                Origin::Level(number) => Source::Level(number),
                Origin::Stage { run, stage, pace } => Source::Stage { run, stage, pace },
                Origin::Day(day) | Origin::OtherDay(day) => Source::Day(day),
                Origin::Free { board } => Source::Free(board.is_valid().then(|| board.number())?),
                Origin::Custom => Source::Custom,
            },
            game: self.game,
            played: millis(clock.played),
            limit: clock.limit.map(millis),
            spent: millis(clock.spent),
            grace: millis(clock.grace),
            points: self.score,
            combo: self.combo,
            last_match: millis(self.last_match),
            first_try: !is_second_try,
            helps: help.into_iter().chain((self.hints > 0).then_some(Help::Hint)).collect(),
            hints: self.hints,
            shown: self.shown,
            times: self.times,
            ghost: self.ghost.map(|ghost| ghost.code),
            carried: (carried.score, carried.hints, millis(carried.played)),
            dead_ends: 0,
            last_dead_end: None,
        })
    }
}
