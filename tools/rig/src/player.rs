//! What a player does, by touch.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use lianliankan::state::Screen;
use lianliankan::ui::{ButtonAction, Scroller, Viewport};
use lianliankan_rules::{Cell, Dice, Game, TileId};

use super::{Rig, SECOND};
use lianliankan::platform::SystemEvent;
use lianliankan::state::{Intent, Request, Side};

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
        good_tiles(&self.round().game).map(|tile| self.board().cell_of(tile).unwrap())
    }

    pub fn make_moves(&mut self, count: usize) {
        for _ in 0..count {
            self.join(self.good_pair());
            self.settle();
        }
    }

    /// Clears this board. A Classic run then goes on to its next.
    pub fn win_by_hand(&mut self) {
        let source = self.round().source;
        while self.screen() == Screen::Play && self.round().source == source {
            self.make_moves(1);
        }
    }

    pub fn win_by_hints(&mut self) {
        while self.screen() == Screen::Play {
            self.tap_hint();
        }
        self.settle();
    }

    /// Plays the first random moves that meet a dead end, and waits for what follows.
    pub fn play_to_dead_end(&mut self) {
        let table = self.state().table(Side::One).unwrap();
        let try_seed = |seed| {
            let (mut board, mut dice, mut line) =
                (table.board.clone(), Dice::new(seed), Vec::new());
            while let Some(pair) = dice.pick(&board.legal_pairs()) {
                board.play(pair, table.shift).unwrap();
                line.push(pair);
            }
            board.is_dead().then_some(line)
        };
        for pair in (0..2000).find_map(try_seed).expect("the board has a dead end") {
            self.join(pair);
            self.settle();
        }
    }

    /// Queues the taps of any pair on one side of a duel.
    pub fn queue_pair(&mut self, side: Side) {
        let pair = self.state().table(side).unwrap().board.legal_pairs()[0];
        pair.into_iter().for_each(|cell| self.queue_tap(self.layout_of(side).centre(cell)));
    }

    pub fn win_duel(&mut self, side: Side) {
        while self.screen() == Screen::Duel {
            self.queue_pair(side);
            self.pass(SECOND, SECOND / 2);
        }
        self.settle();
    }

    /// What a tap on a button asks of the system.
    pub fn request(&mut self, button: &str) -> Request {
        self.reveal(button);
        let mut cursor = self.get::<Messages<Request>>().get_cursor_current();
        self.tap(self.button(button).expect(button).center());
        let requests: Vec<_> = cursor.read(self.get::<Messages<Request>>()).cloned().collect();
        self.settle();
        let [request] = &requests[..] else { panic!("{requests:?}") };
        request.clone()
    }

    /// The message that a button shares.
    pub fn shared_by(&mut self, button: &str) -> String {
        let Request::Share(share) = self.request(button) else { panic!("{button} shares no text") };
        share.to_string()
    }

    pub fn follow(&mut self, link: &str) {
        self.hear(SystemEvent::Link(link.into()));
    }

    pub fn name(&mut self, nickname: &str) {
        self.push(Intent::SetNickname(nickname.into()));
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
