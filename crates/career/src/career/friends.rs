//! The score between two friends. Each board counts once: by the best clean win that the player had
//! when the race came, or else by their first in it.

use crate::race::{Race, Reply, Winner};
use crate::{BoardSource, Career, Nickname, Progress, Round};

impl Career {
    /// The player's best race on a board, with their name, and with how it fared against a friend.
    pub fn race_to_send(&self, source: BoardSource) -> Option<Race> {
        let just_run =
            self.round().filter(|it| it.source == source && it.is_first_try).and_then(answer_of);
        let remembered = self.progress.friends.iter().find_map(|(friend, races)| {
            Some(Reply { to: Some(friend.clone()), winner: *races.get(&source.race_number()?)? })
        });
        let mut race = self.progress.best_race(source)?.clone();
        (race.from, race.answer) = (self.nickname.clone(), just_run.or(remembered));
        Some(race)
    }

    /// Who won, as this player would tell it, if the race is a reply to one of theirs.
    pub fn answer_in(&self, race: &Race) -> Option<Winner> {
        let is_ours = |it: &&Reply| it.to == self.nickname && self.progress.has_seen(race.source());
        race.answer.as_ref().filter(is_ours).map(|answer| answer.winner.reversed())
    }

    /// Enters the result that a friend's race brings with it, if any.
    pub fn hear(&mut self, race: &Race) {
        let best = self.progress.best_race(race.source()).filter(|own| own.bytes() != race.bytes());
        let settled = best.map(|own| Winner::of(own.time(), race.time()));
        if let Some(winner) = self.answer_in(race).or(settled) {
            self.progress.enter_race(race, winner);
        }
    }
}

impl Progress {
    /// The races that the player has won against this friend, and lost.
    pub fn score_against(&self, friend: &Nickname) -> [usize; 2] {
        let results = || self.friends.get(friend).into_iter().flat_map(|races| races.values());
        [Winner::Player, Winner::Ghost].map(|winner| results().filter(|it| **it == winner).count())
    }

    pub(crate) fn count_race(&mut self, round: &Round) {
        if let Some((ghost, answer)) = round.ghost.as_ref().zip(answer_of(round)) {
            self.enter_race(ghost, answer.winner);
        }
    }

    /// Each board counts once.
    fn enter_race(&mut self, theirs: &Race, winner: Winner) {
        if let Some((friend, board)) = theirs.from.clone().zip(theirs.source().race_number()) {
            self.friends.entry(friend).or_default().entry(board).or_insert(winner);
        }
    }
}

fn answer_of(round: &Round) -> Option<Reply> {
    let result = round.race_result().filter(|_| round.is_clean() && round.is_won())?;
    Some(Reply { to: round.ghost.as_ref()?.from.clone(), winner: result.winner })
}
