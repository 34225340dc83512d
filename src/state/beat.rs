//! Screens that move on by themselves, a beat at a time.

use std::time::Duration;

use lianliankan_career::NewGame;

use super::{GameEvent, GameState, Screen, Step};

pub(super) const COUNTDOWN: Screen = Screen::Countdown(3);

impl GameState {
    /// Whether one is up.
    pub(crate) fn has_beat(&self) -> bool {
        self.beat().is_some()
    }

    fn beat(&self) -> Option<Duration> {
        Some(Duration::from_millis(match self.top_screen() {
            Screen::Countdown(_) | Screen::Coach(Step::Why) => 700,
            Screen::StageCleared => 1300,
            // Long enough for a line and a slide.
            Screen::Replay if self.watched()?.ending().is_none() => 900,
            Screen::Invitation(_) if self.practised == [true; 2] => 900,
            _ => return None,
        }))
    }

    pub(super) fn wait(&mut self, time: Duration) -> Option<GameEvent> {
        self.waited = self.waited.saturating_add(time);
        if self.waited < self.beat()? {
            return None;
        }
        self.waited = Duration::ZERO;
        match self.top_screen() {
            Screen::Countdown(..=1) => self.screens.pop().map(|_| GameEvent::Dealt),
            Screen::Countdown(count) => self.turn(Screen::Countdown(count - 1)),
            Screen::StageCleared => self.then(NewGame::NextStage.into()),
            Screen::Invitation(game) => {
                self.practised = [false; 2];
                self.then(game.into())
            }
            Screen::Replay => self.play_ghost(),
            _ => self.play_trap(),
        }
    }
}
