//! The play trace: log lines from which a script can play by touch. docs/dev/testing.md lists them.

use bevy::prelude::*;
use lianliankan_career::Ending;

use super::{GameEvent, GameState, Screen, Side};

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
        use GameEvent::*;
        match event {
            Dealt => Side::ALL.into_iter().for_each(|side| self.board(side, state)),
            Cleared(..) | Retraced | Iced(..) | Melted(..) => self.board(event.side(), state),
            Shuffled(side) => {
                self.write("shuffle".into());
                self.board(*side, state);
            }
            Ended(Ending::Won) | DuelWon(_) => self.write("won".into()),
            Ended(Ending::TimedOut) => self.write("timeout".into()),
            Ended(Ending::Stuck) => self.write("stuck".into()),
            _ => {}
        }
    }

    /// A board that is being counted down to takes no taps yet.
    fn board(&mut self, side: Side, state: &GameState) {
        if let Some(table) =
            state.table(side).filter(|_| !matches!(state.top_screen(), Screen::Countdown(_)))
        {
            self.write(format!(
                "board shift={} {}{}",
                table.shift,
                table.board.one_line(),
                ending(side, state)
            ));
        }
    }

    pub(super) fn screen(&mut self, screen: Screen) {
        self.write(format!("screen {}", screen.name()));
    }

    pub(crate) fn turned(&mut self, is_turned: bool) {
        self.write(format!("turned {}", if is_turned { "on" } else { "off" }));
    }

    pub(crate) fn layout(&mut self, points: [Vec2; 3], side: Side, state: &GameState) {
        let [hint, origin, pitch] = points.map(pixel);
        self.write(format!(
            "layout hint={hint} origin={origin} pitch={pitch}{}",
            ending(side, state)
        ));
    }

    pub(crate) fn button(&mut self, name: &str, centre: Vec2) {
        self.write(format!("button {name}={}", pixel(centre)));
    }
}

fn ending(side: Side, state: &GameState) -> String {
    state.in_match().map(|_| format!(" side={}", side as usize + 1)).unwrap_or_default()
}

fn pixel(point: Vec2) -> String {
    format!("{},{}", point.x as i32, point.y as i32)
}
