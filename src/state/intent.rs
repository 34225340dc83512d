use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use lianliankan_career::{BoardSource, Mode, NewGame, Preferences, Settings};
use lianliankan_levels::classic::Pace;
use lianliankan_levels::{FreeBoard, FreePlay};
use lianliankan_rules::TileId;

use super::Screen;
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
    /// The hint's pair, left for the player to take.
    ShowPair,
    Undo,
    Redo,
    Rewind,

    /// On request, which also ends a pause.
    Shuffle,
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
    ChooseBoard {
        board: FreeBoard,
        timed: bool,
    },
    ChoosePace(Pace),
    /// These two are for released programs.
    Set(Settings),
    Choose {
        board: FreePlay,
        timed: bool,
    },
    Type(u8),
    Erase,
    /// A link was opened. Its text waits in the queue.
    Follow {
        today: i32,
    },
    /// The ghost's moves.
    Watch,
    ShareBoard(Words),
    ShareReport,
    /// Whether the clipboard took what was shared.
    Copied(bool),
    Export(Words),
    /// Asks for the clipboard's text.
    Paste,
    /// It has come, and waits in the queue.
    Pasted {
        today: i32,
    },
}

impl Intent {
    /// Whether it acts on the board, and so keeps its place behind a hint that waits.
    pub fn is_move(self) -> bool {
        use Intent::*;
        matches!(self, Tap(_) | Deselect | Hint | ShowPair | Undo | Redo | Rewind)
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
    /// One for each intent that needs one. `None` if the clipboard could not be read.
    pub(super) texts: VecDeque<Option<String>>,
}

impl Default for IntentQueue {
    fn default() -> Self {
        Self { new: [Intent::Launch].into(), moves: VecDeque::new(), texts: VecDeque::new() }
    }
}

impl IntentQueue {
    pub fn push(&mut self, intent: Intent) {
        self.new.push_back(intent);
    }

    pub(crate) fn push_with_text(&mut self, intent: Intent, text: Option<String>) {
        self.texts.push_back(text);
        self.push(intent);
    }

    pub fn contains(&self, intent: Intent) -> bool {
        self.new.contains(&intent) || self.moves.contains(&intent)
    }
}
