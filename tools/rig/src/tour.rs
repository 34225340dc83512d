//! A walk by touch through every screen, for the layout tests and the screenshots.

use lianliankan::platform::SystemEvent;
use lianliankan::state::{Intent, IntentQueue, Screen, Side, Step};
use lianliankan_career::{Career, Settings};
use lianliankan_save::export;

use super::{RACE, Rig, SECOND, VETERAN, after_chapters};

/// Presses these buttons, and shows the screen under this name.
type Stop<'a> = &'a mut dyn FnMut(&mut Rig, &str, &str);

impl Rig {
    /// Puts another player's career in the game, as if the game had opened on it.
    pub fn seat(&mut self, career: Career, settings: Settings) {
        self.push(Intent::Load(Box::new(Career { settings, ..career })));
    }

    pub fn push(&mut self, intent: Intent) {
        self.app.world_mut().resource_mut::<IntentQueue>().push(intent);
        self.settle();
    }

    /// Calls `visit` at each stop, with the screen at rest.
    pub fn tour(&mut self, settings: Settings, visit: &mut dyn FnMut(&mut Self, &str)) {
        let stop: Stop = &mut |rig, presses, name| {
            rig.press_all(presses);
            visit(rig, name);
        };
        let legs: [(Career, fn(&mut Self, Stop)); 7] = [
            (Career::new(7), Self::first_visit),
            (VETERAN.clone(), Self::menus),
            (VETERAN.clone(), Self::modes),
            (VETERAN.clone(), Self::links),
            (after_chapters(4), Self::coach),
            (VETERAN.clone(), Self::puzzles),
            (VETERAN.clone(), Self::duels),
        ];
        for (career, leg) in legs {
            self.seat(career, settings);
            leg(self, stop);
        }
    }

    fn first_visit(&mut self, stop: Stop) {
        stop(self, "", "first-launch");
        stop(self, "pause home", "home-new");
        stop(self, "classic", "classic-new");
        stop(self, "back statistics", "statistics-new");
        self.follow(&format!("race={}", *RACE));
        stop(self, "", "invitation-new");
        self.press_all("cancel continue");
        self.win_by_hints();
        stop(self, "", "result");
        stop(self, "aside", "aside");
        self.push(Intent::StepAside(None));
        stop(self, "", "elsewhere");
        self.press("play-here");
        while self.screen() == Screen::Elsewhere {
            self.settle();
        }
    }

    fn menus(&mut self, stop: Stop) {
        self.make_moves(2);
        let [cell, _] = self.good_pair();
        self.tap_cell(cell.x, cell.y);
        self.settle();
        stop(self, "", "journey");
        stop(self, "pause", "pause");
        stop(self, "restart", "confirm");
        stop(self, "keep settings", "settings");
        stop(self, "assist", "assists");
        stop(self, "back nickname", "nickname");
        stop(self, "close languages", "languages");
        stop(self, "back export", "export");
        self.press("close");
        self.hear(SystemEvent::Pasted(Some(String::new())));
        stop(self, "", "not-imported");
        self.press("close");
        self.hear(SystemEvent::Pasted(Some(export::encode(&after_chapters(3)))));
        stop(self, "", "import");
        stop(self, "cancel credits", "credits");
        stop(self, "next", "crates");
        stop(self, "privacy", "privacy");
        stop(self, "back back back home", "home");
        stop(self, "help", "help");
        stop(self, "back map", "map");
        stop(self, "previous", "map-cleared");
        stop(self, "album", "album");
        stop(self, "postcard-1", "postcard");
        stop(self, "back back back statistics", "statistics");
        stop(self, "counts", "counts");
        stop(self, "clear", "clear-statistics");
    }

    fn modes(&mut self, stop: Stop) {
        stop(self, "pause home daily", "daily");
        stop(self, "start", "daily-board");
        self.tap_hint();
        self.settle();
        stop(self, "pause", "pause-helped");
        self.press("share");
        self.hear(SystemEvent::Copied(false));
        stop(self, "", "not-copied");
        self.press("continue");
        self.win_by_hand();
        stop(self, "", "daily-result");
        stop(self, "home daily", "daily-done");
        self.press_all("back classic start");
        self.make_moves(6);
        stop(self, "", "classic-board");
        stop(self, "pause home classic", "classic");
        self.press("continue");
        self.pass(self.round().clock.left().unwrap() - 6 * SECOND, 2 * SECOND);
        self.settle();
        stop(self, "", "last-seconds");
        self.pass(8 * SECOND, 2 * SECOND);
        self.settle();
        stop(self, "", "timeout");
        stop(self, "home free", "free");
        stop(self, "hard start", "tight-notice");
        self.make_moves(1);
        stop(self, "", "free-board");
        stop(self, "pause home free options", "options");
        stop(self, "shapes", "shapes");
        stop(self, "next next shape-30 more-ice more-gates", "options-shaped");
        stop(self, "start confirm show", "obstacles");
        stop(
            self,
            "pause home free keypad digit-1 digit-0 digit-8 digit-7 digit-3 digit-7 digit-8 digit-2 digit-0",
            "keypad",
        );
    }

    fn links(&mut self, stop: Stop) {
        for (link, name) in [("board=1", "bad-link"), ("daily=2030-01-01", "future-day")] {
            self.follow(link);
            stop(self, "", name);
        }
        self.follow(&format!("race={}", *RACE));
        stop(self, "", "invitation");
        self.press("start");
        self.make_moves(4);
        self.pass(4 * SECOND, SECOND);
        stop(self, "", "race");
        self.win_by_hand();
        stop(self, "", "race-result");
        stop(self, "watch", "replay");
        self.press_all("result home free options timed back");
        self.follow("board=395200010");
        stop(self, "", "ready");
    }

    fn coach(&mut self, stop: Stop) {
        self.press_all("map level-49");
        self.play_to_dead_end();
        stop(self, "", "dead-end");
        stop(self, "why", "coach-mistake");
        while self.screen() != Screen::Coach(Step::Trapped) {
            stop(self, "why", "coach-why");
        }
        stop(self, "search show", "coach-search");
        stop(self, "close pause home map level-60", "confirm-level");
        self.press("confirm");
        self.win_by_hand();
        stop(self, "", "chapter");
    }

    fn puzzles(&mut self, stop: Stop) {
        stop(self, "pause home puzzles", "puzzles");
        stop(self, "start", "puzzle");
        self.play_to_dead_end();
        stop(self, "", "puzzle-lost");
        self.press("retry");
        self.win_by_hand();
        stop(self, "", "puzzle-solved");
    }

    fn duels(&mut self, stop: Stop) {
        stop(self, "pause home versus", "versus");
        stop(self, "start", "rival");
        stop(self, "pause", "duel-pause");
        stop(self, "home versus two-players", "versus-two");
        stop(self, "start confirm", "duel");
        self.win_duel(Side::One);
        stop(self, "", "duel-result");
        self.press("next");
        self.win_duel(Side::One);
        stop(self, "", "match-result");
        self.press_all("home versus rival start");
        self.play_to_dead_end();
        self.win_duel(Side::One);
        stop(self, "", "rival-result");
    }
}
