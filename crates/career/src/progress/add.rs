//! Joins the progress of two devices.

use lianliankan_levels::classic::STAGES;

use super::record::MOST_SPEEDS;
use super::{BEST_RACES, BOARDS_REMEMBERED, Progress, Tally};
use crate::Run;
use crate::race::Race;

impl Progress {
    /// Keeps the better of each record, and the larger of each count: a sum could count a game
    /// twice. It enters each one as play would, so whatever `other` holds, the result is sound.
    pub fn add(&mut self, other: &Self) {
        for (level, stars) in (1..).zip(&other.levels) {
            self.add_level_stars(level, *stars);
        }
        for (&level, &time) in &other.level_times {
            if self.level_stars(level).count > 0 {
                self.add_level_time(level, time);
            }
        }
        for (&day, &stars) in &other.days {
            self.days.insert(day, stars.max(self.day_stars(day)));
        }
        add_before(&mut self.boards_seen, &other.boards_seen, BOARDS_REMEMBERED, |it| *it);
        add_before(&mut self.races, &other.races, BEST_RACES, Race::source);
        for race in &other.races {
            let is_slower =
                |own: &&mut Race| own.source() == race.source() && own.time() > race.time();
            self.races.iter_mut().filter(is_slower).for_each(|own| *own = race.clone());
        }
        for (friend, races) in &other.friends {
            let own = self.friends.entry(friend.clone()).or_default();
            *own = races.iter().chain(&*own).map(|(board, winner)| (*board, *winner)).collect();
        }
        for &(day, strip) in &other.strips {
            let is_later = self.strips.iter().all(|own| own.0 < day);
            let has_room = self.strips.len() < super::MOST_STRIPS;
            if is_later || has_room && self.strips.iter().all(|own| own.0 != day) {
                self.add_strip(day, strip);
            }
        }
        self.learnt.extend(&other.learnt);
        self.puzzles.add(&other.puzzles);
        self.rivals_beaten.extend(&other.rivals_beaten);
        self.add_tables(other);
    }

    fn add_tables(&mut self, other: &Self) {
        let wins = |it: &Self| it.tallies.values().map(|it| u64::from(it.wins)).sum::<u64>();
        if self.speeds.is_empty() || wins(other) > wins(self) && !other.speeds.is_empty() {
            self.speeds = other.speeds.iter().copied().take(MOST_SPEEDS).collect();
        }
        for (&pace, runs) in &other.runs {
            let known = self.runs_at(pace).to_vec();
            let is_new = |run: &&Run| run.stages_cleared <= STAGES && !known.contains(run);
            runs.iter().filter(is_new).for_each(|run| _ = self.add_run(pace, *run));
        }
        other.daily_time.inspect(|time| _ = self.add_daily_time(*time));
        for (&outline, &time) in &other.free_times {
            self.add_free_time(outline, time);
        }
        for (&mode, &tally) in &other.tallies {
            self.tallies.insert(mode, self.tally(mode).best_of(tally));
        }
    }
}

/// Puts what is new in front, as the oldest, and only while there is room: none of the list's own goes.
pub(super) fn add_before<T: Clone, K: PartialEq>(
    list: &mut Vec<T>,
    other: &[T],
    most: usize,
    key: impl Fn(&T) -> K,
) {
    for item in other.iter().rev() {
        if list.len() < most && list.iter().all(|own| key(own) != key(item)) {
            list.insert(0, item.clone());
        }
    }
}

impl Tally {
    fn best_of(self, other: Self) -> Self {
        let is_later = (other.games, other.wins) > (self.games, self.wins);
        Self {
            games: self.games.max(other.games),
            wins: self.wins.max(other.wins),
            // Or an old copy would mend a streak that has since been broken.
            streak: if is_later { other.streak } else { self.streak },
            best_streak: self.best_streak.max(other.best_streak),
        }
    }
}
