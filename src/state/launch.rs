//! The game's start, and its making way for another tab or window.

use lianliankan_career::{Career, Round, Settings};

use super::{GameEvent, GameState, Intent, Request, Screen};

impl GameState {
    pub(super) fn load(&mut self, career: Career) -> Option<GameEvent> {
        self.career = career;
        self.go_home();
        self.career.is_versus_last &= self.custom.is_none();
        if let Some(Err(unfit)) = self.custom.take().map(|game| self.career.start_custom(game)) {
            bevy::log::error!("cannot open the board: {unfit}");
        }
        self.is_taking_over = false;
        self.next = self.waiting_link.take().map(Intent::Follow);
        if self.crash_report.is_some() {
            return self.change(|state| state.screens = vec![Screen::Report]);
        }
        self.open_last_board()
    }

    pub(super) fn close_report(&mut self) -> Option<GameEvent> {
        self.crash_report = None;
        self.request(Request::ForgetCrashReport);
        self.go_home();
        self.open_last_board()
    }

    fn open_last_board(&mut self) -> Option<GameEvent> {
        if self.career.is_versus_last
            && let Some(dealt) = self.resume_match()
        {
            self.toggle_pause();
            return Some(dealt);
        }
        let last = self.career.rounds.open().next_back().map(|round| round.source);
        let dealt = last.and_then(|source| self.resume(source));
        self.pause_if_against_time();
        dealt.or(Some(GameEvent::Navigated))
    }

    /// The tiles turn over, so that no board can be studied while its clock stands still.
    pub(super) fn interrupt(&mut self) -> Option<GameEvent> {
        self.is_away = true;
        self.pause_if_against_time();
        Some(GameEvent::Interrupted)
    }

    fn pause_if_against_time(&mut self) {
        if self.is_in_motion() && self.playing().is_none_or(is_against_time) {
            self.toggle_pause();
        }
    }

    pub(super) fn is_elsewhere(&self) -> bool {
        self.top_screen() == Screen::Elsewhere
    }

    pub fn is_taking_over(&self) -> bool {
        self.is_taking_over
    }

    pub(super) fn step_aside(&mut self, settings: Option<Settings>) -> Option<GameEvent> {
        if self.is_elsewhere() {
            return None;
        }
        self.career.settings = settings.unwrap_or(self.career.settings);
        self.go_home();
        (self.screens, self.is_away) = (vec![Screen::Elsewhere], false);
        // A board from the command line is asked for as plainly as a link is.
        self.custom.is_some().then(|| self.play_here(None))?
    }

    pub(super) fn play_here(&mut self, link: Option<String>) -> Option<GameEvent> {
        self.waiting_link = link.or(self.waiting_link.take());
        if !self.is_elsewhere() || self.is_taking_over {
            return None;
        }
        self.request(Request::TakeLock);
        self.change(|state| state.is_taking_over = true)
    }
}

pub(super) fn is_against_time(round: &Round) -> bool {
    round.is_timed() || round.ghost.is_some()
}
