//! The one copy of the game's state, and the only code that changes it.

mod happening;
mod intent;
mod moves;
mod navigate;
mod screen;
mod search;
mod step;
pub mod trace;

use bevy::prelude::*;
pub use happening::{Happening, Heard};
pub use intent::{Discard, Intent, Intents};
use lianliankan_career::{Career, Round};
use lianliankan_rules::{Outlook, TileId};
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
}

impl Table {
    pub fn new(career: Career) -> Self {
        Self { career, screens: Vec::new(), selected: None }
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
        self.career.round().is_some_and(|round| {
            let at_dead_end = round.game().is_just_shuffled() || self.warns_of_loss();
            at_dead_end && round.can_retrace() && round.game().rewind_target().is_some()
        })
    }
}
