//! Which levels are open, and the best that was done on each.

use std::time::Duration;

use lianliankan_levels::journey::{self, LAST_LEVEL, LEVELS_PER_CHAPTER, chapter_of, levels_of};

use super::Progress;
use super::feats::Feat;
use crate::Round;

impl Progress {
    /// A level's best stars, or 0 if it has not been cleared.
    pub fn stars(&self, level: usize) -> u8 {
        level.checked_sub(1).and_then(|index| self.stars.get(index)).map_or(0, |stars| *stars)
    }

    pub fn total_stars(&self) -> usize {
        self.stars.iter().copied().map(usize::from).sum()
    }

    /// A level's best time with no aid, in whole seconds.
    pub fn level_time(&self, level: usize) -> Option<Duration> {
        self.feats.of(level).time()
    }

    /// Whether a level has been cleared with no aid and no dead end.
    pub fn is_flawless(&self, level: usize) -> bool {
        self.feats.of(level).is_flawless()
    }

    /// Where the Journey goes on: the first level left in the furthest open chapter.
    pub fn next_level(&self) -> usize {
        let furthest = self.stars.len();
        let is_past =
            furthest.is_multiple_of(LEVELS_PER_CHAPTER) && self.level_time(furthest).is_some();
        let left = levels_of(chapter_of(furthest)).find(|level| self.stars(*level) == 0);
        left.filter(|_| !is_past).unwrap_or(furthest + 1).min(LAST_LEVEL)
    }

    /// The [`next_level`](Self::next_level), as far as [`journey::level`] goes.
    pub fn frontier(&self) -> usize {
        self.next_level().min(journey::LEVELS)
    }

    /// The last level of the furthest open chapter, while it lies ahead of the next. Clearing it
    /// with no aid opens the chapter after.
    pub fn skip_level(&self) -> Option<usize> {
        let next = self.next_level();
        Some(*levels_of(chapter_of(next)).end()).filter(|last| *last > next)
    }

    /// Whether a level can be played.
    pub fn is_open(&self, level: usize) -> bool {
        (1..=self.next_level()).contains(&level) || self.skip_level() == Some(level)
    }

    /// The level to offer when this one has been cleared.
    pub fn level_after(&self, level: usize) -> Option<usize> {
        (level < LAST_LEVEL).then(|| self.next_level().min(level + 1))
    }

    /// Books a level that was won, and says whether it beat an earlier time.
    pub(super) fn book_level(&mut self, level: usize, round: &Round) -> bool {
        self.stars.resize(self.stars.len().max(level), 0);
        self.stars[level - 1] = round.stars().max(self.stars(level));
        let earlier = self.level_time(level);
        // The lesson's free hints are no aid, but no time of the player's either.
        if !round.is_aided() && round.hints() == 0 {
            self.feats.add(level, Feat::new(round.clock().played(), round.is_flawless()));
        }
        self.level_time(level) < earlier
    }

    pub(super) fn add_levels(&mut self, from: &Self) {
        self.stars.resize(self.stars.len().max(from.stars.len()), 0);
        self.stars.iter_mut().zip(&from.stars).for_each(|(own, other)| *own = *other.max(own));
        from.feats.all().for_each(|(level, feat)| self.feats.add(level, feat));
    }

    /// The stars end at a cleared level, and only a cleared level has a feat.
    pub(super) fn mend_levels(&mut self) {
        self.stars.iter_mut().for_each(|stars| *stars = (*stars).min(3));
        self.stars.truncate(self.stars.iter().rposition(|stars| *stars > 0).map_or(0, |at| at + 1));
        for (level, feat) in std::mem::take(&mut self.feats).all() {
            if self.stars(level) > 0 {
                self.feats.add(level, feat);
            }
        }
    }
}
