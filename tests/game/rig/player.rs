//! What a player does, by touch.

use std::time::Duration;

use lianliankan::table::Screen;
use lianliankan_career::{Career, Round, Wish};
use lianliankan_levels::FreePlay;
use lianliankan_rules::{Cell, Game, TileId};

use super::{Rig, TODAY};

impl Rig {
    /// Taps a button by its name in the play trace, and waits for what follows.
    pub fn press(&mut self, name: &str) {
        let area = self.button(name);
        let area = area
            .unwrap_or_else(|| panic!("no {name} on {:?}: {:?}", self.screen(), self.buttons()));
        self.tap(area.center());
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
        good_tiles(self.round().game()).map(|tile| self.board().cell_of(tile).unwrap())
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

    /// A player some way into every mode, with level 29 in front of them.
    pub fn veteran() -> Career {
        let mut career = Career::new(7);
        let finish = |career: &mut Career, hints: usize, pace: u64| {
            for step in 0.. {
                let Some(round) = career.round().filter(|round| round.ending().is_none()) else {
                    break;
                };
                let [first, second] = good_tiles(round.game());
                match step < hints {
                    true => drop(career.hint()),
                    false => drop(career.play(first, second)),
                }
                career.elapse(Duration::from_millis(pace));
            }
        };
        for pace in [2_500, 3_400, 20_000] {
            career.begin(Wish::Run);
            while career.round().is_some_and(Round::is_open) {
                career.resume(Wish::Run.mode());
                finish(&mut career, 0, pace);
            }
        }
        for size in 0..FreePlay::SIZES.len() {
            career.begin(Wish::Numbered(FreePlay { size, seed: 1, ..FreePlay::default() }));
            finish(&mut career, 0, 2_900);
        }
        career.free_play = FreePlay::default();
        let days = [1, 2, 3, 5, 6].map(|ago| Wish::Day(TODAY - ago));
        for (index, wish) in days.into_iter().chain((1..29).map(Wish::Level)).enumerate() {
            career.begin(wish);
            finish(&mut career, [0, 0, 2, 0, 5, 0, 1][index % 7], 3_100);
        }
        career.begin(Wish::Level(29));
        career
    }
}

fn good_tiles(game: &Game) -> [TileId; 2] {
    let mut game = game.clone();
    if let Some(question) = game.question() {
        game.learn(question.answer());
    }
    game.hint().expect("a board in play has a move")
}
