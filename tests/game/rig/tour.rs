//! A walk by touch through every screen, for the layout tests and the screenshots.

use lianliankan::internals::{GameState, IntentQueue, News};
use lianliankan_career::{Career, Settings, transfer};

use super::{RACE, Rig, SECOND, VETERAN};

impl Rig {
    /// Puts another player's career in the game, as if the game had opened on it.
    pub fn seat(&mut self, mut career: Career, settings: impl Into<Settings>) {
        career.set_preferences(settings.into());
        self.app.insert_resource(GameState::new(career)).insert_resource(IntentQueue::default());
        self.settle();
    }

    /// Calls `visit` at each stop, with the screen at rest.
    pub fn tour(
        &mut self,
        settings: impl Into<Settings>,
        visit: &mut dyn FnMut(&mut Self, &str),
    ) {
        let settings = settings.into();
        let mut stop = |rig: &mut Self, presses: &str, name: &str| {
            rig.press_all(presses);
            visit(rig, name);
        };
        self.seat(Career::new(7), settings);
        stop(self, "", "first-launch");
        stop(self, "pause home classic", "classic-new");
        stop(self, "back statistics", "statistics-new");
        self.press_all("back continue");
        self.win_by_hints();
        stop(self, "", "result");
        stop(self, "aside", "aside");

        self.seat(VETERAN.clone(), settings);
        self.make_moves(2);
        let [cell, _] = self.good_pair();
        self.tap_cell(cell.x, cell.y);
        self.settle();
        stop(self, "", "journey");
        stop(self, "pause", "pause");
        stop(self, "restart", "confirm");
        stop(self, "keep settings", "settings");
        stop(self, "languages", "languages");
        self.press("back");
        self.hear(News::Pasted(Some(String::new())));
        stop(self, "", "not-imported");
        self.press("close");
        self.hear(News::Pasted(Some(transfer::encode(Career::new(1).progress))));
        stop(self, "", "import");
        stop(self, "close credits", "credits");
        stop(self, "next", "crates");
        stop(self, "back back home", "home");
        stop(self, "help", "help-1");
        stop(self, "next", "help-2");
        stop(self, "next", "help-3");
        stop(self, "next", "help-4");
        stop(self, "back map", "map");
        stop(self, "back statistics", "statistics");
        stop(self, "clear", "clear-statistics");
        stop(self, "keep back daily", "daily");
        stop(self, "start", "daily-board");
        self.tap_hint();
        self.settle();
        stop(self, "pause", "pause-aided");
        self.hear(News::Copied(false));
        stop(self, "", "not-copied");
        self.hear(News::Link("board=1".into()));
        stop(self, "", "bad-link");
        self.hear(News::Link("daily=2000-01-01".into()));
        stop(self, "", "closed-day");
        stop(self, "home daily", "daily-aided");
        self.press_all("back classic start");
        self.make_moves(3);
        self.pass(2 * SECOND, SECOND);
        stop(self, "", "classic-board");
        stop(self, "pause home classic", "classic");
        self.press("continue");
        self.win_by_hand();
        stop(self, "", "classic-result");
        self.press_all("home free larger larger larger more-stones next-shift start");
        stop(self, "", "tight-notice");
        self.make_moves(1);
        stop(self, "", "free-board");
        stop(self, "pause home free", "free");
        stop(self, "keypad digit-1 digit-2 digit-0 digit-4 digit-7", "keypad");
        self.press_all("back back classic start confirm");
        self.pass(self.round().clock.left().unwrap() + SECOND, 2 * SECOND);
        self.settle();
        stop(self, "", "timeout");

        self.seat(VETERAN.clone(), settings);
        stop(self, "pause home free shapes", "shapes");
        stop(self, "next next shape-30 more-ice more-gates", "free-shaped");
        stop(self, "start show", "obstacles");
        self.hear(News::Link("race=LLKXRACE".into()));
        stop(self, "", "bad-race");
        self.hear(News::Link(format!("race={}", *RACE)));
        stop(self, "", "invitation");
        self.press("start");
        self.make_moves(4);
        self.pass(4 * SECOND, SECOND);
        stop(self, "", "race");
        self.win_by_hand();
        stop(self, "", "race-result");
        stop(self, "watch", "replay");
    }
}
