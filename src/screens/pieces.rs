//! The buttons, figures and notes that several screens share.

use std::fmt::Display;

use lianliankan_art::{Artwork, Icon};
use lianliankan_career::{Aid, BoardSource, NewGame};
use lianliankan_levels::classic::Pace;

use super::View;
use crate::state::{Intent, Screen};
use crate::text::{Phrase, minutes};
use crate::ui::{Tone, Widget, column, row, size};

impl View<'_> {
    pub(super) fn button(
        &self,
        name: &'static str,
        icon: impl Into<Artwork>,
        words: Phrase,
        intent: Intent,
    ) -> Widget {
        self.ui.text_button(name, icon, self.ui.words.say(words), intent, Tone::Plain)
    }

    pub(super) fn main_button(
        &self,
        name: &'static str,
        icon: impl Into<Artwork>,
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

    /// A figure with its name under it.
    pub(super) fn figure(&self, icon: impl Into<Artwork>, value: Widget, name: Phrase) -> Widget {
        self.labelled(icon, value, self.ui.words.say(name).into())
    }

    /// A figure whose name agrees with its number.
    pub(super) fn count(
        &self,
        icon: impl Into<Artwork>,
        count: impl Display,
        name: Phrase,
    ) -> Widget {
        self.labelled(icon, self.number(&count), self.ui.words.fill(name, &[&count]))
    }

    fn labelled(&self, icon: impl Into<Artwork>, value: Widget, name: String) -> Widget {
        let ui = self.ui;
        column(0.0)
            .grow()
            .pad(2.0, 0.0)
            .read_as_one()
            .with(row(5.0).with(ui.icon(icon, 18.0, ui.palette.highlight)).with(value))
            .with(ui.text(name, size::SMALL, ui.palette.soft_ink))
    }

    pub(super) fn number(&self, value: impl ToString) -> Widget {
        self.ui.text(value.to_string(), size::LARGE, self.ui.palette.ink)
    }

    pub(super) fn heading(&self, icon: impl Into<Artwork>, words: Phrase) -> Widget {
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
        let button = self.ui.button("help", help, Tone::Plain, 17.0, face).size(50.0, 50.0);
        button.spoken(self.ui.words.say(Phrase::HowToPlay))
    }

    /// Why a game cannot set a record.
    pub(super) fn aid_note(&self, aid: Aid) -> Widget {
        self.note(match aid {
            Aid::Hint => Phrase::AidHint,
            Aid::Undo => Phrase::AidUndo,
            Aid::Restart | Aid::Retry | Aid::SeenBefore => Phrase::AidSeen,
            Aid::PairCount => Phrase::AidPairCount,
            Aid::DeadEndAlert => Phrase::AidAlert,
            Aid::ShownPair => Phrase::AidShown,
            Aid::Shuffle => Phrase::AidShuffle,
            Aid::EqualTiles => Phrase::AidEqual,
            _ => Phrase::NoRecord,
        })
    }

    pub(super) fn board_name(&self, source: BoardSource) -> Widget {
        let (ui, words) = (self.ui, self.ui.words);
        let kind = match source {
            BoardSource::Stage { pace, .. } if pace != Pace::default() => words.pace(pace),
            _ => words.mode(source.mode()),
        };
        ui.prose(format!("{kind} · {}", words.source(source)), size::BODY, ui.palette.soft_ink)
    }

    /// The best score or time to compare a game with, in the modes that keep one.
    pub(super) fn best(&self, source: BoardSource) -> Option<Widget> {
        let progress = self.career.progress();
        let best = match source {
            BoardSource::Custom | BoardSource::OtherDay(_) => return None,
            BoardSource::Stage { pace, .. } => {
                progress.runs_at(pace).first().map(|it| it.score.to_string())
            }
            _ => progress.best_time(source).map(minutes),
        };
        Some(self.figure(Icon::Trophy, self.number(best.as_deref().unwrap_or("–")), Phrase::Best))
    }

    pub(super) fn note(&self, words: Phrase) -> Widget {
        self.ui.prose(self.ui.words.say(words), size::SMALL, self.ui.palette.soft_ink)
    }
}
