//! A win as a code that fits in a link, for a friend to race against.
//!
//! ```
//! use lianliankan_career::race::{Race, Winner};
//! use lianliankan_career::{Career, NewGame};
//! # use std::time::Duration;
//! # fn win(career: &mut Career, seconds: u64) {
//! #     while let Some([a, b]) = career.round().unwrap().game().clone().wait_for_hint() {
//! #         career.elapse(Duration::from_secs(seconds));
//! #         career.try_play(a, b).unwrap();
//! #     }
//! # }
//!
//! let (mut mine, mut yours, today) = (Career::new(1), Career::new(2), 20_812);
//! mine.start(NewGame::Day(today));
//! win(&mut mine, 3);
//! let link = format!("https://example.org/#race={}", mine.round().unwrap().race().unwrap().code());
//!
//! let game = yours.invite(Race::find(&link)?, today);
//! yours.start(game);
//! win(&mut yours, 2);
//! assert_eq!(yours.round().unwrap().race_result().unwrap().winner, Winner::Player);
//! # Ok::<(), lianliankan_career::race::RaceError>(())
//! ```

mod bests;
mod bits;
mod code;
mod course;
mod replay;
mod result;
mod tenths;

use std::time::Duration;

pub use bests::BEST_RACES;
pub(crate) use bests::Bests;
pub(crate) use code::Code;
pub(crate) use course::Course;
pub use replay::{Replay, Step};
pub use result::{RaceResult, Winner};
use serde::{Deserialize, Serialize};
pub(crate) use tenths::Tenths;

use crate::BoardSource;

pub const VERSION: u8 = 1;
/// The limit on a text. The slowest win on the largest board needs a tenth of it.
pub const MAX_BYTES: usize = 16 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RaceError {
    #[error("it holds no race")]
    NotFound,
    #[error("it is cut short or damaged")]
    Damaged,
    #[error("its moves do not clear its board by the rules")]
    Illegal,
    #[error("it is larger than {} KB", MAX_BYTES >> 10)]
    TooLarge,
    #[error("it has format {0}, and this release reads only up to format {VERSION}")]
    Newer(u8),
}

/// A win that has been replayed. It tells how far its ghost has got, but not by which moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Race(pub(crate) Ghost);

/// A [`Race`] as it is saved. Loading replays it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ghost {
    pub code: Code,
    pub own: bool,
}

impl Race {
    /// Reads the first whole code in a text or a link, and replays it.
    pub fn find(text: &str) -> Result<Self, RaceError> {
        Self::of(Code::find(text)?, false).ok_or(RaceError::Illegal)
    }

    pub(crate) fn of(code: Code, own: bool) -> Option<Self> {
        code.moves().map(|_| Self(Ghost { code, own }))
    }

    /// One word, of capitals and digits.
    pub fn code(&self) -> String {
        self.0.code.text()
    }

    /// Its board: a day's, or an untimed one of Free play.
    pub fn source(&self) -> BoardSource {
        self.0.code.course.source()
    }

    /// Whether it is the player's own best.
    pub fn is_own(&self) -> bool {
        self.0.own
    }

    pub fn time(&self) -> Duration {
        self.0.code.time().into()
    }

    pub fn pairs(&self) -> usize {
        self.0.code.times.len()
    }

    /// How many pairs the ghost has cleared after this much play.
    pub fn pairs_at(&self, played: Duration) -> usize {
        self.0.code.times.partition_point(|time| *time <= played.into())
    }
}

/// Makes a code of any bytes, as [`Race::code`] does of a win's.
pub fn seal(version: u8, bytes: &[u8]) -> String {
    code::ENVELOPE.close(&[&[version], bytes].concat())
}

/// Keeps the serde traits off [`Race`], as they would be a way round [`Race::find`].
pub(crate) mod as_ghost {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Ghost, Race};

    pub fn serialize<S: Serializer>(race: &Option<Race>, serializer: S) -> Result<S::Ok, S::Error> {
        race.as_ref().map(|race| &race.0).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Race>, D::Error> {
        Ok(Option::<Ghost>::deserialize(from)?.map(Race))
    }
}
