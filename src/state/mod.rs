//! The one copy of the game's state, and the only code that changes it: intents in, events out.

mod apply;
mod digits;
mod event;
mod intent;
mod link;
mod make_levels;
mod moves;
mod navigate;
mod outside;
mod presence;
mod replay;
mod screen;
mod search;
mod shuffle;
pub(crate) mod trace;
mod transfer;

use bevy::prelude::*;
pub(crate) use digits::Digits;
pub(crate) use event::{GameEvent, Heard};
pub(crate) use intent::Intent;
pub use intent::{Discard, HintPressed, IntentQueue};
use lianliankan_career::{Career, Progress, Round};
use lianliankan_rules::{Outlook, TileId};
pub use link::BadLink;
pub(crate) use link::link_to;
#[cfg(target_family = "wasm")]
pub(crate) use make_levels::LevelJob;
pub use outside::Request;
pub(crate) use outside::SavedElsewhere;
pub use presence::Presence;
pub use screen::Screen;
pub use search::Search;
pub(crate) use trace::Trace;
pub(crate) use transfer::BadPaste;

use crate::phase::Phase;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<GameEvent>()
        .add_message::<HintPressed>()
        .add_message::<Request>()
        .init_resource::<IntentQueue>()
        .init_resource::<make_levels::LevelMaker>()
        .init_resource::<Presence>()
        .init_resource::<SavedElsewhere>()
        .init_resource::<Search>()
        .init_resource::<Trace>()
        .add_plugins((apply::plugin, shuffle::plugin))
        .add_systems(
            Update,
            (
                outside::take_in,
                search::collect_answer,
                apply::apply_all,
                search::ask_question,
                make_levels::make_levels,
            )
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
pub struct GameState {
    career: Career,
    /// The screens above home. Back goes down through them.
    screens: Vec<Screen>,
    selected: Option<TileId>,
    /// Why the game closed last time, until the player has seen it.
    crash_report: Option<String>,
    /// Whether the clipboard took what was last shared from this screen.
    copied: Option<bool>,
    /// What Import has found, until it is confirmed.
    found: Progress,
    watching: Option<replay::Watching>,
    requests: Vec<Request>,
}

impl GameState {
    pub fn new(career: Career) -> Self {
        let (screens, selected, crash_report, copied, found, watching, requests) = default();
        Self { career, screens, selected, crash_report, copied, found, watching, requests }
    }

    pub(crate) fn with_crash_report(self, crash_report: Option<String>) -> Self {
        Self { crash_report, ..self }
    }

    pub(crate) fn crash_report(&self) -> Option<&str> {
        self.crash_report.as_deref()
    }

    pub(crate) fn copied(&self) -> Option<bool> {
        self.copied
    }

    pub fn career(&self) -> &Career {
        &self.career
    }

    pub(crate) fn screens(&self) -> &[Screen] {
        &self.screens
    }

    pub(crate) fn top_screen(&self) -> Screen {
        self.screens.last().copied().unwrap_or(Screen::Home)
    }

    pub fn selected(&self) -> Option<TileId> {
        self.selected
    }

    /// The round that takes moves now.
    pub fn playing(&self) -> Option<&Round> {
        self.career.round().filter(|_| self.top_screen() == Screen::Play)
    }

    /// The round whose board is on screen.
    pub fn showing(&self) -> Option<(&Round, Facing)> {
        let facing = match self.screens[..] {
            [Screen::Play | Screen::Result] | [Screen::Result, Screen::Aside] => Facing::Up,
            [Screen::Result, Screen::Replay] => return Some((self.watched()?, Facing::Up)),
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
            let at_dead_end =
                round.game().shuffled().is_some_and(|it| !it.requested) || self.warns_of_loss();
            at_dead_end && round.can_retrace() && round.game().rewind_target().is_some()
        })
    }
}
