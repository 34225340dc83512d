//! Joins what two games did to one career. Each side is compared with their `base`, the last
//! career that they had in common, which tells what was added from what was removed.

use serde::{Deserialize, Serialize};

use super::merge_rounds::merge_rounds;
use crate::settings::MoreSettings;
use crate::{Aid, Career, Mode, Preferences, Progress, Round, save};

/// A career with another game's progress added, for [`Career::absorb`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Merged {
    before: Career,
    after: Career,
}

impl Merged {
    /// The career to save, which is also the next base.
    pub fn career(&self) -> &Career {
        &self.after
    }
}

impl Career {
    /// This career with all that `theirs` has done since `base`, or `None` if that adds nothing.
    /// With no base, the two began apart.
    pub fn reconcile(&self, theirs: &Self, base: Option<&Self>) -> Option<Merged> {
        let before = self.to_keep();
        let after = before.merged(theirs, base);
        (after != before).then_some(Merged { before, after })
    }

    /// Takes in the result of [`reconcile`](Self::reconcile), once. Whatever was played since that
    /// call stays, and so does the current round.
    pub fn absorb(&mut self, merged: &Merged) {
        self.merge(&merged.after, Some(&merged.before));
    }

    /// Takes in all that `theirs` has done since `base`, unless it was taken in lately.
    pub fn merge_once(&mut self, theirs: &Self, base: Option<&Self>) {
        let checksum = save::checksum(&save::encode(theirs));
        if Some(theirs) != base && !self.taken_in.contains(checksum) {
            self.merge(theirs, base);
            self.taken_in.add(checksum);
        }
    }

    /// Keeps the [better of each record](Progress::best_of). If that opens levels, a Journey board
    /// with no move on it is dropped, so that play goes on from the furthest.
    pub fn import(&mut self, progress: &Progress) {
        let next = self.progress.next_level();
        self.progress = self.progress.best_of(progress);
        if self.progress.next_level() > next {
            self.give_up(|round| round.source().mode() == Mode::Journey && !round.is_begun());
        }
    }

    fn merge(&mut self, theirs: &Self, base: Option<&Self>) {
        let mut merged = self.to_keep().merged(theirs, base);
        (merged.set_record, merged.invitation) = (self.set_record, self.invitation.take());
        merged.ready = std::mem::take(&mut self.ready);
        if let Some(current) = self.rounds.pop() {
            merged.keep_on_screen(current);
        }
        *self = merged;
    }

    fn keep_on_screen(&mut self, mut current: Round) {
        let same = self.rounds.iter().position(|round| round.stands_as(&current));
        if let Some(index) = same.filter(|_| current.is_kept()) {
            current = self.rounds.remove(index);
        } else if current.is_kept() {
            // Unless it only made way for a game with moves, the other game has played this board.
            let is_other = |it: &Round| it.is_rival_of(&current) && !it.is_same_game(&current);
            if current.is_begun() || !self.rounds.iter().any(is_other) {
                current.take_aid(Aid::SeenBefore);
            }
            current.supersede();
        }
        self.rounds.push(current);
    }

    fn merged(&self, theirs: &Self, common: Option<&Self>) -> Self {
        let blank = Self::blank();
        let base = common.unwrap_or(&blank);
        let preferences = merge_preferences([self, theirs, base].map(Self::preferences));
        let (free_play, long_board) =
            changed([self, theirs, base].map(|it| (it.free_play, it.long_board)));
        let mut merged = Self {
            rounds: merge_rounds([self, theirs, base].map(|it| it.open_rounds().collect())),
            progress: self.progress.merged(&theirs.progress, common.map(Self::progress)),
            settings: preferences.into(),
            more_settings: MoreSettings::of(preferences),
            free_play,
            long_board,
            free_play_timed: changed([self, theirs, base].map(|it| it.free_play_timed)),
            pace: changed([self, theirs, base].map(|it| it.pace)),
            generator: changed([self, theirs, base].map(|it| it.generator)),
            boards_seen: self.boards_seen.clone(),
            best_races: self.best_races.clone(),
            last_run: self.last_run.max(theirs.last_run),
            taken_in: self.taken_in.clone(),
            set_record: false,
            invitation: None,
            ready: Vec::new(),
        };
        merged.boards_seen.merge(&theirs.boards_seen, &base.boards_seen);
        merged.best_races.merge(&theirs.best_races, &base.best_races);
        merged.taken_in.merge(&theirs.taken_in, &base.taken_in);
        merged.limit_days();
        merged
    }
}

/// The value of the side that changed it, or mine if both did.
fn changed<T: PartialEq>([mine, theirs, base]: [T; 3]) -> T {
    if mine == base { theirs } else { mine }
}

fn merge_preferences(sides: [Preferences; 3]) -> Preferences {
    Preferences {
        effects: changed(sides.map(|it| it.effects)),
        music: changed(sides.map(|it| it.music)),
        haptics: changed(sides.map(|it| it.haptics)),
        theme: changed(sides.map(|it| it.theme)),
        tiles: changed(sides.map(|it| it.tiles)),
        corner_index: changed(sides.map(|it| it.corner_index)),
        language: changed(sides.map(|it| it.language)),
        reduce_motion: changed(sides.map(|it| it.reduce_motion)),
        left_handed: changed(sides.map(|it| it.left_handed)),
        count_pairs: changed(sides.map(|it| it.count_pairs)),
        warn_when_lost: changed(sides.map(|it| it.warn_when_lost)),
        light_equal: changed(sides.map(|it| it.light_equal)),
    }
}
