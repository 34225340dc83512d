//! Enters games into the progress.

use super::{Ledger, NEVER, Progress, Run, RunEnd, beat};
use crate::{BoardSource, Ending, Round};

impl Progress {
    pub(crate) fn see_day(&mut self, day: i32) {
        self.days_seen.insert(day);
    }

    pub(crate) fn count_game(&mut self, source: BoardSource) {
        let tally = self.tallies.entry(Ledger::of(source)).or_default();
        tally.games = tally.games.saturating_add(1);
    }

    pub(crate) fn clear_statistics(&mut self) {
        let Self { stars, feats, days_seen, days_won, clears, .. } = std::mem::take(self);
        let clears = clears.saturating_add(1);
        *self = Self { stars, feats, days_seen, days_won, clears, ..Self::default() };
    }

    /// Books a round that has ended or been given up, and says whether it set a record.
    pub(crate) fn book(&mut self, round: &Round) -> bool {
        let won = !round.is_open() && round.ending() == Some(Ending::Won);
        let unaided_win = won && !round.is_aided();
        let is_replay = match round.source() {
            BoardSource::Day(day) => self.day_stars(day) > 0,
            BoardSource::Level(number) => self.stars(number) > 0,
            _ => false,
        };
        let tally = self.tallies.entry(Ledger::of(round.source())).or_default();
        tally.wins = tally.wins.saturating_add(won.into());
        // The game may have been counted before the statistics were cleared.
        tally.games = tally.games.max(tally.wins).max(1);
        // Playing a cleared board again neither builds nor breaks the streak.
        if !is_replay {
            tally.streak = if unaided_win { tally.streak.saturating_add(1) } else { 0 };
        }
        tally.best_streak = tally.best_streak.max(tally.streak);

        if let (true, BoardSource::Day(day)) = (won, round.source()) {
            self.days_won.insert(day, round.stars().max(self.day_stars(day)));
        }
        let time = round.clock().played();
        match round.source() {
            BoardSource::Level(level) if won => self.book_level(level, round),
            BoardSource::Stage { stage, pace, .. } if !round.is_aided() && round.score() > 0 => {
                let stages_cleared = stage + usize::from(round.ending() == Some(Ending::Won));
                let end = if round.is_open() { RunEnd::GivenUp } else { RunEnd::TimedOut };
                self.rank(pace, Run { score: round.score(), stages_cleared, time }, end)
            }
            BoardSource::Day(_) if unaided_win => beat(self.daily_time.get_or_insert(NEVER), time),
            BoardSource::Free { board, .. } if unaided_win => {
                beat(self.free_times.entry(board.size_class()).or_insert(NEVER), time)
            }
            _ => false,
        }
    }
}
