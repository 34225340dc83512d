//! The play trace: log lines from which a script can play by touch. docs/testing.md lists them.

use bevy::prelude::*;
use lianliankan_career::Ending;

use super::{GameEvent, GameState, Screen};

/// Lines are held back while a tap that followed them at once could be taken for a double tap.
#[derive(Resource, Default)]
pub(crate) struct Trace {
    held: Option<Vec<String>>,
}

impl Trace {
    pub(crate) fn hold(&mut self) {
        self.held.get_or_insert_default();
    }

    pub(crate) fn release(&mut self) {
        for line in self.held.take().into_iter().flatten() {
            self.write(line);
        }
    }

    fn write(&mut self, line: String) {
        match &mut self.held {
            Some(lines) => lines.push(line),
            // Scripts filter the log by this name.
            None => info!(target: "lianliankan::table::trace", "play {line}"),
        }
    }

    pub(super) fn event(&mut self, event: &GameEvent, state: &GameState) {
        match event {
            GameEvent::Dealt | GameEvent::Cleared(_) | GameEvent::Retraced => self.board(state),
            GameEvent::Shuffled => {
                self.write("shuffle".into());
                self.board(state);
            }
            GameEvent::Ended(Ending::Won) => self.write("won".into()),
            GameEvent::Ended(Ending::TimedOut) => self.write("timeout".into()),
            _ => {}
        }
    }

    fn board(&mut self, state: &GameState) {
        if let Some(game) = state.showing().map(|(round, _)| round.game()) {
            self.write(format!("board shift={} {}", game.shift(), game.board().one_line()));
        }
    }

    pub(super) fn screen(&mut self, screen: Screen) {
        self.write(format!("screen {}", screen.name()));
    }

    pub(crate) fn turned(&mut self, is_turned: bool) {
        self.write(format!("turned {}", if is_turned { "on" } else { "off" }));
    }

    pub(crate) fn layout(&mut self, hint: Vec2, origin: Vec2, pitch: Vec2) {
        let [hint, origin, pitch] = [hint, origin, pitch].map(pixel);
        self.write(format!("layout hint={hint} origin={origin} pitch={pitch}"));
    }

    pub(crate) fn button(&mut self, name: &str, centre: Vec2) {
        self.write(format!("button {name}={}", pixel(centre)));
    }
}

fn pixel(point: Vec2) -> String {
    format!("{},{}", point.x as i32, point.y as i32)
}
