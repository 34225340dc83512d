//! What a player does, by touch.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use lianliankan::internals::{ButtonAction, Screen, Scroller, Viewport};
use lianliankan_rules::{Cell, Game, TileId};

use super::{Rig, SECOND};

impl Rig {
    /// Taps a button by its name in the play trace, and waits for what follows.
    pub fn press(&mut self, name: &str) {
        self.reveal(name);
        let area = self.button(name);
        let area = area
            .unwrap_or_else(|| panic!("no {name} on {:?}: {:?}", self.screen(), self.buttons()));
        self.tap(area.center());
        self.settle();
    }

    /// Drags the screen until all of a button is in view.
    pub fn reveal(&mut self, name: &str) {
        let buttons = self.all::<ButtonAction>();
        let Some((button, _)) = buttons.iter().find(|(_, action)| action.name == name) else {
            return;
        };
        let (area, Some(window)) = (Self::area(*button), Self::clip(*button)) else { return };
        let hidden = (area.max.y - window.max.y).max(0.0) + (area.min.y - window.min.y).min(0.0);
        if hidden.abs() > 1.0 {
            // A shorter drag would be a tap.
            self.drag(hidden + hidden.signum() * 10.0 * self.get::<Viewport>().unit);
        }
    }

    /// Scrolls down by so many pixels, with a finger that stops before it lifts.
    pub fn drag(&mut self, distance: f32) {
        let from = Self::area(self.all::<Scroller>()[0].0).center();
        self.touch(9, TouchPhase::Started, from);
        self.touch(9, TouchPhase::Moved, from - Vec2::Y * distance);
        self.frame();
        self.touch(9, TouchPhase::Ended, from - Vec2::Y * distance);
        self.frame_after(SECOND / 5);
        self.settle();
    }

    pub fn press_all(&mut self, names: &str) {
        names.split_whitespace().for_each(|name| self.press(name));
    }

    pub fn tap_cell(&mut self, x: i8, y: i8) {
        self.tap(self.centre(x, y));
    }

    pub fn join(&mut self, pair: [Cell; 2]) {
        pair.into_iter().for_each(|cell| self.tap_cell(cell.x, cell.y));
    }

    pub fn tap_hint(&mut self) {
        self.tap(self.layout().hint);
        self.catch_up();
    }

    /// The pair that a perfect player would take.
    pub fn good_pair(&self) -> [Cell; 2] {
        good_tiles(self.round().game).map(|tile| self.board().cell_of(tile).unwrap())
    }

    pub fn make_moves(&mut self, count: usize) {
        for _ in 0..count {
            self.join(self.good_pair());
            self.settle();
        }
    }

    pub fn win_by_hand(&mut self) {
        while self.screen() == Screen::Play {
            self.make_moves(1);
        }
    }

    pub fn win_by_hints(&mut self) {
        while self.screen() == Screen::Play {
            self.tap_hint();
        }
        self.settle();
    }

    /// Starts the game from the home screen, by pressing these buttons.
    pub fn playing(buttons: &str) -> Self {
        let mut rig = Self::first_launch();
        rig.settle();
        rig.press_all("pause home");
        rig.press_all(buttons);
        rig
    }
}

pub fn good_tiles(game: &Game) -> [TileId; 2] {
    game.clone().wait_for_hint().expect("a board in play has a move")
}
