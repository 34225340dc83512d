//! Starting games, and asking before anything is thrown away.

use lianliankan_career::{BoardSource, NewGame, Round};

use super::beat::COUNTDOWN;
use super::{Action, GameEvent, GameState, Screen};

impl GameState {
    pub(super) fn resume(&mut self, source: BoardSource) -> Option<GameEvent> {
        (!self.is_in_motion() && self.career.rounds.resume(source)).then(|| self.show_board())
    }

    /// The games whose moves would be lost.
    pub(crate) fn at_stake(&self, action: Action) -> Vec<&Round> {
        match action {
            Action::Start(new_game) => self.career.discarded_by(new_game),
            Action::Restart => {
                Vec::from_iter(self.career.round().filter(|it| it.is_open() && it.is_begun()))
            }
            Action::StartMatch(..) | Action::ClearStatistics => Vec::new(),
        }
    }

    pub(super) fn must_ask(&self, action: Action) -> bool {
        match action {
            Action::ClearStatistics => true,
            Action::StartMatch(..) => self.career.open_match().is_some(),
            _ => !self.at_stake(action).is_empty(),
        }
    }

    pub(super) fn try_action(&mut self, action: Action) -> Option<GameEvent> {
        match self.top_screen() {
            Screen::Play | Screen::Duel | Screen::Countdown(_) | Screen::Confirm(_) => None,
            _ if self.must_ask(action) => self.open(Screen::Confirm(action)),
            _ => self.act(action),
        }
    }

    pub(super) fn confirm(&mut self, action: Action) -> Option<GameEvent> {
        self.screens.pop_if(|top| *top == Screen::Confirm(action))?;
        self.act(action)
    }

    fn act(&mut self, action: Action) -> Option<GameEvent> {
        match action {
            Action::Start(new_game) => self.start(new_game),
            Action::Restart => self.career.restart().then(|| self.show_new_board()),
            Action::StartMatch(choices, size) => {
                self.career.choices.versus = choices;
                self.career.start_match(size).then(|| self.resume_match())?
            }
            Action::ClearStatistics => self.change(|it| it.career.progress.clear_statistics()),
        }
    }

    fn start(&mut self, game: NewGame) -> Option<GameEvent> {
        let source = self.career.source_of(game)?;
        let is_started = self.career.rounds.resume(source)
            || self.dealt(source).is_some_and(|dealt| self.career.start(game, dealt));
        if let Some(ghost) = self.invitation.take_if(|_| game == NewGame::Race(source)) {
            self.career.race_against(ghost);
        }
        is_started.then(|| self.show_new_board())
    }

    /// A race begins with a countdown.
    fn show_new_board(&mut self) -> GameEvent {
        let dealt = self.show_board();
        self.screens
            .extend(self.playing().and_then(|round| round.ghost.as_ref()).map(|_| COUNTDOWN));
        dealt
    }

    fn show_board(&mut self) -> GameEvent {
        (self.screens, self.selected, self.wants_shuffle) = (vec![Screen::Play], [None; 2], false);
        self.career.is_versus_last = false;
        GameEvent::Dealt
    }
}
