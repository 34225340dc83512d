//! Following links.

use lianliankan_career::race::Race;
use lianliankan_career::{BoardSource, NewGame, fingerprint};
use lianliankan_coach::Position;
use lianliankan_levels::Topic;
use lianliankan_save::CodeError;
use lianliankan_save::export;
use lianliankan_save::link::Link;

use super::launch::is_against_time;
use super::{GameEvent, GameState, Intent, Screen};

/// Why a link or a paste leads to no board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadLink {
    Text(CodeError),
    /// A Daily that is not yet anyone's today.
    FutureDay,
    /// A race whose moves do not clear its board.
    Illegal,
    /// A position that is lost, or that the solver cannot decide.
    Unproved,
    NoClipboard,
}

impl GameState {
    /// A link comes from outside, so it leaves whatever screen is up. The game there is kept.
    pub(super) fn follow(&mut self, text: &str, today: i32) -> Option<GameEvent> {
        self.go_home();
        self.open_link(text, today).or(Some(GameEvent::Navigated))
    }

    /// The clipboard may answer late, when the player has gone on to something else.
    pub(super) fn take_pasted(&mut self, text: Option<String>, today: i32) -> Option<GameEvent> {
        match (self.top_screen(), text) {
            (Screen::Settings | Screen::NotImported(_), text) => self.show_import(text),
            (Screen::Nickname, text) => self.then(Intent::Write(text?)),
            (Screen::Free | Screen::Daily { .. } | Screen::Puzzles, text) => match text {
                Some(text) => self.open_link(&text, today),
                None => self.open(Screen::BadLink(BadLink::NoClipboard)),
            },
            _ => None,
        }
    }

    fn open_link(&mut self, text: &str, today: i32) -> Option<GameEvent> {
        self.practised = [false; 2];
        self.next = Some(match Link::find(text) {
            // Some of an export's digits may happen to spell a board's number.
            _ if let Ok(found) = export::decode(text) => {
                self.found = found;
                Intent::Open(Screen::Import)
            }
            Err(why) => Intent::Open(Screen::BadLink(BadLink::Text(why))),
            Ok(Link::Race(race)) => Intent::Invite(race),
            Ok(Link::Position(position)) => Intent::Pose(Box::new(position)),
            Ok(Link::Puzzle(number)) => NewGame::Puzzle(BoardSource::Puzzle(number)).into(),
            // A friend further east is already at tomorrow's.
            Ok(Link::Day(day)) if day > today + 1 => {
                Intent::Open(Screen::BadLink(BadLink::FutureDay))
            }
            Ok(Link::Day(day)) => self.when_ready(NewGame::Day(day), false),
            Ok(Link::Board(it)) => {
                self.when_ready(NewGame::Numbered(it), self.career.choices.timed)
            }
        });
        None
    }

    /// No clock counts down before the player has said Start.
    fn when_ready(&self, game: NewGame, would_be_timed: bool) -> Intent {
        let under_way = self.career.source_of(game).and_then(|it| self.career.rounds.on(it));
        match under_way.map_or(would_be_timed, is_against_time) {
            true => Intent::Open(Screen::Invitation(game)),
            false => game.into(),
        }
    }

    pub(super) fn invite(&mut self, race: Race) -> Option<GameEvent> {
        if !self.deals.is_legal(&race) {
            return self.open(Screen::BadLink(BadLink::Illegal));
        }
        let game = NewGame::Race(race.source());
        self.career.hear(&race);
        self.invitation = Some(race);
        self.open(Screen::Invitation(game))
    }

    pub(crate) fn invitation(&self) -> Option<&Race> {
        self.invitation.as_ref()
    }

    pub(super) fn pose(&mut self, Position { board, shift }: &Position) -> Option<GameEvent> {
        let source = BoardSource::Position(fingerprint(board, *shift));
        if self.career.rounds.on(source).is_none() {
            self.career.rehearse(board);
        }
        self.open(match self.deals.of(source) {
            Some(_) => Screen::Invitation(NewGame::Puzzle(source)),
            None => Screen::BadLink(BadLink::Unproved),
        })
    }

    /// `None` for someone who knows the rule.
    pub(crate) fn practice(&self) -> Option<[bool; 2]> {
        (!self.career.progress.learnt.contains(&Topic::Join)).then_some(self.practised)
    }

    pub(super) fn practise(&mut self, tile: usize) -> Option<GameEvent> {
        *self.practised.get_mut(tile)? = true;
        self.waited = Default::default();
        Some(GameEvent::Navigated)
    }
}
