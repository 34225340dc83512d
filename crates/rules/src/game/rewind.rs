//! Rewind, which goes by the marks that searches leave on past positions.
//!
//! Marks are saved with no proof, since a loss has no short one. A false mark can only send a
//! rewind to another move, where a search corrects it: no hint depends on one.

use serde::{Deserialize, Serialize};

use super::{Game, Outlook};
use crate::SearchRequest;

/// The marked positions, each by the number of steps that lead to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Marks {
    clearable: Vec<usize>,
    lost: Vec<usize>,
}

impl Marks {
    pub fn is_empty(&self) -> bool {
        self.clearable.is_empty() && self.lost.is_empty()
    }
}

impl Game {
    /// The [`moves_made`](Self::moves_made) of the last position known to be clearable before the
    /// latest dead end: this position if it is lost, or else the last that had to be shuffled.
    pub fn rewind_target(&self) -> Option<usize> {
        self.last_clearable().map(|at| self.moves_before(at).count())
    }

    /// Undoes moves back to the [`rewind_target`](Self::rewind_target), if there is one.
    pub fn rewind(&mut self) -> bool {
        self.last_clearable().inspect(|&target| self.made = target).is_some()
    }

    /// A search whose result may give a later [`rewind_target`](Self::rewind_target).
    ///
    /// Moves can outrun the search, and a game can be saved before a result comes. These searches
    /// work back from the dead end, and stop at the first position that is not found to be lost.
    pub fn rewind_search_needed(&self) -> Option<SearchRequest> {
        let at = (0..self.dead_end()).rev().find(|&at| !self.is_marked_lost(at))?;
        let open = !self.is_marked_clearable(at) && self.positions[at].result.is_none();
        open.then(|| self.request_at(at))
    }

    fn last_clearable(&self) -> Option<usize> {
        (0..self.dead_end()).rev().find(|&at| self.is_marked_clearable(at))
    }

    fn dead_end(&self) -> usize {
        let lost = self.is_marked_lost(self.made) || self.board().is_dead();
        let was_dead = |&at: &usize| self.positions[at].shuffled && !self.is_requested(at);
        if lost { self.made } else { (0..=self.made).rfind(was_dead).unwrap_or(0) }
    }

    fn is_marked_clearable(&self, at: usize) -> bool {
        self.positions[at].mark == Some(Outlook::Clearable) || self.kept_line(at).is_some()
    }

    pub(super) fn is_marked_lost(&self, at: usize) -> bool {
        let leg = &self.positions[self.leg_start(at)..=at];
        leg.iter().any(|position| position.mark == Some(Outlook::Lost))
    }

    /// Marks position `at`, and corrects the marks that disagree. Between two shuffles, all that
    /// comes before a clearable position is clearable, and all that follows a lost one is lost.
    pub(super) fn mark(&mut self, at: usize, outlook: Outlook) {
        let leg = self.leg_start(at);
        if outlook == Outlook::Clearable {
            self.positions[leg..at].iter_mut().for_each(|earlier| earlier.mark = Some(outlook));
        } else {
            let later = self.positions[at + 1..].iter_mut().take_while(|later| !later.shuffled);
            later.for_each(|later| later.mark = None);
        }
        self.positions[at].mark = Some(outlook);
    }

    /// Only the last clearable position of each run, since it implies the others.
    pub(super) fn marks(&self) -> Marks {
        let marked = |outlook| {
            (0..self.positions.len()).filter(move |&at| self.positions[at].mark == Some(outlook))
        };
        let is_implied = |at: usize| {
            let next = self.positions.get(at + 1);
            next.is_some_and(|next| !next.shuffled && next.mark == Some(Outlook::Clearable))
        };
        Marks {
            clearable: marked(Outlook::Clearable).filter(|&at| !is_implied(at)).collect(),
            lost: marked(Outlook::Lost).collect(),
        }
    }

    /// Drops the marks that are plainly false, as they are no reason to refuse a whole game.
    pub(super) fn restore_marks(&mut self, Marks { clearable, lost }: Marks) {
        for at in 0..self.positions.len() {
            let board = &self.positions[at].board;
            if clearable.contains(&at) && !board.is_dead() {
                self.mark(at, Outlook::Clearable);
            } else if lost.contains(&at) && !board.is_cleared() && self.kept_line(at).is_none() {
                self.mark(at, Outlook::Lost);
            }
        }
    }
}
