//! The Daily boards.

use super::Progress;
use crate::Stars;

impl Progress {
    pub fn day_stars(&self, day: i32) -> Stars {
        self.days.get(&day).copied().unwrap_or_default()
    }

    /// Daily boards cleared in a row. Today's does not break the streak until the day is over, and
    /// tomorrow's, which a friend further east can send, is part of it.
    pub fn daily_streak(&self, today: i32) -> usize {
        let is_won = |day: &i32| self.day_stars(*day).count > 0;
        let before = (i32::MIN..today).rev().take_while(is_won).count();
        before + (today..i32::MAX).take_while(is_won).count()
    }

    pub fn best_daily_streak(&self) -> usize {
        let won = self.days.iter().filter(|(_, stars)| stars.count > 0);
        let days: Vec<i32> = won.map(|(day, _)| *day).collect();
        days.chunk_by(|day, next| day + 1 == *next).map(<[i32]>::len).max().unwrap_or(0)
    }
}
