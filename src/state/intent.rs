use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use lianliankan_career::race::Race;
use lianliankan_career::{BoardSource, Career, Choices, NewGame, Settings, VersusChoices};
use lianliankan_coach::Position;
use lianliankan_rules::{Arrangement, TileId};

use super::{Finding, Screen, Side, Step};
use crate::text::Words;

/// Something the player wants, or that befalls them. It is checked when its turn comes, so one
/// that has gone stale does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// The save is open, and this game may write it.
    Load(Box<Career>),
    /// Another tab or window has the save. At launch, these are its settings.
    StepAside(Option<Settings>),
    PlayHere,
    Elapse(Duration),
    /// The app lost the player's attention, and has it again.
    Interrupt,
    Return,

    Tap(Side, TileId),
    Deselect(Side),
    Hint(Side),
    /// The hint's pair, left for the player to take.
    ShowPair,
    Undo,
    Redo,
    Rewind,
    /// On request, which also ends a pause.
    Shuffle,
    /// A shuffle that was worked out off the frame.
    Rearrange(Arrangement),
    /// Say whether the try is clean, and why not.
    ExplainTry,
    /// "Show me why", and the steps that follow.
    AskCoach,
    Coach(Step),
    Learn(Finding),

    Pause,
    Back,
    Home,
    Open(Screen),
    /// Opens a screen straight over home.
    Visit(Screen),
    /// Turn to another page of the same screen.
    Turn(Screen),
    Type(u8),
    /// Letters for the nickname, from a desktop's keys.
    Write(String),
    Erase,
    SetSettings(Settings),
    SetChoices(Choices),
    AskNickname,
    SetNickname(String),

    Resume(BoardSource),
    ResumeMatch,
    /// Asks first if anything would be lost.
    Try(Action),
    Confirm(Action),
    /// A link was opened, or a message was shared to the game.
    Follow(String),
    /// Offers a race, once its moves have been checked.
    Invite(Race),
    /// Offers a position, once it has been proved clearable.
    Pose(Box<Position>),
    /// A newcomer picks one of the two tiles to try.
    Practise(usize),
    /// The ghost's moves.
    Watch,

    /// Its link, or the player's best race on it.
    ShareBoard(BoardSource, Words),
    /// The board as it stands, or the coach's.
    SharePosition(Words),
    SharePostcard(usize),
    ShareReport,
    /// Whether the clipboard took what was shared.
    Copied(bool),
    /// As a text, or if it is long, asks how.
    Export(Words),
    ExportFile(Words),
    ImportFile,
    Import,
    /// Asks for the clipboard's text.
    Paste,
    /// `None` if it could not be read.
    Pasted(Option<String>),
}

impl Intent {
    /// Whether it acts on the board, and so keeps its place behind a hint that waits.
    pub fn is_move(&self) -> bool {
        use Intent::*;
        matches!(self, Tap(..) | Deselect(_) | Hint(_) | ShowPair | Undo | Redo | Rewind)
    }
}

/// What can throw something away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Start(NewGame),
    Restart,
    /// A Versus match as these choices have it, on boards of this width and height.
    StartMatch(VersusChoices, (u8, u8)),
    ClearStatistics,
}

impl From<NewGame> for Intent {
    fn from(new_game: NewGame) -> Self {
        Self::Try(Action::Start(new_game))
    }
}

/// The icon answers at once, even if the hint itself has to wait for a search.
#[derive(Message)]
pub struct HintPressed(pub Side);

#[derive(Resource, Default)]
pub struct IntentQueue {
    /// They wait here, in order, while the first needs a board that is still being dealt.
    pub(super) new: VecDeque<Intent>,
    /// Moves wait here, in order, while the first needs a search or a shuffle. Nothing else waits.
    pub(super) moves: VecDeque<Intent>,
}

impl IntentQueue {
    pub fn push(&mut self, intent: Intent) {
        self.new.push_back(intent);
    }

    /// For after the intents have had their turn.
    pub(crate) fn is_waiting_for_deal(&self) -> bool {
        !self.new.is_empty()
    }

    pub fn contains(&self, intent: &Intent) -> bool {
        self.new.contains(intent) || self.moves.contains(intent)
    }
}
