//! Enters games into the progress.

use lianliankan_levels::journey::chapter_of;

use super::{Progress, Run};
use crate::{BoardSource, Mode, Round};

pub(super) const MOST_SPEEDS: usize = 40;

/// What the end of a round added to the progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gains {
    pub is_record: bool,
    /// Those that its level did not have before.
    pub stars: u8,
    pub opens_chapter: bool,
    /// How far the puzzle rating moved, if the try counted.
    pub rating: Option<i32>,
}

impl Progress {
    pub(crate) fn count_game(&mut self, mode: Mode) {
        if mode != Mode::Custom {
            let tally = self.tallies.entry(mode).or_default();
            tally.games = tally.games.saturating_add(1);
        }
    }

    /// Takes a round that has ended or been given up.
    pub(crate) fn record(&mut self, round: &Round) -> Gains {
        let (is_won, time) = (round.is_won() && !round.is_open(), round.clock.played);
        self.count_result(round, is_won);
        self.count_race(round);
        if let Some(race) = round.race() {
            self.add_race(race);
        }
        if is_won && round.has_stars() && round.source != BoardSource::Custom {
            self.add_pace(round);
        }
        let mut gains = Gains::default();
        match round.source {
            BoardSource::Level(level) if is_won => {
                gains.stars = round.stars().count.saturating_sub(self.level_stars(level).count);
                let furthest = chapter_of(self.next_level());
                self.add_level_stars(level, round.stars());
                gains.opens_chapter = chapter_of(self.next_level()) > furthest;
                gains.is_record = round.is_clean() && self.add_level_time(level, time);
            }
            BoardSource::Level(_) => self.keep_mark(round.source),
            BoardSource::Day(day) if is_won => {
                self.days.insert(day, round.stars().max(self.day_stars(day)));
                gains.is_record = round.is_ranked() && self.add_daily_time(time);
            }
            BoardSource::Free(board) if is_won => {
                gains.is_record = round.is_ranked() && self.add_free_time(board.into(), time);
            }
            BoardSource::Stage { stage, pace, .. } => {
                let (score, was_given_up) = (round.score.points, round.is_open());
                let stages_cleared = stage + usize::from(round.is_won());
                let run = Run { score, stages_cleared, time, was_given_up };
                gains.is_record = round.is_ranked() && score > 0 && self.add_run(pace, run);
            }
            BoardSource::Puzzle(number) if round.is_ranked() => {
                gains.rating = Some(self.puzzles.rate(number, is_won));
            }
            _ => {}
        }
        gains
    }

    fn add_pace(&mut self, round: &Round) {
        let pars = round.pars();
        if let BoardSource::Day(day) = round.source {
            self.add_strip(day, round.strip(&pars));
        }
        if round.is_ranked() && !round.is_teaching() {
            // Each two become one, so that the plot always reaches back to the start.
            if self.speeds.len() >= MOST_SPEEDS {
                self.speeds =
                    self.speeds.chunks(2).map(|two| two[0].midpoint(two[two.len() - 1])).collect();
            }
            self.speeds.push(round.speed(&pars));
        }
    }

    fn count_result(&mut self, round: &Round, is_won: bool) {
        if round.source == BoardSource::Custom {
            return;
        }
        let tally = self.tallies.entry(round.source.mode()).or_default();
        tally.wins = tally.wins.saturating_add(is_won.into());
        // The game may have been counted before the statistics were cleared.
        tally.games = tally.games.max(tally.wins).max(1);
        if round.is_first_try {
            tally.streak = if is_won { tally.streak.saturating_add(1) } else { 0 };
            tally.best_streak = tally.best_streak.max(tally.streak);
        }
    }
}
