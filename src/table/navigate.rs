//! The intents that lead from screen to screen.

use std::mem::discriminant;

use lianliankan_career::{Mode, Round};

use super::{Discard, Happening, Intent, Screen, Table};
use crate::platform;

impl Table {
    pub(super) fn navigate(&mut self, intent: Intent) -> Option<Happening> {
        match (intent, self.screen()) {
            (Intent::Launch, _) => {
                let origin = self.career.last_open_round()?.origin();
                let dealt = self.resume(origin.mode());
                self.pause_if(|round| round.origin().is_timed());
                return dealt;
            }
            (Intent::Interrupt, _) => {
                // With its clock stopped, the board could be studied for a better time.
                self.pause_if(|round| round.origin().is_timed() || round.can_set_record());
                return Some(Happening::Interrupted);
            }
            (Intent::Pause | Intent::Back, Screen::Play) => {
                self.selected = None;
                self.screens = vec![Screen::Pause];
            }
            (Intent::Pause, Screen::Pause) => self.screens = vec![Screen::Play],
            (Intent::Back, Screen::Home) => platform::leave(),
            (Intent::Back, _) => drop(self.screens.pop()),
            (Intent::Home, _) => self.screens.clear(),
            // A double tap opens a screen once.
            (Intent::Open(screen), top) if top != Screen::Play && !same_kind(screen, top) => {
                self.screens.push(screen);
            }
            (Intent::Turn(screen), top) if same_kind(screen, top) => self.turn(screen),
            (Intent::Type(digit), Screen::Keypad(digits)) => {
                self.turn(Screen::Keypad(digits.typed(digit)));
            }
            (Intent::Erase, Screen::Keypad(digits)) => self.turn(Screen::Keypad(digits.erased())),
            (Intent::Resume(mode), top) if top != Screen::Play => return self.resume(mode),
            (Intent::Start(_), Screen::Play | Screen::Confirm(_)) => {}
            (Intent::Start(discard), _) if self.career.would_discard(self.mode_of(discard)?) => {
                self.screens.push(Screen::Confirm(discard));
            }
            (Intent::Start(discard), _) | (Intent::Confirm, Screen::Confirm(discard)) => {
                let begun = match discard {
                    Discard::For(wish) => self.career.begin(wish),
                    Discard::Restart => self.career.restart(),
                };
                return begun.then(|| self.sit_down());
            }
            (Intent::Set(settings), _) => {
                self.career.settings = settings;
                return Some(Happening::Navigated);
            }
            (Intent::Choose { board, timed }, _) if board.is_valid() => {
                self.career.free_play = board;
                self.career.free_play_timed = timed;
                return Some(Happening::Navigated);
            }
            _ => {}
        }
        None
    }

    /// The mode whose game in progress is at stake.
    pub fn mode_of(&self, discard: Discard) -> Option<Mode> {
        match discard {
            Discard::For(wish) => Some(wish.mode()),
            Discard::Restart => self.career.round().map(|round| round.origin().mode()),
        }
    }

    fn turn(&mut self, screen: Screen) {
        self.screens.pop();
        self.screens.push(screen);
    }

    fn resume(&mut self, mode: Mode) -> Option<Happening> {
        self.career.resume(mode).then(|| self.sit_down())
    }

    fn sit_down(&mut self) -> Happening {
        self.screens = vec![Screen::Play];
        self.selected = None;
        Happening::Dealt
    }

    fn pause_if(&mut self, wanted: fn(&Round) -> bool) {
        if self.playing().is_some_and(wanted) {
            self.navigate(Intent::Pause);
        }
    }
}

fn same_kind(a: Screen, b: Screen) -> bool {
    discriminant(&a) == discriminant(&b)
}
