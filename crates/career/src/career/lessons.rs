//! Each idea is taught where the player first meets it, one to a move.

use lianliankan_levels::{Topic, journey};
use lianliankan_rules::{Board, Shift};

use crate::{BoardSource, Career, Progress, Round};

impl Career {
    /// What to teach on the current board, until the next pair is cleared.
    pub fn topic(&self) -> Option<Topic> {
        let round = self.round()?;
        self.progress.topic(round, round.game.board(), !round.is_begun())
    }
}

impl Progress {
    /// Takes a round in which a pair has just been cleared.
    pub(super) fn note_lesson(&mut self, round: &Round) {
        let Some((before, _)) = round.game.history().last() else { return };
        let taught = self.topic(round, before, round.game.moves_made() == 1);
        self.learnt.extend(taught);
    }

    fn topic(&self, round: &Round, board: &Board, is_at_start: bool) -> Option<Topic> {
        if let (BoardSource::Level(number), true) = (round.source, is_at_start)
            && let Some(lesson) = journey::lesson(number)
        {
            return Some(lesson.topic);
        }
        // Level 1 cannot be cleared by straight lines alone.
        if round.source == BoardSource::Level(1)
            && board.tile_count() + 4 >= round.game.start().tile_count()
        {
            return Some(Topic::Turns);
        }
        let met = [
            (Topic::Join, true),
            (Topic::Gates, board.key().is_some()),
            (Topic::Ice, board.ice().next().is_some()),
            (Topic::Shift, round.game.shift() != Shift::None),
            (Topic::Stones, board.stones().next().is_some()),
        ];
        let is_new = |(topic, is_met): &(Topic, bool)| *is_met && !self.learnt.contains(topic);
        met.into_iter().find(is_new).map(|(topic, _)| topic)
    }
}
