//! The hint. Search results arrive at unpredictable times, so they are only ever cached: the kept line,
//! which shapes later searches, changes only when a hint is taken or the board is shuffled.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::{SearchRequest, SearchResult, TileId, tile::Pair};

/// Whether the board can be cleared with no shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outlook {
    /// It can, and the hint knows how.
    Clearable,
    /// It cannot.
    Lost,
    /// The search ran out of budget.
    Unknown,
}

impl Game {
    /// The search that must be run before there is an [`outlook`](Self::outlook) or a hint.
    ///
    /// ```
    /// # use lianliankan_rules::{Game, Shift, TileId};
    /// let mut game = Game::new("ABBA".parse()?, Shift::Left, 0)?;
    /// assert_eq!(game.hint(), None);
    /// let request = game.search_needed().unwrap();
    /// game.learn(std::thread::spawn(move || request.run()).join().unwrap());
    /// assert!(game.hint().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn search_needed(&self) -> Option<SearchRequest> {
        self.outlook().is_none().then(|| self.request_at(self.made))
    }

    /// Caches a result. One about a position that is not in this game's history is ignored.
    pub fn learn(&mut self, result: SearchResult) {
        let SearchRequest { steps_made: at, ref board, shift, .. } = result.request;
        let known = self.positions.get(at).is_some_and(|position| position.board == *board);
        if !known || shift != self.shift {
            return;
        }
        if result.outlook != Outlook::Unknown {
            self.positions[at].proved_lost = result.outlook == Outlook::Lost;
            self.mark(at, result.outlook);
        }
        if result.request == self.request_at(at) {
            self.positions[at].result = Some(result);
        }
    }

    /// What is known about the board as it stands, or `None` while a search is needed.
    pub fn outlook(&self) -> Option<Outlook> {
        if self.board().is_cleared() || self.kept_line(self.made).is_some() {
            Some(Outlook::Clearable)
        } else if self.is_lost() {
            Some(Outlook::Lost)
        } else {
            let outlook = self.positions[self.made].result.as_ref()?.outlook;
            // Before the game was saved, a search from an earlier move may have got further.
            let settled = outlook == Outlook::Unknown && self.is_marked_lost(self.made);
            Some(if settled { Outlook::Lost } else { outlook })
        }
    }

    /// A pair to [`play`](Self::play), from a winning line if one is known.
    ///
    /// It only names the pair, so it can be shown. It names the same one until the board changes,
    /// and playing that, either way round, stays on the line.
    ///
    /// `None` while a search is needed, or if no move exists.
    pub fn hint(&mut self) -> Option<[TileId; 2]> {
        if let Some(line) = self.kept_line(self.made) {
            return line.first().copied();
        }
        if self.outlook()? != Outlook::Clearable {
            // The same for lost and unknown, since which of them is known depends on timing.
            let board = self.board();
            let [a, b] = board.legal_pairs().into_iter().min_by_key(|[a, b]| a.distance(*b))?;
            return Some([board.tile_at(a)?.id, board.tile_at(b)?.id]);
        }
        self.keep_result();
        self.kept_line(self.made)?.first().copied()
    }

    /// The same [`hint`](Self::hint), with any needed search run on this thread.
    pub fn wait_for_hint(&mut self) -> Option<[TileId; 2]> {
        if let Some(request) = self.search_needed() {
            self.learn(request.run());
        }
        self.hint()
    }

    /// Makes the moves since the last shuffle, followed by the result's line, the kept line.
    fn keep_result(&mut self) {
        let Some(result) = self.positions[self.made].result.take() else { return };
        let leg = self.leg_start(self.made);
        let line =
            self.steps[leg..self.made].iter().flatten().chain(&*result.line).copied().collect();
        self.positions[leg].line = Some(line);
        // Those were repairs of the old line.
        self.positions[leg..].iter_mut().for_each(|position| position.result = None);
    }

    /// The rest of the kept line, if the moves up to position `at` have followed it.
    pub(super) fn kept_line(&self, at: usize) -> Option<&[Pair]> {
        let leg = self.leg_start(at);
        let (followed, rest) = self.positions[leg].line.as_ref()?.split_at(at - leg);
        let same =
            |(&[a, b], &made): (&Pair, &Option<Pair>)| made == Some([a, b]) || made == Some([b, a]);
        followed.iter().zip(&self.steps[leg..at]).all(same).then_some(rest)
    }

    /// No move saves a lost board, so one proof holds until the next shuffle.
    fn is_lost(&self) -> bool {
        let leg = &self.positions[self.leg_start(self.made)..=self.made];
        leg.iter().any(|position| position.proved_lost) || self.board().is_dead()
    }

    pub(super) fn request_at(&self, at: usize) -> SearchRequest {
        SearchRequest {
            steps_made: at,
            board: self.positions[at].board.clone(),
            shift: self.shift,
            guide: self.positions[self.leg_start(at)].line.clone(),
        }
    }
}
