mod choices;
mod daily;
mod deal;
mod merge;
mod merge_rounds;
mod race;
mod ready;
mod repair;
mod seen;

use std::time::Duration;

pub use daily::OPEN_DAYS;
use lianliankan_levels::classic::Pace;
use lianliankan_levels::{FreeBoard, FreePlay};
use lianliankan_rules::{Objection, TileId};
pub use merge::Merged;
pub use ready::ReadyLevel;
use serde::{Deserialize, Serialize};

use crate::race::{Bests, Race};
use crate::recent::Recent;
use crate::save::is_default;
use crate::settings::MoreSettings;
use crate::{Aid, Mode, Move, NewGame, Preferences, Progress, Round, Settings};

/// How many of the Free play boards dealt last count as seen.
pub const BOARDS_REMEMBERED: usize = 1000;

/// All that is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Career {
    /// One for each mode and each Daily, or a few after a merge. The last is the current one.
    rounds: Vec<Round>,
    progress: Progress,
    /// A view of [`preferences`](Self::preferences). A change to it changes them.
    pub settings: Settings,
    #[serde(default, skip_serializing_if = "MoreSettings::is_empty")]
    more_settings: MoreSettings,
    /// A view of [`free_board`](Self::free_board). A change to it makes that a plain one.
    pub free_play: FreePlay,
    /// The Free play choices, if they have a shape, ice or gates.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    long_board: Option<FreeBoard>,
    pub free_play_timed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pace: Pace,
    generator: u64,
    /// The numbers of Free play boards, and of days raced while they were not open.
    #[serde(default, skip_serializing_if = "Recent::is_empty")]
    boards_seen: Recent<u64, BOARDS_REMEMBERED>,
    #[serde(default, skip_serializing_if = "Bests::is_empty")]
    best_races: Bests,
    /// The last Classic run's place among the vetted ones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_run: Option<u32>,
    /// The checksums of the careers that [`merge_once`](Self::merge_once) took in.
    #[serde(default, skip_serializing_if = "Recent::is_empty")]
    taken_in: Recent<u32, 16>,
    #[serde(skip)]
    set_record: bool,
    #[serde(skip)]
    invitation: Option<Race>,
    #[serde(skip)]
    ready: Vec<ReadyLevel>,
}

impl Career {
    /// A new player, with level 1 in front of them.
    pub fn new(seed: u64) -> Self {
        let mut career = Self { generator: seed, ..Self::blank() };
        career.start(NewGame::Level(1));
        career
    }

    fn blank() -> Self {
        Self {
            rounds: Vec::new(),
            progress: Progress::default(),
            settings: Settings::default(),
            more_settings: MoreSettings::of(Preferences::default()),
            free_play: FreePlay::default(),
            long_board: None,
            free_play_timed: false,
            pace: Pace::default(),
            generator: 0,
            boards_seen: Recent::default(),
            best_races: Bests::default(),
            last_run: None,
            taken_in: Recent::default(),
            set_record: false,
            invitation: None,
            ready: Vec::new(),
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Forgets the counts, win streaks, best runs and best times. Open games stay, and so does what
    /// belongs to one board: its stars, a level's time and mark, and a best race. So does the memory
    /// of boards seen, or clearing would make them first tries again.
    pub fn clear_statistics(&mut self) {
        self.progress.clear_statistics();
        self.set_record = false;
    }

    /// The round that was played last, finished or not.
    pub fn round(&self) -> Option<&Round> {
        self.rounds.last()
    }

    pub fn round_mut(&mut self) -> Option<&mut Round> {
        self.rounds.last_mut()
    }

    /// A mode's game in progress. Of several, it is the one played last.
    pub fn open_round(&self, mode: Mode) -> Option<&Round> {
        self.open_rounds().rfind(|round| round.source().mode() == mode)
    }

    /// The unfinished round that was played last.
    pub fn last_open_round(&self) -> Option<&Round> {
        self.open_rounds().next_back()
    }

    fn open_rounds(&self) -> impl DoubleEndedIterator<Item = &Round> {
        self.rounds.iter().filter(|round| round.is_kept())
    }

    /// Whether the round that has just ended set a record.
    pub fn set_record(&self) -> bool {
        self.set_record
    }

    /// Notes that the player can see the current board, with any help that the settings give.
    /// Says whether that has just made the round aided.
    pub fn show_board(&mut self) -> bool {
        let aid = Aid::of(&self.preferences());
        let round = self.rounds.last_mut().filter(|round| round.ending().is_none());
        round.zip(aid).is_some_and(|(round, aid)| round.take_aid(aid))
    }

    pub fn try_play(&mut self, first: TileId, second: TileId) -> Result<Move, Objection> {
        self.advance(|round| round.play(first, second)).unwrap_or(Err(Objection::Gone))
    }

    /// Clears the hint's pair. Does nothing while the game has an open question.
    pub fn play_hint(&mut self) -> Option<Move> {
        self.advance(Round::hint)?
    }

    /// Names the hint's pair, at a hint's cost. That pays for every hint in this position.
    pub fn show_hint(&mut self) -> Option<[TileId; 2]> {
        self.advance(Round::show_hint)?
    }

    /// Shuffles as a step that can be undone, and says whether a board was in play.
    pub fn request_shuffle(&mut self) -> bool {
        self.advance(Round::request_shuffle).is_some()
    }

    pub fn elapse(&mut self, time: Duration) {
        self.advance(|round| round.elapse(time));
    }

    /// The career as it will reopen: without its finished rounds.
    pub fn to_keep(&self) -> Self {
        let mut kept = Self { set_record: false, invitation: None, ..self.clone() };
        kept.ready.clear();
        kept.rounds.retain(Round::is_kept);
        kept
    }

    /// Every step of play passes here, so a game is counted and booked the moment it happens.
    fn advance<T>(&mut self, step: impl FnOnce(&mut Round) -> T) -> Option<T> {
        self.show_board();
        let round = self.rounds.last_mut().filter(|round| round.ending().is_none())?;
        let (was_begun, was_kept) = (round.is_begun(), round.is_kept());
        let outcome = step(round);
        if round.is_superseded() {
            self.set_record = false;
            return Some(outcome);
        }
        if !was_begun && (round.is_begun() || !round.is_open()) {
            self.progress.count_game(round.source());
        }
        self.set_record = !round.is_open() && self.progress.book(round);
        if let Some(code) = round.code() {
            self.best_races.add(code);
        }
        if !was_kept {
            // A move on a superseded round makes it the one that counts again.
            let round = self.rounds.pop()?;
            self.rounds.retain(|other| !other.is_same_game(&round));
            self.rounds.push(round);
        }
        Some(outcome)
    }
}
