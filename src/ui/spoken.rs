//! What a widget says to a screen reader, where its text does not say it already.

use bevy::prelude::*;
use lianliankan_art::Icon;

use super::Widget;
use crate::text::Phrase;

/// Makes a widget and all in it one thing to read.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct Spoken {
    pub(crate) words: String,
    /// Whether the text inside follows the words.
    pub(crate) with_text: bool,
}

/// What a screen is called.
#[derive(Component, Clone, Copy, PartialEq)]
#[component(storage = "SparseSet")]
pub(crate) enum Heading {
    Page,
    /// All the text under it is read out when it comes.
    Dialog,
}

/// A button that is on or off.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct Switch(pub(crate) bool);

/// What a button is for, said after its name.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct Explanation(pub(crate) &'static str);

impl Widget {
    /// Read in place of all that it shows. With no words it is passed over.
    pub(crate) fn spoken(self, words: impl Into<String>) -> Self {
        self.insert(Spoken { words: words.into(), with_text: false })
    }

    /// Read before its text.
    pub(crate) fn captioned(self, words: impl Into<String>) -> Self {
        self.insert(Spoken { words: words.into(), with_text: true })
    }

    /// Its texts are read in one breath.
    pub(crate) fn read_as_one(self) -> Self {
        self.captioned("")
    }
}

/// What a button that shows only this icon is called.
pub(super) fn name_of(icon: Icon) -> Option<Phrase> {
    Some(match icon {
        Icon::Eye => Phrase::SpokenShow,
        Icon::Paste => Phrase::Paste,
        Icon::Album => Phrase::Album,
        Icon::First => Phrase::SpokenFirst,
        Icon::Last => Phrase::SpokenLast,
        Icon::Settings => Phrase::Settings,
        Icon::Share => Phrase::Share,
        Icon::Statistics => Phrase::Statistics,
        Icon::Back => Phrase::SpokenBack,
        Icon::Close => Phrase::SpokenClose,
        Icon::Credits => Phrase::Credits,
        Icon::Home => Phrase::Home,
        Icon::Next => Phrase::SpokenNext,
        Icon::Pause => Phrase::SpokenPause,
        Icon::Redo => Phrase::SpokenRedo,
        Icon::Rewind => Phrase::Rewind,
        Icon::Undo => Phrase::SpokenUndo,
        _ => return None,
    })
}
