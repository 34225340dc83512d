//! A walk by touch through every screen, for the layout tests and the screenshots.

use lianliankan::table::{Intents, Table};
use lianliankan_career::{Career, Settings};

use super::{Rig, SECOND, VETERAN};

impl Rig {
    /// Puts another player's career on the table, as if the game had opened on it.
    pub fn seat(&mut self, mut career: Career, settings: Settings) {
        career.settings = settings;
        self.app.insert_resource(Table::new(career)).insert_resource(Intents::default());
        self.settle();
    }

    /// Calls `look` at each stop, with the screen at rest.
    pub fn tour(&mut self, settings: Settings, look: &mut dyn FnMut(&mut Self, &str)) {
        let mut stop = |rig: &mut Self, presses: &str, name: &str| {
            rig.press_all(presses);
            look(rig, name);
        };
        self.seat(Career::new(7), settings);
        stop(self, "", "first-launch");
        stop(self, "pause home classic", "classic-new");
        stop(self, "back statistics", "statistics-new");
        self.press_all("back continue");
        self.win_by_hints();
        stop(self, "", "result");

        self.seat(VETERAN.clone(), settings);
        self.make_moves(2);
        let [cell, _] = self.good_pair();
        self.tap_cell(cell.x, cell.y);
        self.settle();
        stop(self, "", "journey");
        stop(self, "pause", "pause");
        stop(self, "restart", "confirm");
        stop(self, "keep settings", "settings");
        stop(self, "credits", "credits");
        stop(self, "next", "crates");
        stop(self, "back back home", "home");
        stop(self, "map", "map");
        stop(self, "back statistics", "statistics");
        stop(self, "back daily", "daily");
        stop(self, "start", "daily-board");
        self.press_all("pause home classic start");
        self.make_moves(3);
        self.pass(2 * SECOND, SECOND);
        stop(self, "", "classic-board");
        stop(self, "pause home classic", "classic");
        self.press("continue");
        self.win_by_hints();
        stop(self, "", "classic-result");
        self.press_all("home free larger larger larger more-stones next-shift start");
        self.make_moves(1);
        stop(self, "", "free-board");
        stop(self, "pause home free", "free");
        stop(self, "keypad digit-1 digit-2 digit-0 digit-4 digit-7", "keypad");
    }
}
