//! A board's link: the part of an address after its `#`. Links are kept, so these forms are too.

use chrono::NaiveDate;
use lianliankan_career::race::{Race, RaceError};
use lianliankan_career::{BoardSource, NewGame, OPEN_DAYS};

use super::{Digits, GameEvent, GameState, Intent, Request, Screen};
use crate::platform;
use crate::text::{Phrase, Words, minutes};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadLink {
    Unknown,
    /// A Daily that is past, or yet to come.
    ClosedDay,
    Race(RaceError),
    NoClipboard,
}

/// Only a Free play board and a Daily have one.
pub(crate) fn link_to(source: BoardSource) -> Option<String> {
    match source {
        BoardSource::Free { board, .. } => Some(format!("board={}", board.number())),
        BoardSource::Day(day) | BoardSource::OtherDay(day) => {
            Some(format!("daily={}", NaiveDate::from_epoch_days(day)?))
        }
        _ => None,
    }
}

fn read_link(link: &str, today: i32) -> Result<NewGame, BadLink> {
    let game = match link.split_once('=') {
        Some(("board", number)) => numbered(number.chars()),
        Some(("daily", date)) => {
            date.parse().ok().map(|date: NaiveDate| NewGame::Day(date.to_epoch_days()))
        }
        _ => None,
    };
    match game.ok_or(BadLink::Unknown)? {
        NewGame::Day(day) if !(0..OPEN_DAYS).contains(&(today - day)) => Err(BadLink::ClosedDay),
        game => Ok(game),
    }
}

fn numbered(digits: impl Iterator<Item = char>) -> Option<NewGame> {
    Digits::read(digits)?.board().map(NewGame::Numbered)
}

/// A link somewhere in a message, or else the number that its digits make.
fn read_message(text: &str, today: i32) -> Result<NewGame, BadLink> {
    let is_in_link = |it: char| it.is_ascii_alphanumeric() || "=-".contains(it);
    let mut links = text.split('#').skip(1).filter_map(|it| it.split(|it| !is_in_link(it)).next());
    match links.find(|link| link.contains('=')) {
        Some(link) => read_link(link, today),
        None => numbered(text.chars().filter(char::is_ascii_digit))
            .ok_or(BadLink::Race(RaceError::NotFound)),
    }
}

impl GameState {
    /// A link comes from outside, so it leaves whatever screen is up. The game there is kept.
    pub(super) fn follow(&mut self, link: Option<String>, today: i32) -> Option<GameEvent> {
        let link = link?;
        self.screens.clear();
        self.selected = None;
        let found = match link.strip_prefix("race=").map(Race::find) {
            Some(Ok(race)) => Ok(self.career.invite(race, today)),
            Some(Err(RaceError::NotFound)) => Err(BadLink::Race(RaceError::Damaged)),
            Some(Err(why)) => Err(BadLink::Race(why)),
            None => read_link(&link, today),
        };
        self.open(found).or(Some(GameEvent::Navigated))
    }

    /// The clipboard may answer late, when the player has gone on to something else.
    pub(super) fn take_pasted(&mut self, text: Option<String>, today: i32) -> Option<GameEvent> {
        let found = match (self.top_screen(), text) {
            (Screen::Settings, text) => return self.show_import(text),
            (Screen::Free | Screen::Daily, None) => Err(BadLink::NoClipboard),
            (Screen::Free | Screen::Daily, Some(text)) => match Race::find(&text) {
                Ok(race) => Ok(self.career.invite(race, today)),
                Err(RaceError::NotFound) => read_message(&text, today),
                Err(why) => Err(BadLink::Race(why)),
            },
            _ => return None,
        };
        self.open(found)
    }

    fn open(&mut self, found: Result<NewGame, BadLink>) -> Option<GameEvent> {
        self.navigate(match found {
            Err(why) => Intent::Open(Screen::BadLink(why)),
            // Its clock must not start before the player is ready.
            Ok(race @ NewGame::Race(_)) => Intent::Open(Screen::Invitation(race)),
            Ok(game) => self.under_way(game).map_or(game.into(), Intent::ResumeBoard),
        })
    }

    fn under_way(&self, game: NewGame) -> Option<BoardSource> {
        let sources = match game {
            NewGame::Day(day) => vec![BoardSource::Day(day)],
            NewGame::Numbered(board) => {
                [false, true].map(|timed| BoardSource::Free { board, timed }).into()
            }
            _ => Vec::new(),
        };
        sources.into_iter().find(|source| self.career.open_board(*source).is_some())
    }

    /// The board's name, which holds its number, and its link if there is a site to open it on.
    /// After an unaided win that is a race.
    pub(super) fn share_board(&mut self, words: Words) -> Option<()> {
        let round = self.career.round()?;
        let source = round.source();
        let link = |link: &str| platform::site().map(|site| format!("{site}#{link}"));
        let (game, mode) = (words.say(Phrase::GameName), words.mode(source.mode()));
        let mut lines = vec![format!("{game} · {mode} · {}", words.source(source))];
        match round.race() {
            Some(race) => lines.extend([
                words.fill(Phrase::RaceMessage, &[&minutes(race.time())]),
                link(&format!("race={}", race.code())).unwrap_or_else(|| race.code()),
            ]),
            None => lines.extend(link(&link_to(source)?)),
        }
        self.requests.push(Request::Share(lines.join("\n")));
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use lianliankan_levels::FreeBoard;

    use super::*;

    /// 25 December 2026.
    const TODAY: i32 = 20_812;

    #[test]
    fn a_link_leads_back_to_its_board() {
        assert_eq!(link_to(BoardSource::Day(TODAY)).unwrap(), "daily=2026-12-25");
        assert_eq!(read_link("daily=2026-12-25", TODAY), Ok(NewGame::Day(TODAY)));
        let board = FreeBoard::default();
        let link = link_to(BoardSource::Free { board, timed: true }).unwrap();
        assert_eq!(link, format!("board={}", board.number()));
        assert_eq!(read_link(&link, TODAY), Ok(NewGame::Numbered(board)));
        assert_eq!(link_to(BoardSource::Level(1)), None);
    }

    #[test]
    fn only_the_days_that_the_calendar_offers_open() {
        assert_eq!(read_link("daily=2026-12-18", TODAY), Ok(NewGame::Day(TODAY - 7)));
        for date in ["2026-12-17", "2026-12-26", "0001-01-01", "+262000-01-01"] {
            assert_eq!(read_link(&format!("daily={date}"), TODAY), Err(BadLink::ClosedDay));
        }
    }

    #[test]
    fn a_message_is_searched_for_a_link_and_then_for_a_number() {
        let mut board = FreeBoard::default();
        board.ice = 1;
        let number = board.number();
        for text in [
            format!("#1 for you: <https://example.org/#board={number}>."),
            format!("\u{feff}No. {} {:03}\r\n", number / 1000, number % 1000),
        ] {
            assert_eq!(read_message(&text, TODAY), Ok(NewGame::Numbered(board)));
        }
        assert_eq!(read_message("See you at 8", TODAY), Err(BadLink::Race(RaceError::NotFound)));
    }

    #[test]
    fn anything_else_is_refused() {
        let number = FreeBoard::default().number();
        let near = [number ^ 1, number / 10].map(|it| format!("board={it}"));
        let long = [format!("board={number}0"), format!("board={}", "9".repeat(1 << 20))];
        let odd = ["", "board", "board=", "board=一二三", "daily=2026-02-30", "level=1", "<b>"];
        for link in near.iter().chain(&long).map(String::as_str).chain(odd) {
            assert_eq!(read_link(link, TODAY), Err(BadLink::Unknown));
        }
    }
}
