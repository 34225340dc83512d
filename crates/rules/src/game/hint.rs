//! The hint. Answers arrive at unpredictable times, so they are only ever cached: the kept line,
//! which shapes later questions, changes only when a hint is taken or the board is shuffled.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::{Answer, Question, TileId, tile::Pair};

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
    /// What must be answered before there is an [`outlook`](Self::outlook) or a hint.
    ///
    /// ```
    /// # use lianliankan_rules::{Game, Shift, TileId};
    /// let mut game = Game::new("ABBA".parse()?, Shift::Left, 0)?;
    /// assert_eq!(game.hint(), None);
    /// let question = game.question().unwrap();
    /// game.learn(std::thread::spawn(move || question.answer()).join().unwrap());
    /// assert!(game.hint().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn question(&self) -> Option<Question> {
        self.outlook().is_none().then(|| self.question_at(self.made))
    }

    /// Caches an answer. One about a position that is not in this game's history is ignored.
    pub fn learn(&mut self, answer: Answer) {
        let Question { steps_made: at, ref board, shift, .. } = answer.question;
        let known = self.positions.get(at).is_some_and(|position| position.board == *board);
        if !known || shift != self.shift {
            return;
        }
        if answer.outlook != Outlook::Unknown {
            self.positions[at].proved_lost = answer.outlook == Outlook::Lost;
            self.mark(at, answer.outlook);
        }
        if answer.question == self.question_at(at) {
            self.positions[at].answer = Some(answer);
        }
    }

    /// What is known about the board as it stands, or `None` while a question is open.
    pub fn outlook(&self) -> Option<Outlook> {
        if self.board().is_cleared() || self.kept_line(self.made).is_some() {
            Some(Outlook::Clearable)
        } else if self.is_lost() {
            Some(Outlook::Lost)
        } else {
            let outlook = self.positions[self.made].answer.as_ref()?.outlook;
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
    /// `None` while a question is open, or if no move exists.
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
        self.keep_answer();
        self.kept_line(self.made)?.first().copied()
    }

    /// The same [`hint`](Self::hint), with any open question answered on this thread.
    pub fn wait_for_hint(&mut self) -> Option<[TileId; 2]> {
        if let Some(question) = self.question() {
            self.learn(question.answer());
        }
        self.hint()
    }

    /// Makes the moves since the last shuffle, followed by the answer's line, the kept line.
    fn keep_answer(&mut self) {
        let Some(answer) = self.positions[self.made].answer.take() else { return };
        let leg = self.leg_start(self.made);
        let line =
            self.steps[leg..self.made].iter().flatten().chain(&*answer.line).copied().collect();
        self.positions[leg].line = Some(line);
        // Those were repairs of the old line.
        self.positions[leg..].iter_mut().for_each(|position| position.answer = None);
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

    pub(super) fn question_at(&self, at: usize) -> Question {
        Question {
            steps_made: at,
            board: self.positions[at].board.clone(),
            shift: self.shift,
            guide: self.positions[self.leg_start(at)].line.clone(),
        }
    }
}
