//! What happens by itself as time passes.

use std::time::Duration;

use super::{Duel, Pending, Player};
use crate::{Event, Side};

/// The clock stops this long after a person's last move, so no step can overflow it.
const LONGEST_IDLE: Duration = Duration::from_secs(24 * 60 * 60);

impl Pending {
    fn next(&self) -> Option<Duration> {
        let ice = self.ice.as_ref().map(|ice| ice.0);
        let times = [self.run.map(|run| run.0), self.hint, ice, self.turn.map(|turn| turn.0)];
        times.into_iter().flatten().min()
    }
}

impl Duel {
    /// The time of play in whole milliseconds. It stops at the win.
    pub fn played(&self) -> Duration {
        Duration::from_millis(self.clock.as_millis() as u64)
    }

    /// How long until something changes by itself, if anything will.
    ///
    /// Two changes have no event: a run ends, or announced ice finds nothing to freeze.
    pub fn next_event_in(&self) -> Option<Duration> {
        self.next_due().map(|(time, _)| time - self.clock)
    }

    /// Lets time pass. What happens does not depend on how the time is sliced.
    pub fn elapse(&mut self, time: Duration) -> Vec<Event> {
        let last_move = Duration::from_millis(self.moves.last().map_or(0, |last| last.at));
        let end = self.clock.saturating_add(time).min(last_move + LONGEST_IDLE);
        let mut events = Vec::new();
        while let Some((due, side)) = self.next_due().filter(|&(due, _)| due <= end) {
            self.clock = due;
            self.catch_up(side, &mut events);
        }
        if self.winner().is_none() {
            self.clock = end;
        }
        events
    }

    fn next_due(&self) -> Option<(Duration, Side)> {
        let due = |side| Some((self.player(side).pending.next()?, side));
        Side::ALL.into_iter().filter_map(due).min_by_key(|&(time, _)| time)
    }

    /// Does all that is now due to a side.
    fn catch_up(&mut self, side: Side, events: &mut Vec<Event>) {
        let now = self.clock;
        let Player { field, pending, .. } = self.player_mut(side);
        pending.run.take_if(|run| run.0 <= now);
        events.extend(pending.hint.take_if(|ready| *ready <= now).map(|_| Event::HintReady(side)));
        if let Some((_, aimed)) = pending.ice.take_if(|ice| ice.0 <= now) {
            let cells = field.land(&aimed);
            events.extend((!cells.is_empty()).then_some(Event::Iced(side, cells)));
        }
        let is_frozen = |id| field.board.cell_of(id).is_some_and(|at| field.board.is_frozen(at));
        match pending.turn {
            Some((_, pair)) if pair.into_iter().any(is_frozen) => self.plan_turn(side),
            Some((due, pair)) if due <= now => {
                events.extend(self.clear(side, pair, false).expect("only ice can spoil a turn"));
            }
            _ => {}
        }
    }

    /// Sets the computer looking for a pair, if it plays this side.
    pub(super) fn plan_turn(&mut self, side: Side) {
        let now = self.played();
        if let Some(computer) = self.computer.as_mut().filter(|_| side == Side::Two) {
            let Player { field, pending, .. } = &mut self.players[side as usize];
            pending.turn = computer.turn(&field.board).map(|turn| (now + turn.time, turn.pair));
        }
    }
}
