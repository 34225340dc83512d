//! Versus on screen. Its screens lie on [`Screen::Duel`], and its rules never wait for a search.

use lianliankan_career::Move;
use lianliankan_duel::{Duel, Event, Match, Side};

use super::beat::COUNTDOWN;
use super::{Facing, GameEvent, GameState, Screen};

impl GameState {
    /// The match that the screens belong to.
    pub(crate) fn current_match(&self) -> Option<&Match> {
        self.career.versus.as_ref().filter(|_| self.screens.first() == Some(&Screen::Duel))
    }

    /// The same, unless the coach has the screen, with one board for everyone.
    pub fn in_match(&self) -> Option<&Match> {
        self.current_match().filter(|_| self.coaching.is_none())
    }

    /// The match whose boards are on screen.
    pub fn showing_match(&self) -> Option<(&Match, Facing)> {
        let facing = match self.screens.get(1..)? {
            [] | [Screen::Result] => Facing::Up,
            [Screen::Pause | Screen::Countdown(_)] => Facing::Down,
            _ => return None,
        };
        Some((self.in_match()?, facing))
    }

    /// The duel that takes moves now.
    pub fn duelling(&self) -> Option<&Duel> {
        self.in_match().filter(|_| self.top_screen() == Screen::Duel).map(Match::duel)
    }

    pub fn has_two_players(&self) -> bool {
        self.in_match().is_some_and(|game| game.setup().rival.is_none())
    }

    /// Where the keys and a screen reader play. Of two people at a desktop, the first has the mouse.
    pub fn keys_side(&self) -> Side {
        if self.has_two_players() { Side::Two } else { Side::One }
    }

    /// Takes up the match, at its next duel if the last is over.
    pub(super) fn resume_match(&mut self) -> Option<GameEvent> {
        self.career.open_match()?;
        self.career.versus.as_mut()?.next_duel();
        self.career.is_versus_last = true;
        (self.screens, self.selected) = (vec![Screen::Duel, COUNTDOWN], [None; 2]);
        Some(GameEvent::Dealt)
    }

    pub(super) fn duel(&mut self, step: impl FnOnce(&mut Duel) -> Vec<Event>) -> Option<GameEvent> {
        self.duelling()?;
        let events = self.career.duel(step)?;
        self.tell_duel(events)
    }

    pub(super) fn tell_duel(&mut self, events: Vec<Event>) -> Option<GameEvent> {
        for event in events {
            let event = match event {
                Event::Cleared { side, cleared, run, is_hint } => {
                    self.selected[side as usize] = None;
                    GameEvent::Cleared(side, Move { cleared, combo: run.max(1), is_hint })
                }
                Event::Shuffled(side) => {
                    self.selected[side as usize] = None;
                    GameEvent::Shuffled(side)
                }
                Event::Warned(side) => GameEvent::IceComing(side),
                Event::Iced(side, cells) => {
                    let board = self.in_match()?.duel().board(side);
                    let is_frozen =
                        |tile: &_| board.cell_of(*tile).is_some_and(|it| board.is_frozen(it));
                    self.selected[side as usize] =
                        self.selected[side as usize].filter(|it| !is_frozen(it));
                    GameEvent::Iced(side, cells)
                }
                Event::Melted(side, cells) => GameEvent::Melted(side, cells),
                Event::HintReady(side) => GameEvent::HintReady(side),
                Event::Won(side) => {
                    self.screens.push(Screen::Result);
                    self.selected = [None; 2];
                    GameEvent::DuelWon(side)
                }
            };
            self.happened.push(event);
        }
        None
    }
}
