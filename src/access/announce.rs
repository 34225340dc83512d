//! What is said unasked: what a move did, and what a new screen is.

use bevy::prelude::*;
use lianliankan_career::Round;
use lianliankan_rules::Objection;

use super::items::{Item, Sight, Spot};
use super::labels::{Names, words_of};
use crate::state::GameEvent;
use crate::text::{Phrase, minutes};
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
            let size = (sight.layout.grid.size() / sight.layout.pitch).round().as_uvec2();
            news.push(names.ui.words.fill(Phrase::SpokenBoard, &[&size.y, &size.x]));
            news.push(names.ui.words.fill(Phrase::SpokenTilesLeft, &[&board.tile_count()]));
        }
        (self.screen, self.lines) = (screen, lines);
        news
    }

    fn of_clock(&mut self, names: &Names, sight: &Sight) -> Option<String> {
        let clock = sight.state.playing()?.clock();
        let was_low = std::mem::replace(&mut self.time_was_low, clock.is_low());
        let left = clock.left().filter(|_| clock.is_low() && !was_low)?;
        Some(names.ui.words.fill(Phrase::SpokenTimeLeft, &[&minutes(left)]))
    }
}

fn of_move(event: &GameEvent, names: &Names, sight: &Sight) -> Vec<String> {
    let words = names.ui.words;
    let say = |phrase| Some(words.say(phrase).to_owned());
    let selected = || {
        let board = sight.board()?;
        let tile = board.tile_at(board.cell_of(sight.state.selected()?)?)?;
        Some(words.fill(Phrase::SpokenSelected, &[&names.face(tile.face)]))
    };
    let left = || Some(words.fill(Phrase::SpokenTilesLeft, &[&sight.board()?.tile_count()]));
    let round = sight.state.playing();
    let sentences = match event {
        GameEvent::Selected => vec![selected()],
        GameEvent::Released => vec![say(Phrase::SpokenReleased)],
        GameEvent::Refused { why: Objection::Blocked { .. }, .. } => {
            vec![say(Phrase::Blocked), selected()]
        }
        GameEvent::Refused { .. } => vec![say(Phrase::DifferentFaces), selected()],
        GameEvent::Cleared(it) => vec![
            Some(words.fill(Phrase::SpokenCleared, &[&names.face(it.played.tiles[0].face)])),
            it.played
                .thawed
                .first()
                .map(|_| words.fill(Phrase::SpokenThawed, &[&it.played.thawed.len()])),
            it.played.opened.first().and_then(|_| say(Phrase::SpokenOpened)),
            say(Phrase::SpokenSlid).filter(|_| it.played.shifted),
            left(),
        ],
        GameEvent::Frozen(_) => vec![say(Phrase::Frozen)],
        GameEvent::PairShown => {
            let place = |tile| Some(names.cell(sight.board()?.cell_of(tile)?, sight));
            round.and_then(Round::shown_pair).into_iter().flatten().map(place).collect()
        }
        GameEvent::Shuffled => vec![say(match round.and_then(|it| it.game().shuffled()) {
            Some(it) if it.melted => Phrase::Melted,
            Some(it) if it.requested => Phrase::SpokenShuffled,
            _ => Phrase::Shuffled,
        })],
        GameEvent::Retraced => vec![left()],
        _ => Vec::new(),
    };
    sentences.into_iter().flatten().collect()
}
