//! The play trace: log lines from which a script can play by touch. docs/testing.md lists them.

use bevy::prelude::*;
use lianliankan_career::Ending;

use super::{Happening, Screen, Table};

pub(super) fn happening(happening: &Happening, table: &Table) {
    match happening {
        Happening::Dealt | Happening::Cleared(_) | Happening::Retraced => board(table),
        Happening::Shuffled => {
            info!("play shuffle");
            board(table);
        }
        Happening::Ended(Ending::Won) => info!("play won"),
        Happening::Ended(Ending::TimedOut) => info!("play timeout"),
        _ => {}
    }
}

fn board(table: &Table) {
    if let Some(game) = table.career.round().map(|round| round.game()) {
        info!("play board shift={} {}", game.shift(), game.board().rows().join("/"));
    }
}

pub(super) fn screen(screen: Screen) {
    info!("play screen {}", screen.name());
}

pub fn layout(hint: Vec2, origin: Vec2, pitch: Vec2) {
    info!("play layout hint={} origin={} pitch={}", pixel(hint), pixel(origin), pixel(pitch));
}

pub fn button(name: &str, centre: Vec2) {
    info!("play button {name}={}", pixel(centre));
}

fn pixel(point: Vec2) -> String {
    format!("{},{}", point.x as i32, point.y as i32)
}
