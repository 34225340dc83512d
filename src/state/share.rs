//! What the player sends to a friend.

use lianliankan_career::race::{Race, Winner};
use lianliankan_career::{BoardSource, Stretch, Strip};
use lianliankan_coach::Position;
use lianliankan_rules::Outlook;
use lianliankan_save::link::{Link, MOST_CELLS};

use super::{GameEvent, GameState, Request, Screen};
use crate::platform::{self, Share};
use crate::text::{Phrase, Words, message, minutes};

impl GameState {
    /// The board's name, which holds its number, and its link. After a clean win that is a race.
    pub(super) fn share_board(
        &mut self,
        source: BoardSource,
        words: Words,
        today: i32,
    ) -> Option<GameEvent> {
        let (game, mode) = (words.say(Phrase::GameName), words.mode(source.mode()));
        let mut lines = vec![format!("{game} · {mode} · {}", words.source(source))];
        let progress = &self.career.progress;
        lines.extend(progress.strip(source).map(|it| in_emoji(it, progress.daily_streak(today))));
        lines.extend(self.race_report(source, words));
        let race = self.career.race_to_send(source);
        let time = race.as_ref().map(Race::time).map(minutes);
        lines.extend(time.map(|time| words.fill(message::RaceMessage { time: &time })));
        self.share(lines.join("\n"), race.map(Link::Race).or(Link::to(source))?)
    }

    /// Who won the race that has just ended, and the score between the two.
    fn race_report(&self, source: BoardSource, words: Words) -> Option<String> {
        let round = self.career.round().filter(|round| round.source == source)?;
        let friend = round.ghost.as_ref()?.from.as_ref();
        let name = friend.map_or(words.say(Phrase::Ghost), |friend| friend.as_str());
        let mut report = match round.race_result()?.winner {
            Winner::Player => words.fill(message::ReplyWon { name: &name }),
            Winner::Ghost => words.fill(message::ReplyLost { name: &name }),
            Winner::Tie => words.fill(message::ReplyTied { name: &name }),
        };
        let score = friend.map(|friend| self.career.progress.score_against(friend));
        match score.filter(|score| *score != [0, 0]) {
            _ if !round.is_first_try => report += " 🔁",
            Some([won, lost]) => report += &format!(" ({won}–{lost})"),
            None => {}
        }
        Some(report)
    }

    /// The coach's position, or a puzzle's start, or the board as it last stood while it was known
    /// to be clearable.
    pub fn position_to_share(&self) -> Option<Position> {
        if let Screen::Coach(_) = self.top_screen() {
            return Some(self.mistake()?.position.clone()).filter(fits_in_a_link);
        }
        let round = self.career.round()?;
        let mut game = round.game.clone();
        let is_clearable = game.outlook() == Some(Outlook::Clearable);
        let is_found = round.can_shuffle() && (is_clearable || game.rewind());
        let board = if is_found { game.board() } else { game.start() };
        Some(Position { board: board.clone(), shift: round.game.shift() }).filter(fits_in_a_link)
    }

    pub(super) fn share_position(&mut self, words: Words) -> Option<GameEvent> {
        let text = format!("{} · {}", words.say(Phrase::GameName), words.say(Phrase::CanYouSave));
        self.share(text, Link::Position(self.position_to_share()?))
    }

    pub(super) fn share_postcard(&mut self, chapter: usize) -> Option<GameEvent> {
        let stars = self.career.progress.chapter_stars(chapter);
        self.request(Request::SharePostcard { chapter: chapter as u32, stars })
    }

    fn share(&mut self, text: String, link: Link) -> Option<GameEvent> {
        let link = Some(format!("{}#{}", platform::address(), link.text()));
        self.request(Request::Share(Share { text, link }))
    }
}

fn fits_in_a_link(Position { board, .. }: &Position) -> bool {
    board.width() * board.height() <= MOST_CELLS
}

fn in_emoji(strip: Strip, streak: usize) -> String {
    let Strip { stretches, time, hints, dead_ends, is_first_try } = strip;
    let again = if is_first_try { "" } else { " 🔁" };
    let pace = String::from_iter(stretches.map(|stretch| match stretch {
        Stretch::Quick => '🟩',
        Stretch::Even => '🟨',
        Stretch::Slow => '🟥',
    }));
    format!("{pace}\n⏱️{} 💡{hints} 🔀{dead_ends} 🔥{streak}{again}", minutes(time))
}
