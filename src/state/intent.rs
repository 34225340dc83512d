use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use lianliankan_career::{BoardSource, Mode, NewGame, Preferences, Settings};
use lianliankan_levels::FreePlay;
use lianliankan_rules::TileId;

use super::{BadLink, Screen};
use crate::text::Words;

/// Something the player wants, or that befalls them. It is checked when its turn comes, so one
/// that has gone stale does nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Open the last unfinished board.
    Launch,
    Elapse(Duration),
    /// The app lost the player's attention.
    Interrupt,

    Tap(TileId),
    Deselect,
    Hint,
    Undo,
    Redo,
    Rewind,

    Pause,
    Back,
    Home,
    Open(Screen),
    /// Turn to another page of the same screen.
    Turn(Screen),
    Resume(Mode),
    ResumeBoard(BoardSource),
    /// The board on which the time ran out, again.
    Retry,
    /// Asks first if anything would be lost.
    Start(Discard),
    Confirm,
    Prefer(Preferences),
    /// For released programs: it leaves alone what `Settings` cannot hold.
    Set(Settings),
    Choose {
        board: FreePlay,
        timed: bool,
    },
    Type(u8),
    Erase,
    /// A link was opened.
    Follow(Result<NewGame, BadLink>),
    ShareBoard(Words),
    ShareReport,
    /// Whether the clipboard took what was shared.
    Copied(bool),
    Export(Words),
    /// Asks for the clipboard's text.
    Paste,
    /// It has come, and waits in the queue.
    Pasted,
}

impl Intent {
    /// Whether it acts on the board, and so keeps its place behind a hint that waits.
    pub fn is_move(self) -> bool {
        use Intent::*;
        matches!(self, Tap(_) | Deselect | Hint | Undo | Redo | Rewind)
    }
}

/// A way to put something aside for good.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Discard {
    For(NewGame),
    Restart,
    Statistics,
}

impl From<NewGame> for Intent {
    fn from(new_game: NewGame) -> Self {
        Self::Start(Discard::For(new_game))
    }
}

/// The icon answers at once, even if the hint itself has to wait for a search.
#[derive(Message)]
pub struct HintPressed;

#[derive(Resource)]
pub struct IntentQueue {
    pub(super) new: VecDeque<Intent>,
    /// Moves wait here, in order, while the first of them needs a search. Nothing else waits.
    pub(super) moves: VecDeque<Intent>,
    /// For [`Intent::Pasted`]. `None` if the clipboard could not be read.
    pub(super) pasted: Option<String>,
}

impl Default for IntentQueue {
    fn default() -> Self {
        Self { new: [Intent::Launch].into(), moves: VecDeque::new(), pasted: None }
    }
}

impl IntentQueue {
    pub fn push(&mut self, intent: Intent) {
        self.new.push_back(intent);
    }

    pub(crate) fn push_pasted(&mut self, text: Option<String>) {
        self.pasted = text;
        self.push(Intent::Pasted);
    }

    pub fn contains(&self, intent: Intent) -> bool {
        self.new.contains(&intent) || self.moves.contains(&intent)
    }
}
