mod deal;
mod help;
mod identity;
mod play;
mod race;

use std::ops::Not;
use std::time::Duration;

use lianliankan_levels::journey;
use lianliankan_rules::{Game, TileId};
pub use play::{Move, TOP_MULTIPLIER};
use serde::{Deserialize, Serialize};

use crate::race::{Race, Tenths, as_ghost};
use crate::recent::Recent;
use crate::{Aid, BoardSource, Clock, Mode, Pictures};

/// How long the clock stands still while tiles are dealt or shuffled.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    TimedOut,
}

/// What the earlier stages of a Classic run came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Carried {
    score: u32,
    hints: u32,
    played: Duration,
}

/// One board being played, with its clock, score and the help that was taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    #[serde(rename = "origin")]
    source: BoardSource,
    #[serde(with = "crate::save::as_record")]
    game: Game,
    clock: Clock,
    hints: u32,
    aided: bool,
    /// The first reason why it is aided. Format 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    aid: Option<Aid>,
    /// The first help that followed an `aid` of having seen the board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    later_aid: Option<Aid>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shown: Option<[TileId; 2]>,
    /// The positions whose pair has been shown, where a hint is now free.
    #[serde(default, skip_serializing_if = "Recent::is_empty")]
    paid: Recent<u32, 64>,
    /// When each pair was cleared, for as long as a win could become a race.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    times: Vec<Tenths>,
    #[serde(default, skip_serializing_if = "Option::is_none", with = "as_ghost")]
    ghost: Option<Race>,
    /// A move has been made, so there is something to lose.
    begun: bool,
    combo: u32,
    last_match: Duration,
    score: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    carried: Option<Carried>,
    /// Another running game has taken it further or ended it. It stays only to be on screen, and
    /// is not saved unless the player makes a move on it.
    #[serde(default, skip_serializing_if = "Not::not")]
    superseded: bool,
}

impl Round {
    pub fn source(&self) -> BoardSource {
        self.source
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    pub fn is_aided(&self) -> bool {
        self.aided
    }

    /// Why it is aided: the first reason, if there are several.
    pub fn aid(&self) -> Option<Aid> {
        let guess = if self.hints > 0 { Aid::Hint } else { Aid::Unknown };
        self.aided.then_some(self.aid.unwrap_or(guess))
    }

    /// The first aid that was more than having seen the board.
    pub(crate) fn help(&self) -> Option<Aid> {
        self.aid().filter(|aid| aid.is_help()).or(self.later_aid)
    }

    /// Says whether it was unaided until now.
    pub(crate) fn take_aid(&mut self, aid: Aid) -> bool {
        let is_first = !self.aided;
        if is_first {
            (self.aided, self.aid) = (true, Some(aid));
        } else if aid.is_help() && self.help().is_none() {
            self.later_aid = Some(aid);
        }
        is_first
    }

    pub fn can_set_record(&self) -> bool {
        let counts = !matches!(self.source, BoardSource::OtherDay(_));
        self.source.mode().keeps_records() && counts && !self.aided
    }

    /// Whether it was won with no aid, no hint and no dead end.
    pub fn is_flawless(&self) -> bool {
        self.ending() == Some(Ending::Won) && !self.aided && self.hints == 0 && !self.has_shuffled()
    }

    pub fn is_begun(&self) -> bool {
        self.begun
    }

    /// Whether this is the level that teaches the hint, where it costs no star and is no aid.
    pub fn hints_are_free(&self) -> bool {
        self.source == BoardSource::Level(journey::HINT_LESSON)
    }

    /// The stars that clearing the board now would earn.
    pub fn stars(&self) -> u8 {
        match self.hints {
            _ if self.hints_are_free() => 3,
            0 => 3,
            1..=3 => 2,
            _ => 1,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.game.board().is_cleared() {
            Some(Ending::Won)
        } else {
            self.clock.has_run_out().then_some(Ending::TimedOut)
        }
    }

    pub fn awaits_next_stage(&self) -> bool {
        self.source.mode() == Mode::Classic
            && self.ending() == Some(Ending::Won)
            && self.source.next().is_some()
    }

    /// Whether there is more to play.
    pub fn is_open(&self) -> bool {
        self.ending().is_none() || self.awaits_next_stage()
    }

    /// Undo, redo, rewind and restart belong to untimed boards that are still in play.
    pub fn can_retrace(&self) -> bool {
        !self.source.is_timed() && self.ending().is_none()
    }

    /// A board that has timed out can be tried again.
    pub fn can_retry(&self) -> bool {
        self.ending() == Some(Ending::TimedOut)
    }

    /// Whether play could have led here. The game checks its own history as it loads.
    pub(crate) fn is_sound(&self) -> bool {
        self.source.exists()
            && self.is_kept()
            && self.source.is_timed() == self.clock.left().is_some()
            && self.clock.share_left().is_none_or(f32::is_finite)
            && Pictures::of(self.game.start()).is_ok()
            && self.help_is_sound()
            && self.race_is_sound()
    }
}
