use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use lianliankan_career::{Mode, Settings, Wish};
use lianliankan_levels::FreePlay;
use lianliankan_rules::TileId;

use super::Screen;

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
    /// Asks first if moves would be lost.
    Start(Discard),
    Confirm,
    Set(Settings),
    Choose {
        board: FreePlay,
        timed: bool,
    },
    Type(u8),
    Erase,
}

/// A way to put a game in progress aside for good.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Discard {
    For(Wish),
    Restart,
}

impl From<Wish> for Intent {
    fn from(wish: Wish) -> Self {
        Self::Start(Discard::For(wish))
    }
}

/// Intents wait here, in order, only while a hint at the front waits for its search.
#[derive(Resource, Deref, DerefMut)]
pub struct Intents(VecDeque<Intent>);

impl Default for Intents {
    fn default() -> Self {
        Self([Intent::Launch].into())
    }
}
