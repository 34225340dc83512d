//! Games, wins and win streaks.

use lianliankan_levels::classic::Pace;
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::{BoardSource, Mode};

/// One mode's counts. A Classic run is one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    /// Unaided wins in a row.
    pub streak: u32,
    pub best_streak: u32,
}

/// What a tally is kept for. An export names these by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ledger {
    Journey,
    /// At the middle pace.
    Classic,
    Daily,
    Free,
    /// Also races on days that are not open, which count for nothing.
    Custom,
    RelaxedClassic,
    FastClassic,
}

impl Ledger {
    pub fn of(source: BoardSource) -> Self {
        match source {
            BoardSource::Level(_) => Self::Journey,
            BoardSource::Stage { pace, .. } => Self::at(pace),
            BoardSource::Day(_) => Self::Daily,
            BoardSource::Free { .. } => Self::Free,
            BoardSource::Custom | BoardSource::OtherDay(_) => Self::Custom,
        }
    }

    fn at(pace: Pace) -> Self {
        match pace {
            Pace::Relaxed => Self::RelaxedClassic,
            Pace::Fast => Self::FastClassic,
            _ => Self::Classic,
        }
    }
}

impl Progress {
    /// Classic's adds up the games and wins of every pace, and has the longest streaks of any.
    pub fn tally(&self, mode: Mode) -> Tally {
        let add = |all: Tally, one: Tally| Tally {
            games: all.games.saturating_add(one.games),
            wins: all.wins.saturating_add(one.wins),
            streak: all.streak.max(one.streak),
            best_streak: all.best_streak.max(one.best_streak),
        };
        match mode {
            Mode::Journey => self.entered(Ledger::Journey),
            Mode::Classic => {
                Pace::ALL.into_iter().map(|pace| self.tally_at(pace)).fold(Tally::default(), add)
            }
            Mode::Daily => self.entered(Ledger::Daily),
            Mode::Free => self.entered(Ledger::Free),
            Mode::Custom => self.entered(Ledger::Custom),
        }
    }

    /// Of the Classic runs at one pace.
    pub fn tally_at(&self, pace: Pace) -> Tally {
        self.entered(Ledger::at(pace))
    }

    pub(super) fn entered(&self, ledger: Ledger) -> Tally {
        self.tallies.get(&ledger).copied().unwrap_or_default()
    }
}
