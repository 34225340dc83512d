//! The buttons, figures and notes that several screens share.

use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::{BoardSource, Mode, NewGame};
use lianliankan_levels::classic::Pace;

use super::View;
use crate::state::{Intent, Screen};
use crate::text::{Phrase, minutes};
use crate::ui::{Switch, Tone, Widget, column, row, size};

impl View<'_> {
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

    /// One of several abreast.
    pub(super) fn option(
        &self,
        name: &'static str,
        face: (Icon, &str),
        is_chosen: bool,
        intent: Intent,
    ) -> Widget {
        let tone = if is_chosen { Tone::Ivory } else { Tone::Plain };
        self.stacked(name, face, tone, intent).grow().insert(Switch(is_chosen))
    }

    /// A narrow button, with its picture over its name.
    pub(super) fn stacked(
        &self,
        name: &'static str,
        (icon, words): (Icon, &str),
        tone: Tone,
        intent: Intent,
    ) -> Widget {
        let (ui, ink) = (self.ui, self.ui.ink_on(tone));
        let face = column(0.0).pad(4.0, 4.0).with(ui.icon(icon, 22.0, ink)).with(ui.prose(
            words,
            size::SMALL,
            ink,
        ));
        ui.button(name, intent, tone, 15.0, face).min_height(52.0)
    }

    /// Buttons side by side, all as tall as the tallest.
    pub(super) fn abreast(&self, buttons: impl IntoIterator<Item = Widget>) -> Widget {
        row(6.0).wide().style(|node| node.align_items = AlignItems::Stretch).with_all(buttons)
    }

    /// Two buttons with words, side by side unless the text is too large for that.
    pub(super) fn pair(&self, buttons: impl IntoIterator<Item = Widget>) -> Widget {
        match self.ui.text_scale() > 1.1 {
            true => column(6.0).wide().with_all(buttons),
            false => self.abreast(buttons.into_iter().map(Widget::grow)),
        }
    }

    /// Starts a game, or first offers the one that is under way in its mode.
    pub(super) fn start_buttons(&self, mode: Mode, new_game: NewGame, words: Phrase) -> Widget {
        let buttons = column(8.0).wide();
        match self.career.rounds.last_of(mode).filter(|round| round.is_begun()) {
            None => buttons.with(self.main_button("start", Icon::Play, words, new_game.into())),
            Some(round) => buttons
                .with(self.main_button(
                    "continue",
                    Icon::Play,
                    Phrase::Continue,
                    Intent::Resume(round.source),
                ))
                .with(self.button("start", Icon::Restart, words, new_game.into())),
        }
    }

    pub(super) fn home_button(&self) -> Widget {
        self.ui
            .icon_button("home", Icon::Home, Some(Intent::Home))
            .style(|node| (node.width, node.height, node.min_height) = (px(56), Val::Auto, px(50)))
    }

    pub(super) fn paste_button(&self) -> Option<Widget> {
        Some(self.ui.icon_button("paste", Icon::Paste, Some(Intent::Paste)))
    }

    pub(super) fn help_button(&self) -> Widget {
        let face = row(0.0).with(self.ui.text("?", size::LARGE, self.ui.palette.ink));
        let button = self.ui.button("help", Intent::Open(Screen::Help), Tone::Plain, 17.0, face);
        button
            .min_height(48.0)
            .style(|node| node.width = px(56))
            .spoken(self.ui.words.say(Phrase::HowToPlay))
    }

    /// A figure with its name under it.
    pub(super) fn figure(
        &self,
        icon: impl Into<Picture>,
        value: impl ToString,
        name: Phrase,
    ) -> Widget {
        self.labelled(icon, self.number(value), self.ui.words.say(name))
    }

    pub(super) fn labelled(
        &self,
        icon: impl Into<Picture>,
        value: Widget,
        name: impl Into<String>,
    ) -> Widget {
        let ui = self.ui;
        column(0.0)
            .grow()
            .pad(3.0, 0.0)
            .read_as_one()
            .with(row(5.0).with(ui.icon(icon, 18.0, ui.palette.highlight)).with(value))
            .with(ui.prose(name, size::SMALL, ui.palette.soft_ink))
    }

    pub(super) fn figures(&self, figures: impl IntoIterator<Item = Widget>) -> Widget {
        row(0.0).wide().style(|node| node.align_items = AlignItems::Start).with_all(figures)
    }

    pub(super) fn number(&self, value: impl ToString) -> Widget {
        self.ui.text(value.to_string(), size::LARGE, self.ui.palette.ink)
    }

    pub(super) fn heading(&self, icon: impl Into<Picture>, words: Phrase) -> Widget {
        let ui = self.ui;
        row(6.0).with(ui.icon(icon, 20.0, ui.palette.highlight)).with(ui.label(
            ui.words.say(words),
            size::BODY,
            ui.palette.ink,
        ))
    }

    /// A line of explanation beside its icon.
    pub(super) fn point(&self, icon: Icon, words: Phrase) -> Widget {
        let (ui, palette) = (self.ui, self.ui.palette);
        row(12.0)
            .wide()
            .with(ui.icon(icon, 26.0, palette.highlight))
            .with(ui.paragraph(ui.words.say(words), size::BODY, palette.ink).grow())
    }

    pub(super) fn board_name(&self, source: BoardSource) -> Widget {
        let (ui, words) = (self.ui, self.ui.words);
        let name = match source {
            BoardSource::Stage { pace, .. } if pace != Pace::default() => {
                format!("{} · {}", words.pace(pace), words.source(source))
            }
            _ if matches!(source.mode(), Mode::Puzzle | Mode::Custom) => words.source(source),
            _ => format!("{} · {}", words.mode(source.mode()), words.source(source)),
        };
        ui.label(name, size::BODY, ui.palette.soft_ink)
    }

    /// The best score or time to compare a game with, in the modes that keep one.
    pub(super) fn best(&self, source: BoardSource) -> Option<Widget> {
        let progress = &self.career.progress;
        let best = match source {
            _ if matches!(source.mode(), Mode::Puzzle | Mode::Custom) => return None,
            BoardSource::Stage { pace, .. } => {
                progress.runs_at(pace).first().map(|it| it.score.to_string())
            }
            _ => progress.best_time(source).map(minutes),
        };
        Some(self.figure(Icon::Trophy, best.as_deref().unwrap_or("–"), Phrase::Best))
    }

    pub(super) fn note(&self, words: Phrase) -> Widget {
        self.ui.prose(self.ui.words.say(words), size::SMALL, self.ui.palette.soft_ink)
    }

    pub(super) fn body(&self, text: impl Into<String>) -> Widget {
        self.ui.prose(text, size::BODY, self.ui.palette.ink)
    }

    /// Steps through `choices`, from the one at `index`.
    pub(super) fn stepper(
        &self,
        [back, forth]: [&'static str; 2],
        (icon, name): (Icon, Phrase),
        value: Widget,
        (choices, index): (Vec<Intent>, usize),
    ) -> Widget {
        let words = self.ui.words;
        let arrow = |button, icon, way, index: Option<usize>| {
            let said = words.list([name, way].into_iter().map(|it| words.say(it).to_owned()));
            self.ui
                .icon_button(button, icon, index.and_then(|it| choices.get(it).cloned()))
                .spoken(said)
        };
        row(2.0)
            .wide()
            .with(self.heading(icon, name).flush_left().grow())
            .with(arrow(back, Icon::Back, Phrase::SpokenPrevious, index.checked_sub(1)))
            .with(value.size(72.0, 48.0).captioned(words.say(name)))
            .with(arrow(forth, Icon::Next, Phrase::SpokenNext, Some(index + 1)))
    }
}
