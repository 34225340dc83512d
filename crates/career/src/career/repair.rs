//! Makes a career from a save keep the rules, at the least cost.

use lianliankan_levels::FreePlay;
use serde_json::Value;

use crate::race::Bests;
use crate::recent::Recent;
use crate::save::salvage::{self, Faults};
use crate::settings::MoreSettings;
use crate::{BoardSource, Career, Round};

/// More than play and merging ever keep.
const MOST_ROUNDS: usize = 32;

impl Career {
    /// Reads every part of a save's JSON that can be read, and drops those that break the rules.
    pub(crate) fn salvage(mut json: Value, faults: &mut Faults) -> Self {
        let mut take = |key: &str| json.get_mut(key).map(Value::take).unwrap_or_default();
        let (rounds, progress, settings) = (take("rounds"), take("progress"), take("settings"));
        // A save with no newer settings keeps the theme that it had, unlike a new player.
        let mut career = Self { more_settings: MoreSettings::default(), ..Self::blank() };
        let rest = json.as_object_mut().into_iter().flatten().filter(|(_, value)| !value.is_null());
        let rest = Value::Object(rest.map(|(key, value)| (key.clone(), value.take())).collect());
        career = salvage::fields(career, rest, faults);
        career.settings = salvage::fields(career.settings, settings, faults);
        career.progress.salvage(progress, faults);

        faults.check(
            !career.boards_seen.trim() & !career.taken_in.trim() & !career.best_races.trim(),
        );
        if !faults.check(career.free_play.is_valid()) {
            career.free_play = FreePlay::default();
        }
        career.long_board = career.long_board.filter(|board| faults.check(board.is_valid()));
        let mut rounds: Vec<Value> = faults.read(rounds).unwrap_or_default();
        faults.check(rounds.len() <= MOST_ROUNDS);
        for round in rounds.drain(rounds.len().saturating_sub(MOST_ROUNDS)..) {
            let round = faults.read(round).filter(|round| faults.check(career.can_hold(round)));
            career.rounds.extend(round);
        }
        career
    }

    /// Takes back the stars, records and boards seen that an earlier save of this career still has.
    pub fn restore_wins(&mut self, earlier: &Self) {
        self.progress = self.progress.merged(&earlier.progress, Some(&earlier.progress));
        self.boards_seen.merge(&earlier.boards_seen, &Recent::default());
        self.best_races.merge(&earlier.best_races, &Bests::default());
    }

    fn can_hold(&self, round: &Round) -> bool {
        let was_dealt = match round.source() {
            BoardSource::Level(number) => self.progress.is_open(number),
            BoardSource::Day(day) => self.progress.has_seen_day(day),
            _ => true,
        };
        was_dealt && round.is_sound() && !self.rounds.iter().any(|other| other.is_same_game(round))
    }
}
