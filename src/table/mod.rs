//! The one copy of the game's state, and the only code that changes it.

mod intent;
mod moves;
mod navigate;
mod screen;
mod search;
mod step;
pub mod trace;

use bevy::prelude::*;
pub use intent::{Discard, Intent, Intents};
use lianliankan_career::{Career, Ending, Match, Round};
use lianliankan_rules::{Cell, Outlook, Refusal, TileId};
pub use screen::{Digits, Screen};
pub use search::Search;

use crate::Phase;

pub fn plugin(app: &mut App) {
    app.add_message::<Happening>()
        .init_resource::<Intents>()
        .init_resource::<Search>()
        .add_plugins(step::plugin)
        .add_systems(
            Update,
            (search::collect_answer, step::run_steps, search::ask_question)
                .chain()
                .in_set(Phase::Apply),
        );
}

/// What an intent led to.
#[derive(Message, Clone, Debug)]
pub enum Happening {
    /// A board was laid out: a new one, or one taken up again.
    Dealt,
    Selected,
    Released,
    /// The second tile does not join the first, and is selected instead.
    Refused {
        cells: [Cell; 2],
        why: Refusal,
    },
    Cleared(Match),
    Shuffled,
    /// Undo, redo or rewind.
    Retraced,
    /// The search found out how the board stands.
    Assessed,
    /// Another of the last few seconds is gone.
    LowTime,
    Ended(Ending),
    /// The screen, or a choice on it, changed.
    Navigated,
    /// The player looked away.
    Interrupted,
}

/// Which side of the tiles can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    Up,
    Down,
}

#[derive(Resource)]
pub struct Table {
    career: Career,
    /// The screens above home. Back goes down through them.
    screens: Vec<Screen>,
    selected: Option<TileId>,
    /// The last step ended in a shuffle.
    dead_end: bool,
}

impl Table {
    pub fn new(career: Career) -> Self {
        Self { career, screens: Vec::new(), selected: None, dead_end: false }
    }

    pub fn career(&self) -> &Career {
        &self.career
    }

    pub fn screen(&self) -> Screen {
        self.screens.last().copied().unwrap_or(Screen::Home)
    }

    pub fn selected(&self) -> Option<TileId> {
        self.selected
    }

    /// The round that takes moves now.
    pub fn playing(&self) -> Option<&Round> {
        self.career.round().filter(|_| self.screen() == Screen::Play)
    }

    /// The round whose board is on screen.
    pub fn showing(&self) -> Option<(&Round, Facing)> {
        let facing = match self.screens[..] {
            [Screen::Play | Screen::Result] => Facing::Up,
            [Screen::Pause] | [Screen::Pause, Screen::Confirm(_)] => Facing::Down,
            _ => return None,
        };
        Some((self.career.round()?, facing))
    }

    /// Whether the player has asked to know, and the board is proved lost.
    pub fn warns_of_loss(&self) -> bool {
        self.career.settings.warn_when_lost
            && self.playing().is_some_and(|round| round.game().outlook() == Some(Outlook::Lost))
    }

    pub fn offers_rewind(&self) -> bool {
        let can = |round: &Round| round.can_retrace() && round.game().rewind_target().is_some();
        (self.dead_end || self.warns_of_loss()) && self.career.round().is_some_and(can)
    }
}
