//! Starting games, and giving them up.

use lianliankan_levels::FreeBoard;
use lianliankan_levels::journey::LAST_LEVEL;
use lianliankan_rules::{Dice, Game};

use crate::race::Race;
use crate::{BoardSource, Career, Dealt, Mode, NewGame, Pictures, Round, UnfitBoard};

impl Career {
    /// The board that this game would be played on, unless it is locked or there is none.
    pub fn source_of(&self, game: NewGame) -> Option<BoardSource> {
        let source = match game {
            NewGame::Level(number) => {
                self.progress.is_open(number).then_some(BoardSource::Level(number))?
            }
            NewGame::Day(day) => BoardSource::Day(day),
            NewGame::Numbered(number) => BoardSource::numbered(number)?,
            NewGame::Free => self.unseen_board()?,
            NewGame::Run => {
                BoardSource::Stage { run: self.seed, stage: 0, pace: self.choices.pace }
            }
            NewGame::NextStage => self.round()?.next_stage()?,
            NewGame::Race(source) => source.race_number().map(|_| source)?,
            NewGame::Puzzle(source) => (source.mode() == Mode::Puzzle).then_some(source)?,
        };
        source.exists().then_some(source)
    }

    /// The level to offer when the current one has been cleared.
    pub fn level_to_offer(&self) -> Option<usize> {
        let (round, next) = (self.round()?, self.progress.next_level());
        let BoardSource::Level(level @ ..LAST_LEVEL) = round.source else { return None };
        Some(if round.gains.opens_chapter { next } else { next.min(level + 1) })
    }

    /// The games whose moves would be lost. One on the very same board is taken up instead.
    pub fn discarded_by(&self, game: NewGame) -> Vec<&Round> {
        let source = self.source_of(game).filter(|it| self.rounds.on(*it).is_none());
        let mode = source.filter(|_| game != NewGame::NextStage).map(BoardSource::mode);
        let replaced = mode.into_iter().flat_map(|mode| self.rounds.replaced_by(mode));
        replaced.filter(|round| round.is_begun()).collect()
    }

    /// Begins a game on the board that [`source_of`](Self::source_of) named for it.
    pub fn start(&mut self, game: NewGame, dealt: Dealt) -> bool {
        let source = dealt.source;
        if self.source_of(game) != Some(source) {
            return false;
        }
        if self.rounds.resume(source) {
            return true;
        }
        let is_timed = match game {
            NewGame::Numbered(_) | NewGame::Free => self.choices.timed,
            _ => source.mode() == Mode::Classic,
        };
        let limit = dealt.limit.filter(|_| is_timed);
        self.seed = Dice::new(self.seed).seed();
        let mut round = Round::new(source, dealt.game(self.seed), limit);
        if let Some(last) = self.rounds.0.pop_if(|_| game == NewGame::NextStage) {
            round.carry_on_from(last);
            self.rounds.push(round);
        } else {
            round.is_first_try = !self.progress.has_seen(source);
            self.progress.see(source);
            self.replace_with(round);
        }
        true
    }

    /// [`start`](Self::start), with the dealing done on this thread.
    pub fn deal_and_start(&mut self, game: NewGame) -> bool {
        self.source_of(game).and_then(BoardSource::deal).is_some_and(|it| self.start(game, it))
    }

    /// Makes a board from outside the current round.
    pub fn start_custom(&mut self, game: Game) -> Result<(), UnfitBoard> {
        Pictures::of(game.start())?;
        self.replace_with(Round::new(BoardSource::Custom, game, None));
        Ok(())
    }

    /// Begins a new try at the current board, against the same ghost. A Classic run goes back to
    /// the start of its stage.
    pub fn restart(&mut self) -> bool {
        let Some(old) = self.rounds.0.pop() else { return false };
        let fresh = old.tried_again();
        self.give_up(&old);
        if fresh.is_begun() {
            self.progress.count_game(fresh.source.mode());
        }
        self.rounds.push(fresh);
        true
    }

    /// The ghost joins the current round, if that is on its board. The moves and the clock stand.
    pub fn race_against(&mut self, ghost: Race) {
        if let Some(round) = self.rounds.0.last_mut().filter(|it| it.source == ghost.source()) {
            round.ghost = Some(ghost);
        }
    }

    fn replace_with(&mut self, round: Round) {
        let replaced = self.rounds.replaced_by(round.source.mode());
        for source in Vec::from_iter(replaced.map(|old| old.source)) {
            self.rounds.take(source).inspect(|old| self.give_up(old));
        }
        self.rounds.push(round);
    }

    fn give_up(&mut self, round: &Round) {
        if round.is_open() && round.is_begun() {
            self.progress.record(round);
        }
    }

    fn unseen_board(&self) -> Option<BoardSource> {
        let first = (self.seed % u64::from(FreeBoard::SEEDS)) as u32;
        let numbered =
            |seed| BoardSource::numbered(FreeBoard { seed, ..self.choices.board }.number());
        let mut boards = (first..FreeBoard::SEEDS).chain(0..first).map_while(numbered);
        boards.find(|source| !self.progress.has_seen(*source))
    }
}
