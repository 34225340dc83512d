//! Takes in what the player did on another device.

use lianliankan_duel::{Match, Side};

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
    /// Keeps the better of each record, and of each game under way the one that has come further.
    /// Takes the settings. A second import adds nothing.
    pub fn import(&mut self, Export { progress, rounds, versus, settings, nickname }: Export) {
        self.nickname = nickname.or(self.nickname.take());
        let matches = [versus.filter(|it| it.winner().is_none()), self.open_match().cloned()];
        self.versus =
            matches.into_iter().flatten().max_by_key(match_headway).or(self.versus.take());
        let before = self.progress.clone();
        self.progress.add(&progress);
        (self.settings, self.choices) = settings.unwrap_or((self.settings, self.choices));
        let next = self.progress.next_level();
        // Or Continue would lead back to one, as if the import had failed.
        if next > before.next_level() {
            self.rounds.0.retain(|own| !matches!(own.source, BoardSource::Level(it) if it < next));
        }
        for round in rounds {
            let own = self.rounds.open().find(|own| is_same_game(own.source, round.source));
            let is_taken = match own {
                // It comes marked as seen, so without its game it would be a second try.
                _ if !round.is_begun() => {
                    own.is_none()
                        && progress.has_seen(round.source)
                        && !before.has_seen(round.source)
                }
                Some(own) => !own.is_begun() || round.headway() > own.headway(),
                // A first try that was finished here must not come back as one.
                None => !(round.is_first_try && before.has_seen(round.source)),
            };
            if is_taken {
                self.rounds.0.retain(|own| !is_same_game(own.source, round.source));
                self.rounds.push(round);
            }
        }
    }
}

fn is_same_game(one: BoardSource, other: BoardSource) -> bool {
    match (one, other) {
        (BoardSource::Stage { run, .. }, BoardSource::Stage { run: its, .. }) => run == its,
        _ => one == other,
    }
}

fn match_headway(game: &Match) -> impl Ord + use<> {
    (game.wins(Side::One) + game.wins(Side::Two), game.duel().played())
}
