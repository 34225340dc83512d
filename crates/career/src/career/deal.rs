//! Starting, resuming and giving up rounds.

use lianliankan_levels::{FreeBoard, classic};
use lianliankan_rules::Game;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::{Aid, BoardSource, Career, Mode, NewGame, Pictures, Round, UnfitBoard};

impl Career {
    /// Whether a game of this mode has moves that a new one could throw away.
    pub fn would_discard(&self, mode: Mode) -> bool {
        self.open_rounds().any(|round| round.source().mode() == mode && round.is_begun())
    }

    /// Whether beginning this game would throw moves away. A Daily replaces only its own day's.
    pub fn would_discard_for(&self, game: NewGame) -> bool {
        self.discarded_by(game).next().is_some()
    }

    /// The games whose moves would be lost. After a merge, a mode can have several.
    pub fn discarded_by(&self, game: NewGame) -> impl Iterator<Item = &Round> {
        self.open_rounds().filter(move |round| {
            round.is_begun()
                && match game {
                    NewGame::Day(day) => round.source() == BoardSource::Day(day),
                    NewGame::Race(source) | NewGame::RaceBest(source) => {
                        round.source().is_rival_of(source) && self.open_board(source).is_none()
                    }
                    _ => round.source().mode() == game.mode(),
                }
        })
    }

    /// The game in progress on this board.
    pub fn open_board(&self, source: BoardSource) -> Option<&Round> {
        self.open_rounds().rfind(|round| round.source() == source)
    }

    /// Makes that game the current round.
    pub fn resume_board(&mut self, source: BoardSource) -> bool {
        self.resume_where(|other| other == source)
    }

    /// Deals a new current round in place of its mode's or its day's. Refuses a locked level.
    pub fn start(&mut self, game: NewGame) -> bool {
        let started = match game {
            NewGame::Race(source) => self.start_race(source),
            NewGame::RaceBest(source) => self.start_best_race(source),
            _ => self.new_round(game).map(|round| self.seat(round, Round::is_rival_of)),
        };
        started.inspect(|()| self.invitation = None).is_some()
    }

    /// Makes a board from outside the current round.
    pub fn begin_custom(&mut self, game: Game) -> Result<(), UnfitBoard> {
        Pictures::of(game.start())?;
        self.seat(Round::new(BoardSource::Custom, game, None), Round::is_rival_of);
        Ok(())
    }

    /// Makes a mode's game in progress the current round.
    pub fn resume(&mut self, mode: Mode) -> bool {
        self.resume_where(|source| source.mode() == mode)
    }

    pub(super) fn resume_where(&mut self, wanted: impl Fn(BoardSource) -> bool) -> bool {
        let index = self.rounds.iter().rposition(|round| round.is_kept() && wanted(round.source()));
        let Some(round) = index.map(|index| self.rounds.remove(index)) else { return false };
        let next = round.awaits_next_stage().then(|| round.next_stage(self.draw()));
        self.rounds.retain(|round| !round.is_superseded());
        self.rounds.push(next.flatten().unwrap_or(round));
        true
    }

    /// Starts the current board afresh, with its stars restored and no history to redo.
    /// It has been seen, so it sets no record.
    pub fn restart(&mut self) -> bool {
        let Some(old) = self.round().filter(|round| round.can_retrace()) else { return false };
        let ghost = old.ghost().cloned();
        let fresh = match old.source() {
            BoardSource::Custom => self.custom_again(),
            source => self.fresh_round(source),
        };
        let Some(mut fresh) = fresh else { return false };
        fresh.take_aid(Aid::Restart);
        fresh.set_ghost(ghost);
        self.seat(fresh, Round::is_same_game);
        true
    }

    /// Deals the board that has just timed out again, as a new game that sets no record. A Classic
    /// run goes back to the start of its stage.
    pub fn retry(&mut self) -> bool {
        let Some(old) = self.round().filter(|round| round.can_retry()).cloned() else {
            return false;
        };
        let Some(fresh) = old.retried(self.draw()) else { return false };
        if fresh.is_begun() {
            self.progress.count_game(fresh.source());
        }
        self.seat(fresh, Round::is_same_game);
        true
    }

    fn new_round(&mut self, game: NewGame) -> Option<Round> {
        let timed = self.free_play_timed;
        let source = match game {
            NewGame::Level(number) if self.progress.is_open(number) => BoardSource::Level(number),
            NewGame::Run => BoardSource::Stage { run: self.next_run(), stage: 0, pace: self.pace },
            NewGame::Day(day) => BoardSource::Day(day),
            NewGame::Free => BoardSource::Free { board: self.unseen_board()?, timed },
            NewGame::Numbered(board) => BoardSource::Free { board, timed },
            NewGame::Custom => return self.custom_again(),
            NewGame::Level(_) | NewGame::Race(_) | NewGame::RaceBest(_) => return None,
        };
        self.deal(source)
    }

    pub(super) fn deal(&mut self, mut source: BoardSource) -> Option<Round> {
        if let BoardSource::Free { board, .. } = &mut source {
            self.set_free_board(*board).then_some(())?;
            // The choices keep a size that a shape hides. The board must equal its link's.
            *board = FreeBoard::from_number(board.number())?;
        }
        let mut round = self.fresh_round(source)?;
        if self.has_seen(source) {
            round.take_aid(Aid::SeenBefore);
        }
        self.see(source);
        Some(round)
    }

    /// Takes the vetted runs in turn, from a random first one, so that none comes again soon.
    fn next_run(&mut self) -> u64 {
        let next = self.last_run.and_then(|last| last.checked_add(1));
        let place = next.unwrap_or_else(|| u32::from(self.draw() as u16));
        self.last_run = Some(place);
        classic::vetted_run(place)
    }

    fn custom_again(&mut self) -> Option<Round> {
        let seed = self.draw();
        let old = self.rounds.iter().rfind(|round| round.source() == BoardSource::Custom)?.game();
        let game = Game::new(old.start().clone(), old.shift(), seed).ok()?;
        Some(Round::new(BoardSource::Custom, game, None))
    }

    /// Makes `round` the current one, in place of those that it `replaces`.
    pub(super) fn seat(&mut self, round: Round, replaces: fn(&Round, &Round) -> bool) {
        // A finished board from the command line stays, since nothing else could deal it again.
        let is_spent = |old: &Round| !old.is_kept() && old.source() != BoardSource::Custom;
        self.give_up(|old| replaces(&round, old) || old.is_superseded() || is_spent(old));
        self.rounds.push(round);
        self.limit_days();
    }

    /// Removes rounds, and books those with moves as lost. Says whether there were any.
    pub(super) fn give_up(&mut self, unwanted: impl Fn(&Round) -> bool) -> bool {
        let removed: Vec<_> = self.rounds.extract_if(.., |round| unwanted(round)).collect();
        for round in removed.iter().filter(|round| round.is_kept() && round.is_begun()) {
            self.progress.book(round);
        }
        !removed.is_empty()
    }

    pub(super) fn draw(&mut self) -> u64 {
        let mut generator = Pcg64Mcg::seed_from_u64(self.generator);
        self.generator = generator.random();
        generator.random()
    }
}
