//! The intents that lead from screen to screen.

use std::mem::discriminant;

use lianliankan_career::Choices;

use super::beat::COUNTDOWN;
use super::{Digits, GameEvent, GameState, Request, Screen};

impl GameState {
    pub(super) fn back(&mut self) -> Option<GameEvent> {
        match self.top_screen() {
            _ if self.is_in_motion() => self.toggle_pause(),
            Screen::Home => self.request(Request::Leave),
            Screen::Report => self.close_report(),
            Screen::Pause | Screen::Result => self.go_home(),
            _ => {
                self.screens.pop();
                self.selected = [None; 2];
                (self.watching.take().is_some() | self.coaching.take().is_some())
                    .then_some(GameEvent::Dealt)
            }
        }
    }

    /// How many times Back leads to another screen. From a board it pauses first.
    pub fn back_steps(&self) -> usize {
        match self.top_screen() {
            Screen::Elsewhere => 0,
            _ if self.is_in_motion() => 2,
            _ => match self.screens.first() {
                Some(Screen::Play) => self.screens.len() + 1,
                Some(Screen::Duel) => self.screens.len() - 1,
                _ => self.screens.len(),
            },
        }
    }

    /// Whether there is something to pause.
    pub(super) fn is_in_motion(&self) -> bool {
        matches!(
            self.top_screen(),
            Screen::Play | Screen::Duel | Screen::Countdown(_) | Screen::StageCleared
        )
    }

    pub(super) fn go_home(&mut self) -> Option<GameEvent> {
        (self.screens, self.selected, self.watching, self.coaching) = Default::default();
        None
    }

    pub(super) fn toggle_pause(&mut self) -> Option<GameEvent> {
        self.screens = match self.screens[..] {
            [Screen::Pause] => vec![Screen::Play],
            [Screen::Duel, Screen::Pause] => vec![Screen::Duel, COUNTDOWN],
            _ if !self.is_in_motion() => return None,
            [Screen::Duel, ..] => vec![Screen::Duel, Screen::Pause],
            _ => vec![Screen::Pause],
        };
        self.selected = [None; 2];
        None
    }

    pub(super) fn open(&mut self, screen: Screen) -> Option<GameEvent> {
        if !self.is_in_motion() && !self.is_showing(screen) {
            self.screens.push(screen);
        }
        None
    }

    pub(super) fn turn(&mut self, screen: Screen) -> Option<GameEvent> {
        if self.is_showing(screen) {
            *self.screens.last_mut()? = screen;
        }
        None
    }

    pub(super) fn edit_digits(&mut self, edit: impl Fn(Digits) -> Digits) -> Option<GameEvent> {
        let Screen::Keypad(digits) = self.top_screen() else { return None };
        self.turn(Screen::Keypad(edit(digits)))
    }

    pub(super) fn choose(&mut self, choices: Choices) -> Option<GameEvent> {
        self.screens.pop_if(|screen| matches!(screen, Screen::Shapes { .. }));
        self.change(|state| state.career.choices = choices)
    }

    /// At any of its pages.
    fn is_showing(&self, screen: Screen) -> bool {
        discriminant(&screen) == discriminant(&self.top_screen())
    }
}
