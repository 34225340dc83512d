//! The frames and pieces that several screens share.

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::Wish;

use super::View;
use crate::locale::Phrase;
use crate::table::{Intent, Screen};
use crate::theme::{Appear, Tone, Widget, column, row, size};

const LAYER: i32 = 1;

impl View<'_> {
    /// A column as wide as a phone, in the middle of the window.
    pub fn sheet(&self, content: Widget) -> Widget {
        let content = content.wide().grow().pad(14.0, 8.0).appear(Appear::rise());
        self.look.safe_root(LAYER).with(content.style(|node| node.max_width = px(420)))
    }

    /// A whole screen, with a way back and a title.
    pub fn page(&self, title: &str, corner: Option<Widget>, body: Widget) -> Widget {
        let look = self.look;
        let side = || row(0.0).size(72.0, 48.0);
        let back = look.icon_button("back", Icon::Back, Some(Intent::Back));
        let header = row(0.0)
            .wide()
            .spread()
            .with(side().flush_left().with(back))
            .with(look.text(title, size::LARGE, look.palette.ink))
            .with(side().style(|node| node.justify_content = JustifyContent::End).with_all(corner));
        self.sheet(column(8.0).with(header).with(body.wide().grow()))
    }

    /// A card over the dimmed board, after `wait` seconds.
    pub fn dialog(&self, wait: f32, title: Phrase, parts: Vec<Widget>) -> Widget {
        let look = self.look;
        // A cleared board has nothing to push back, and its landscape is part of the reward.
        let cleared = self.table.showing().is_some_and(|(it, _)| it.game().board().is_cleared());
        let scrim = if cleared { look.palette.scrim.with_alpha(0.3) } else { look.palette.scrim };
        let card = look
            .panel(10.0)
            .pad(18.0, 18.0)
            .style(|node| node.width = px(304))
            .with(look.prose(look.words.say(title), size::TITLE, look.palette.ink))
            .with_all(parts)
            .appear(Appear::pop(wait, 0.8));
        look.safe_root(LAYER).fill(scrim, 0.0).appear(Appear::fade(wait, scrim)).with(card)
    }

    pub fn button(&self, name: &'static str, icon: Icon, words: Phrase, intent: Intent) -> Widget {
        self.look.text_button(name, icon, self.look.words.say(words), intent, Tone::Plain)
    }

    pub fn main_button(
        &self,
        name: &'static str,
        icon: Icon,
        words: Phrase,
        intent: Intent,
    ) -> Widget {
        self.look.text_button(name, icon, self.look.words.say(words), intent, Tone::Gold)
    }

    /// Starts a game, or first offers the one that is under way in its mode.
    pub fn start_buttons(&self, wish: Wish, words: Phrase) -> Widget {
        let buttons = column(8.0).wide();
        if !self.career.would_discard(wish.mode()) {
            return buttons.with(self.main_button("start", Icon::Play, words, wish.into()));
        }
        let resume = Intent::Resume(wish.mode());
        buttons
            .with(self.main_button("continue", Icon::Play, Phrase::Continue, resume))
            .with(self.button("start", Icon::Restart, words, wish.into()))
    }

    /// Takes up the game in progress if it is this very one.
    pub fn resume_or_start(&self, wish: Wish) -> Intent {
        match self.career.open_round(wish.mode()) {
            Some(round) if Wish::again(round.origin()) == wish => Intent::Resume(wish.mode()),
            _ => wish.into(),
        }
    }

    /// Arrows to the pages on either side of `page`, which counts from 0.
    pub fn pager(
        &self,
        page: usize,
        pages: usize,
        label: String,
        to: fn(usize) -> Screen,
    ) -> Widget {
        let look = self.look;
        let turn =
            |page: Option<usize>| page.filter(|page| *page < pages).map(to).map(Intent::Turn);
        row(12.0)
            .with(look.icon_button("previous", Icon::Back, turn(page.checked_sub(1))))
            .with(look.chip().with(look.text(label, size::BODY, look.palette.ink)))
            .with(look.icon_button("next", Icon::Next, turn(Some(page + 1))))
    }

    /// A figure with its name under it.
    pub fn figure(&self, icon: Icon, value: Widget, name: Phrase) -> Widget {
        let look = self.look;
        column(0.0)
            .grow()
            .with(row(5.0).with(look.icon(icon, 18.0, look.palette.highlight)).with(value))
            .with(look.say(name, size::SMALL, look.palette.soft_ink))
    }

    pub fn number(&self, value: impl ToString) -> Widget {
        self.look.text(value.to_string(), size::LARGE, self.look.palette.ink)
    }

    pub fn heading(&self, icon: Icon, words: Phrase) -> Widget {
        let look = self.look;
        row(6.0).with(look.icon(icon, 20.0, look.palette.highlight)).with(look.say(
            words,
            size::BODY,
            look.palette.ink,
        ))
    }

    pub fn note(&self, words: Phrase) -> Widget {
        self.look.prose(self.look.words.say(words), size::SMALL, self.look.palette.soft_ink)
    }
}
