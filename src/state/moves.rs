//! The intents that act on the board.

use std::time::Duration;

use lianliankan_career::{Help, Round};
use lianliankan_rules::{Game, Outlook, Refusal, TileId};

use super::{GameEvent, GameState, Intent, Screen, Side};

impl GameState {
    pub(super) fn tap(&mut self, side: Side, tile: TileId) -> Option<GameEvent> {
        let table = self.table(side).filter(|_| self.takes_taps(side))?;
        let cell = table.board.cell_of(tile)?;
        if table.board.is_frozen(cell) {
            return Some(GameEvent::Frozen(side, cell));
        }
        let first = table.selected.and_then(|id| Some((id, table.board.cell_of(id)?)));
        let (selected, event) = match first {
            None => (Some(tile), Some(GameEvent::Selected(side))),
            Some((first, _)) if first == tile => (None, Some(GameEvent::Released(side))),
            Some((first, first_cell)) => match self.play(side, [first, tile]) {
                Ok(event) => (None, event),
                Err(why) => {
                    (Some(tile), Some(GameEvent::Refused { side, cells: [first_cell, cell], why }))
                }
            },
        };
        self.selected[side as usize] = selected;
        event
    }

    fn play(
        &mut self,
        side: Side,
        [first, second]: [TileId; 2],
    ) -> Result<Option<GameEvent>, Refusal> {
        Ok(match self.top_screen() {
            Screen::Coach(_) => Some(self.try_pair([first, second])?),
            Screen::Duel => {
                let events = self.career.duel(|duel| duel.play(side, first, second));
                self.tell_duel(events.ok_or(Refusal::Gone)??)
            }
            _ => Some(GameEvent::Cleared(side, self.career.play(first, second)?)),
        })
    }

    pub(super) fn hint(&mut self, side: Side) -> Option<GameEvent> {
        let Some(round) = self.playing() else {
            return self.takes_taps(side).then(|| self.duel(|duel| duel.hint(side)))?;
        };
        if is_past_saving(round)
            && let Some(event) = self.rewind_for_hint()
        {
            self.then(Intent::Hint(side));
            return Some(event);
        }
        let cleared = self.career.play_hint()?;
        self.selected = [None; 2];
        Some(GameEvent::Cleared(side, cleared))
    }

    fn rewind_for_hint(&mut self) -> Option<GameEvent> {
        self.career.take(Help::Hint);
        self.retrace(Game::rewind)
    }

    /// Only the two tiles that it names are marked.
    pub(super) fn show_pair(&mut self) -> Option<GameEvent> {
        if is_past_saving(self.playing()?)
            && let Some(event) = self.rewind_for_hint()
        {
            self.then(Intent::ShowPair);
            return Some(event);
        }
        let pair = self.career.show_hint()?;
        self.selected[0].take_if(|tile| !pair.contains(tile));
        Some(GameEvent::PairShown)
    }

    pub(super) fn retrace(&mut self, step: fn(&mut Game) -> bool) -> Option<GameEvent> {
        self.playing()?;
        self.career.retrace(step).then(|| {
            self.selected = [None; 2];
            GameEvent::Retraced
        })
    }

    pub(super) fn elapse(&mut self, time: Duration) -> Option<GameEvent> {
        let seconds_left = |round: &Round| round.clock.left().map(|left| left.as_secs());
        let before = seconds_left(self.playing()?);
        self.career.elapse(time);
        let round = self.playing()?;
        let left =
            seconds_left(round).filter(|left| round.clock.is_low() && Some(*left) != before)?;
        Some(GameEvent::LowTime(left as u32))
    }

    /// Shows the result if the round has ended.
    pub(super) fn conclude(&mut self) -> Option<GameEvent> {
        let (ending, goes_on) = self.playing().and_then(|it| Some((it.ending()?, it.is_open())))?;
        self.screens =
            if goes_on { vec![Screen::Play, Screen::StageCleared] } else { vec![Screen::Result] };
        self.selected = [None; 2];
        Some(GameEvent::Ended(ending))
    }
}

/// No shuffle will save a lost puzzle, so a hint first goes back to where it could still be won.
pub(super) fn is_past_saving(round: &Round) -> bool {
    !round.can_shuffle() && round.game.outlook() == Some(Outlook::Lost)
}
