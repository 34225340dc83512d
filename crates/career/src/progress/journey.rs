//! Which levels are open, and the best that was done on each.

use std::time::Duration;

use lianliankan_levels::journey::{LAST_LEVEL, LEVELS_PER_CHAPTER, chapter_of, levels_of};

use super::Progress;
use super::tables::beat;
use crate::Stars;

impl Progress {
    pub fn level_stars(&self, level: usize) -> Stars {
        level.checked_sub(1).and_then(|index| self.levels.get(index)).copied().unwrap_or_default()
    }

    /// Each is a piece of the chapter's postcard.
    pub fn chapter_stars(&self, chapter: usize) -> u8 {
        levels_of(chapter).map(|level| self.level_stars(level).count).sum()
    }

    /// Where the Journey goes on: the first level left in the furthest open chapter.
    pub fn next_level(&self) -> usize {
        let furthest = self.levels.len();
        let is_past = furthest.is_multiple_of(LEVELS_PER_CHAPTER)
            && self.level_stars(furthest).count == Stars::MOST;
        let left = levels_of(chapter_of(furthest)).find(|it| self.level_stars(*it).count == 0);
        left.filter(|_| !is_past).unwrap_or(furthest + 1).min(LAST_LEVEL)
    }

    /// The last level of the furthest open chapter, while it lies ahead of the next. Three stars
    /// there open the chapter after.
    pub fn skip_level(&self) -> Option<usize> {
        let next = self.next_level();
        Some(*levels_of(chapter_of(next)).end()).filter(|last| *last > next)
    }

    /// Whether a level can be played.
    pub fn is_open(&self, level: usize) -> bool {
        (1..=self.next_level()).contains(&level) || self.skip_level() == Some(level)
    }

    pub(super) fn add_level_stars(&mut self, level: usize, stars: Stars) {
        if stars > self.level_stars(level) {
            self.levels.resize(self.levels.len().max(level), Stars::default());
            self.levels[level - 1] = stars;
        }
    }

    /// Says whether it beat an earlier time.
    pub(super) fn add_level_time(&mut self, level: usize, time: Duration) -> bool {
        let time = Duration::from_secs(time.as_secs().max(1));
        beat(self.level_times.entry(level).or_insert(time), time)
    }
}
