//! Takes in what the player did on another device.

use lianliankan_duel::Match;

use crate::{BoardSource, Career, Choices, Nickname, Progress, Round, Settings};

/// What an export holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Export {
    pub progress: Progress,
    pub rounds: Vec<Round>,
    pub versus: Option<Match>,
    pub settings: Option<(Settings, Choices)>,
    pub nickname: Option<Nickname>,
}

impl From<Career> for Export {
    fn from(Career { settings, choices, nickname, rounds, versus, progress, .. }: Career) -> Self {
        Self { progress, rounds: rounds.0, versus, settings: Some((settings, choices)), nickname }
    }
}

impl Career {
    /// Keeps the better of each record, takes the settings, and adds the games under way on boards
    /// that have none here. A second import adds nothing.
    pub fn import(&mut self, Export { progress, rounds, versus, settings, nickname }: Export) {
        self.nickname = nickname.or(self.nickname.take());
        self.versus = self.open_match().cloned().or(versus);
        let before = self.progress.clone();
        self.progress.add(&progress);
        (self.settings, self.choices) = settings.unwrap_or((self.settings, self.choices));
        // Or Continue would lead back to it, as if the import had failed.
        if self.progress.next_level() > before.next_level() {
            self.rounds.take(BoardSource::Level(before.next_level()));
        }
        for round in rounds.into_iter().filter(Round::is_begun) {
            let is_new_here = match self.rounds.on(round.source) {
                Some(own) => !own.is_begun(),
                // A first try that was finished here must not come back as one.
                None => !(round.is_first_try && before.has_seen(round.source)),
            };
            if is_new_here {
                self.rounds.take(round.source);
                self.rounds.push(round);
            }
        }
    }
}
