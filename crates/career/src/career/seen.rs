//! Which boards have been dealt before, and so can set no record.

use lianliankan_levels::{FreeBoard, FreePlay};

use crate::race::Course;
use crate::{Aid, BoardSource, Career, NewGame, Round};

impl Career {
    /// Why this game would be aided from the start. A game in progress answers for its day, and for
    /// a race on its board.
    pub fn aid_for(&self, game: NewGame) -> Option<Aid> {
        let seen = |source| self.has_seen(source).then_some(Aid::SeenBefore);
        let unless_open = |source, fresh| self.open_board(source).map_or(fresh, Round::aid);
        let own = match game {
            NewGame::Day(day) => unless_open(BoardSource::Day(day), seen(BoardSource::Day(day))),
            NewGame::Numbered(board) => seen(BoardSource::Free { board, timed: false }),
            NewGame::Race(source) => unless_open(source, seen(source)),
            NewGame::RaceBest(source) => unless_open(source, Some(Aid::SeenBefore)),
            _ => None,
        };
        own.or(Aid::of(&self.preferences()))
    }

    pub(super) fn has_seen(&self, source: BoardSource) -> bool {
        let is_listed =
            || Course::of(source).is_some_and(|course| self.boards_seen.contains(course.number()));
        match source {
            BoardSource::Day(day) => self.progress.has_seen_day(day),
            BoardSource::OtherDay(day) => self.progress.has_seen_day(day) || is_listed(),
            _ => is_listed(),
        }
    }

    /// A day that is not open goes among the boards, so that it is still a first try when it comes.
    pub(super) fn see(&mut self, source: BoardSource) {
        match (source, Course::of(source)) {
            (BoardSource::Day(day), _) => self.progress.see_day(day),
            (_, Some(course)) => self.boards_seen.add(course.number()),
            _ => {}
        }
    }

    pub(super) fn unseen_board(&mut self) -> Option<FreeBoard> {
        let (first, mut board) =
            ((self.draw() % u64::from(FreePlay::SEEDS)) as u32, self.free_board());
        (first..FreePlay::SEEDS).chain(0..first).find_map(|seed| {
            board.seed = seed;
            Some(board).filter(|board| !self.boards_seen.contains(board.number()))
        })
    }
}
