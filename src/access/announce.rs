//! What is said unasked: what a move did, and what a new screen is.

use bevy::prelude::*;
use lianliankan_career::Move;
use lianliankan_rules::Refusal;

use super::items::{Item, Sight, Spot};
use super::labels::{Names, words_of};
use crate::state::GameEvent;
use crate::text::{Phrase, message, minutes};
use crate::ui::Heading;

#[derive(Default)]
pub(super) struct Announcer {
    screen: &'static str,
    lines: Vec<String>,
    time_was_low: bool,
}

impl Announcer {
    pub(super) fn announce(
        &mut self,
        events: &[GameEvent],
        items: &[Item],
        names: &Names,
        sight: &Sight,
    ) -> Option<String> {
        let mut news: Vec<_> = events.iter().flat_map(|it| of_move(it, names, sight)).collect();
        news.extend(self.of_screen(events, items, names, sight));
        if events.iter().any(|it| matches!(it, GameEvent::Navigated)) {
            let blamed = sight.table().map(|table| table.blamed).unwrap_or_default();
            news.extend(blamed.iter().map(|cell| names.cell(*cell, sight)));
        }
        news.extend(self.of_clock(names, sight));
        let mut said = Vec::new();
        for mut sentence in news.into_iter().filter(|it| !it.is_empty()) {
            sentence
                .extend((!sentence.ends_with(['.', '!', '?', '。', '！', '？'])).then_some('.'));
            // A notice may repeat what its move said.
            if !said.contains(&sentence) {
                said.push(sentence);
            }
        }
        (!said.is_empty()).then(|| said.join(" "))
    }

    /// A page's name or all of a dialog, and from then on the text that a button has changed.
    fn of_screen(
        &mut self,
        events: &[GameEvent],
        items: &[Item],
        names: &Names,
        sight: &Sight,
    ) -> Vec<String> {
        let screen = sight.state.top_screen().name();
        let is_new =
            self.screen != screen || events.iter().any(|it| matches!(it, GameEvent::Dealt));
        let navigated = events.iter().any(|it| matches!(it, GameEvent::Navigated));
        let heading = |item: &Item| sight.part(item.widget).and_then(|part| part.heading.copied());
        let is_dialog = items.iter().any(|item| heading(item) == Some(Heading::Dialog));

        let (mut news, mut lines) = (Vec::new(), Vec::new());
        for item in items.iter().filter(|item| matches!(item.spot, Spot::Line(_))) {
            let line = words_of(item.widget, sight);
            let is_news = match is_new {
                true => is_dialog || item.is_notice || heading(item).is_some(),
                false => (navigated || item.is_notice) && !self.lines.contains(&line),
            };
            news.extend(is_news.then(|| line.clone()));
            lines.push(line);
        }
        if let Some(board) = sight.board().filter(|_| is_new) {
            let size = (sight.layout().grid.size() / sight.layout().pitch).round().as_uvec2();
            news.push(
                names.ui.words.fill(message::SpokenBoard { rows: &size.y, columns: &size.x }),
            );
            news.push(names.ui.words.fill(message::SpokenTilesLeft { count: &board.tile_count() }));
        }
        (self.screen, self.lines) = (screen, lines);
        news
    }

    fn of_clock(&mut self, names: &Names, sight: &Sight) -> Option<String> {
        let clock = sight.state.playing()?.clock;
        let was_low = std::mem::replace(&mut self.time_was_low, clock.is_low());
        let left = clock.left().filter(|_| clock.is_low() && !was_low)?;
        Some(names.ui.words.fill(message::SpokenTimeLeft { time: &minutes(left) }))
    }
}

fn of_move(event: &GameEvent, names: &Names, sight: &Sight) -> Vec<String> {
    let words = names.ui.words;
    let say = |phrase| Some(words.say(phrase).to_owned());
    let selected = || {
        let board = sight.board()?;
        let tile = board.tile_at(board.cell_of(sight.selected()?)?)?;
        Some(words.fill(message::SpokenSelected { face: &names.face(tile.face) }))
    };
    let left =
        || Some(words.fill(message::SpokenTilesLeft { count: &sight.board()?.tile_count() }));
    let is_own = event.side() == sight.state.keys_side();
    let sentences = match event {
        // Each of the other side's moves would drown the player's own.
        GameEvent::Cleared(side, _) if !is_own => vec![sight.state.in_match().and_then(|game| {
            let tiles = Some(game.duel().board(*side).tile_count())
                .filter(|it| it % 12 == 0 || *it == 4)?;
            let name = words.side(*side, game.setup().rival);
            Some(words.fill(message::SpokenStanding {
                name: &name,
                wins: &game.wins(*side),
                tiles: &tiles,
            }))
        })],
        _ if !is_own => Vec::new(),
        GameEvent::Selected(_) => vec![selected()],
        GameEvent::Released(_) => vec![say(Phrase::SpokenReleased)],
        GameEvent::Refused { why: Refusal::Blocked { .. }, .. } => {
            vec![say(Phrase::Blocked), selected()]
        }
        GameEvent::Refused { .. } => vec![say(Phrase::DifferentFaces), selected()],
        GameEvent::Cleared(_, Move { cleared, .. }) => vec![
            Some(words.fill(message::SpokenCleared { face: &names.face(cleared.tiles[0].face) })),
            cleared
                .thawed
                .first()
                .map(|_| words.fill(message::SpokenThawed { count: &cleared.thawed.len() })),
            cleared.opened.first().and_then(|_| say(Phrase::SpokenOpened)),
            say(Phrase::SpokenSlid).filter(|_| cleared.shifted),
            left(),
        ],
        GameEvent::Frozen(..) => vec![say(Phrase::Frozen)],
        GameEvent::PairShown => {
            let place = |tile| Some(names.cell(sight.board()?.cell_of(tile)?, sight));
            sight.table().and_then(|table| table.shown).into_iter().flatten().map(place).collect()
        }
        GameEvent::Shuffled(_) => {
            vec![say(match sight.state.playing().and_then(|it| it.game.shuffled()) {
                Some(it) if it.melted => Phrase::Melted,
                Some(it) if it.requested => Phrase::SpokenShuffled,
                _ => Phrase::Shuffled,
            })]
        }
        GameEvent::Retraced => vec![left()],
        GameEvent::HintReady(_) => vec![say(Phrase::SpokenHint)],
        GameEvent::IceComing(_) => vec![say(Phrase::SpokenIceComing)],
        GameEvent::Iced(_, cells) => {
            cells.iter().map(|cell| Some(names.cell(*cell, sight))).collect()
        }
        GameEvent::Melted(_, cells) => {
            vec![Some(words.fill(message::SpokenThawed { count: &cells.len() }))]
        }
        _ => Vec::new(),
    };
    sentences.into_iter().flatten().collect()
}
