//! The frames and pieces that several screens share.

use std::fmt::Display;

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::{Aid, BoardSource, NewGame};

use super::View;
use crate::state::{Intent, Screen};
use crate::text::Phrase;
use crate::ui::{Appear, Tone, Widget, column, row, size};

const LAYER: i32 = 1;

impl View<'_> {
    /// A column as wide as a phone, in the middle of the window.
    pub(super) fn sheet(&self, content: Widget) -> Widget {
        let content = content.wide().grow().pad(14.0, 8.0).appear(Appear::rise());
        self.ui.safe_root(LAYER).with(content.style(|node| node.max_width = px(420)))
    }

    /// A whole screen, with a way back and a title.
    pub(super) fn page(&self, title: &str, corner: Option<Widget>, body: Widget) -> Widget {
        let ui = self.ui;
        let side = || row(0.0).size(72.0, 48.0);
        let back = ui.icon_button("back", Icon::Back, Some(Intent::Back));
        let header = row(0.0)
            .wide()
            .spread()
            .with(side().flush_left().with(back))
            .with(ui.text(title, size::LARGE, ui.palette.ink))
            .with(side().style(|node| node.justify_content = JustifyContent::End).with_all(corner));
        self.sheet(column(8.0).with(header).with(body.wide().grow()))
    }

    /// A card over the dimmed board, after `wait` seconds.
    pub(super) fn dialog(&self, wait: f32, title: Phrase, parts: Vec<Widget>) -> Widget {
        let ui = self.ui;
        // A cleared board has nothing to push back, and its landscape is part of the reward.
        let cleared = self.state.showing().is_some_and(|(it, _)| it.game().board().is_cleared());
        let scrim = if cleared { ui.palette.scrim.with_alpha(0.3) } else { ui.palette.scrim };
        let card = ui
            .panel(10.0)
            .pad(18.0, 18.0)
            .style(|node| node.width = px(304))
            .with(ui.prose(ui.words.say(title), size::TITLE, ui.palette.ink))
            .with_all(parts)
            .appear(Appear::pop(wait, 0.8));
        ui.safe_root(LAYER).fill(scrim, 0.0).appear(Appear::fade(wait, scrim)).with(card)
    }

    pub(super) fn button(
        &self,
        name: &'static str,
        icon: Icon,
        words: Phrase,
        intent: Intent,
    ) -> Widget {
        self.ui.text_button(name, icon, self.ui.words.say(words), intent, Tone::Plain)
    }

    pub(super) fn main_button(
        &self,
        name: &'static str,
        icon: Icon,
        words: Phrase,
        intent: Intent,
    ) -> Widget {
        self.ui.text_button(name, icon, self.ui.words.say(words), intent, Tone::Gold)
    }

    /// Starts a game, or first offers the one that is under way in its mode.
    pub(super) fn start_buttons(&self, new_game: NewGame, words: Phrase) -> Widget {
        let buttons = column(8.0).wide();
        if !self.career.would_discard(new_game.mode()) {
            return buttons.with(self.main_button("start", Icon::Play, words, new_game.into()));
        }
        let resume = Intent::Resume(new_game.mode());
        buttons
            .with(self.main_button("continue", Icon::Play, Phrase::Continue, resume))
            .with(self.button("start", Icon::Restart, words, new_game.into()))
    }

    /// Takes up the game on this very board, if there is one.
    pub(super) fn resume_or_start(&self, source: BoardSource) -> Intent {
        match self.career.open_board(source) {
            Some(_) => Intent::ResumeBoard(source),
            None => NewGame::again(source).into(),
        }
    }

    /// Arrows to the pages on either side of `page`, which counts from 0.
    pub(super) fn pager(
        &self,
        page: usize,
        pages: usize,
        label: String,
        to: fn(usize) -> Screen,
    ) -> Widget {
        let ui = self.ui;
        let turn =
            |page: Option<usize>| page.filter(|page| *page < pages).map(to).map(Intent::Turn);
        row(12.0)
            .with(ui.icon_button("previous", Icon::Back, turn(page.checked_sub(1))))
            .with(ui.chip().with(ui.text(label, size::BODY, ui.palette.ink)))
            .with(ui.icon_button("next", Icon::Next, turn(Some(page + 1))))
    }

    /// A figure with its name under it.
    pub(super) fn figure(&self, icon: Icon, value: Widget, name: Phrase) -> Widget {
        self.labelled(icon, value, self.ui.words.say(name).into())
    }

    /// A figure whose name agrees with its number.
    pub(super) fn count(&self, icon: Icon, count: impl Display, name: Phrase) -> Widget {
        self.labelled(icon, self.number(&count), self.ui.words.fill(name, &[&count]))
    }

    fn labelled(&self, icon: Icon, value: Widget, name: String) -> Widget {
        let ui = self.ui;
        column(0.0)
            .grow()
            .with(row(5.0).with(ui.icon(icon, 18.0, ui.palette.highlight)).with(value))
            .with(ui.text(name, size::SMALL, ui.palette.soft_ink))
    }

    pub(super) fn number(&self, value: impl ToString) -> Widget {
        self.ui.text(value.to_string(), size::LARGE, self.ui.palette.ink)
    }

    pub(super) fn heading(&self, icon: Icon, words: Phrase) -> Widget {
        let ui = self.ui;
        row(6.0).with(ui.icon(icon, 20.0, ui.palette.highlight)).with(ui.say(
            words,
            size::BODY,
            ui.palette.ink,
        ))
    }

    pub(super) fn help_button(&self) -> Widget {
        let face = row(0.0).with(self.ui.text("?", size::LARGE, self.ui.palette.ink));
        let help = Intent::Open(Screen::Help { page: 0 });
        self.ui.button("help", help, Tone::Plain, 17.0, face).size(50.0, 50.0)
    }

    /// Why a game cannot set a record.
    pub(super) fn aid_note(&self, aid: Aid) -> Widget {
        self.note(match aid {
            Aid::Hint => Phrase::AidHint,
            Aid::Undo => Phrase::AidUndo,
            Aid::Restart | Aid::Retry | Aid::SeenBefore => Phrase::AidSeen,
            Aid::PairCount => Phrase::AidPairCount,
            Aid::DeadEndAlert => Phrase::AidAlert,
            _ => Phrase::NoRecord,
        })
    }

    pub(super) fn note(&self, words: Phrase) -> Widget {
        self.ui.prose(self.ui.words.say(words), size::SMALL, self.ui.palette.soft_ink)
    }
}
