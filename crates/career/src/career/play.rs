//! Each step of play. A game is counted, and its result recorded, the moment that it happens.

use std::time::Duration;

use lianliankan_rules::{Arrangement, Board, Game, Refusal, SearchResult, TileId};

use crate::{BoardSource, Career, Gains, Help, Move, Round};

impl Career {
    /// Notes that the player can see the current board, with any assists that are on. Says whether
    /// that is news.
    pub fn show_board(&mut self) -> bool {
        let is_assisted = self.settings.assists.any();
        self.in_play().is_some_and(|round| is_assisted && round.helps.insert(Help::Assist))
    }

    pub fn play(&mut self, first: TileId, second: TileId) -> Result<Move, Refusal> {
        self.advance(|round| round.play(first, second)).unwrap_or(Err(Refusal::Gone))
    }

    /// Clears the hint's pair. Does nothing while the game needs a search.
    pub fn play_hint(&mut self) -> Option<Move> {
        self.advance(Round::play_hint)?
    }

    /// Names the hint's pair. It counts as a hint, and clearing that pair as no second one.
    pub fn show_hint(&mut self) -> Option<[TileId; 2]> {
        self.advance(Round::show_hint)?
    }

    /// Takes what [`Game::arrange`] gave for the board as it stands.
    pub fn shuffle(&mut self, arrangement: Arrangement) -> bool {
        self.advance(|round| round.shuffle(arrangement)) == Some(true)
    }

    /// Takes [`Game::undo`], [`Game::redo`] or [`Game::rewind`], and says whether it did anything.
    pub fn retrace(&mut self, step: fn(&mut Game) -> bool) -> bool {
        let rated = self.round().filter(|round| round.is_rated()).map(|round| round.source);
        let is_done = self.advance(|round| round.retrace(step)) == Some(true);
        // Or each mistake that is noticed in time would cost nothing.
        if let (Some(BoardSource::Puzzle(number)), true) = (rated, is_done) {
            let loss = self.progress.puzzles.rate(number, false);
            self.in_play().into_iter().for_each(|round| round.gains.rating = Some(loss));
        }
        is_done
    }

    /// For help that makes no move.
    pub fn take(&mut self, help: Help) {
        self.advance(|round| round.take(help));
    }

    /// A position can be tried out with no clock, which helps any game that stands at it.
    pub fn rehearse(&mut self, board: &Board) {
        let is_at = |round: &&mut Round| round.game.board().one_line() == board.one_line();
        self.rounds.0.iter_mut().filter(is_at).for_each(|it| _ = it.helps.insert(Help::Assist));
    }

    pub fn elapse(&mut self, time: Duration) {
        self.advance(|round| round.clock.elapse(time));
    }

    pub fn learn(&mut self, result: SearchResult) {
        if let Some(round) = self.rounds.0.last_mut() {
            round.game.learn(result);
        }
    }

    fn in_play(&mut self) -> Option<&mut Round> {
        self.rounds.0.last_mut().filter(|round| round.ending().is_none())
    }

    fn advance<T>(&mut self, step: impl FnOnce(&mut Round) -> T) -> Option<T> {
        self.show_board();
        let round = self.rounds.0.last_mut().filter(|round| round.ending().is_none())?;
        let (was_begun, tiles) = (round.is_begun(), round.game.board().tile_count());
        let outcome = step(round);
        if round.game.board().tile_count() < tiles {
            self.progress.note_lesson(round);
        }
        if !was_begun && (round.is_begun() || !round.is_open()) {
            self.progress.count_game(round.source.mode());
        }
        if !round.is_open() {
            let gains = self.progress.record(round);
            round.gains = Gains { rating: gains.rating.or(round.gains.rating), ..gains };
        }
        Some(outcome)
    }
}
