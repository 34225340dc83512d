//! The intents that act on the board.

use std::time::Duration;

use lianliankan_career::{Move, Round};
use lianliankan_rules::TileId;

use super::{GameEvent, GameState, Intent, Screen};

impl GameState {
    pub(super) fn tap(&mut self, tile: TileId) -> Option<GameEvent> {
        let board = self.playing()?.game().board();
        let cell = board.cell_of(tile)?;
        if board.is_frozen(cell) {
            return Some(GameEvent::Frozen(cell));
        }
        let Some((first, first_cell)) = self.selected.and_then(|id| Some((id, board.cell_of(id)?)))
        else {
            self.selected = Some(tile);
            return Some(GameEvent::Selected);
        };
        if first == tile {
            self.selected = None;
            return Some(GameEvent::Released);
        }
        Some(match self.career.try_play(first, tile) {
            Ok(cleared) => self.cleared(cleared),
            Err(why) => {
                self.selected = Some(tile);
                GameEvent::Refused { cells: [first_cell, cell], why }
            }
        })
    }

    pub(super) fn hint(&mut self) -> Option<GameEvent> {
        self.playing()?;
        let cleared = self.career.play_hint()?;
        Some(self.cleared(cleared))
    }

    pub(super) fn show_pair(&mut self) -> Option<GameEvent> {
        self.playing()?;
        self.career.show_hint().map(|_| GameEvent::PairShown)
    }

    fn cleared(&mut self, cleared: Move) -> GameEvent {
        self.selected = None;
        GameEvent::Cleared(cleared)
    }

    pub(super) fn retrace(&mut self, intent: Intent) -> Option<GameEvent> {
        self.playing()?;
        let step = match intent {
            Intent::Undo => Round::undo,
            Intent::Redo => Round::redo,
            _ if self.offers_rewind() => Round::rewind,
            _ => return None,
        };
        step(self.career.round_mut()?).then(|| {
            self.selected = None;
            GameEvent::Retraced
        })
    }

    pub(super) fn elapse(&mut self, time: Duration) -> Option<GameEvent> {
        let seconds_left = |round: &Round| round.clock().left().map(|left| left.as_secs());
        let before = seconds_left(self.playing()?);
        self.career.elapse(time);
        let round = self.playing()?;
        (round.clock().is_low() && seconds_left(round) != before).then_some(GameEvent::LowTime)
    }

    /// Shows the result if the round has ended.
    pub(super) fn conclude(&mut self) -> Option<GameEvent> {
        let ending = self.playing()?.ending()?;
        self.screens = vec![Screen::Result];
        self.selected = None;
        Some(GameEvent::Ended(ending))
    }
}
