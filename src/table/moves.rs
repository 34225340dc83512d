//! The intents that act on the board.

use std::time::Duration;

use lianliankan_career::{Match, Round};
use lianliankan_rules::TileId;

use super::{Happening, Intent, Screen, Table};

impl Table {
    pub(super) fn tap(&mut self, tile: TileId) -> Option<Happening> {
        let board = self.playing()?.game().board();
        let cell = board.cell_of(tile)?;
        let Some((first, first_cell)) = self.selected.and_then(|id| Some((id, board.cell_of(id)?)))
        else {
            self.selected = Some(tile);
            return Some(Happening::Selected);
        };
        if first == tile {
            self.selected = None;
            return Some(Happening::Released);
        }
        Some(match self.career.play(first, tile) {
            Ok(cleared) => self.cleared(cleared),
            Err(why) => {
                self.selected = Some(tile);
                Happening::Refused { cells: [first_cell, cell], why }
            }
        })
    }

    pub(super) fn hint(&mut self) -> Option<Happening> {
        self.playing()?;
        let cleared = self.career.hint()?;
        Some(self.cleared(cleared))
    }

    fn cleared(&mut self, cleared: Match) -> Happening {
        self.selected = None;
        Happening::Cleared(cleared)
    }

    pub(super) fn retrace(&mut self, intent: Intent) -> Option<Happening> {
        self.playing()?;
        let step = match intent {
            Intent::Undo => Round::undo,
            Intent::Redo => Round::redo,
            _ if self.offers_rewind() => Round::rewind,
            _ => return None,
        };
        step(self.career.round_mut()?).then(|| {
            self.selected = None;
            Happening::Retraced
        })
    }

    pub(super) fn elapse(&mut self, time: Duration) -> Option<Happening> {
        let seconds_left = |round: &Round| round.clock().left().map(|left| left.as_secs());
        let before = seconds_left(self.playing()?);
        self.career.elapse(time);
        let round = self.playing()?;
        (round.clock().is_low() && seconds_left(round) != before).then_some(Happening::LowTime)
    }

    /// Shows the result if the round has ended.
    pub(super) fn conclude(&mut self) -> Option<Happening> {
        let ending = self.playing()?.ending()?;
        self.screens = vec![Screen::Result];
        self.selected = None;
        Some(Happening::Ended(ending))
    }

    /// Whether a hint would have to wait.
    pub(super) fn awaits_search(&self) -> bool {
        self.playing().is_some_and(|round| round.game().outlook().is_none())
    }
}
