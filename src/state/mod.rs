//! The one copy of the game's state, and the only code that changes it: intents in, events out.

mod apply;
mod beat;
mod coach;
mod deals;
mod digits;
mod duel;
mod event;
mod intent;
mod launch;
mod link;
mod moves;
mod navigate;
mod nickname;
mod presence;
mod replay;
mod request;
mod reviews;
mod screen;
mod search;
mod share;
mod shuffle;
mod start;
mod table;
mod trace;
mod transfer;

use std::time::Duration;

use bevy::prelude::*;
pub use coach::Step;
#[cfg(target_family = "wasm")]
pub(crate) use deals::DealJob;
pub use deals::Dealer;
pub use digits::Digits;
pub(crate) use event::{GameEvent, Heard};
pub use intent::{Action, HintPressed, Intent, IntentQueue};
use lianliankan_career::race::{Race, Replay};
use lianliankan_career::{Career, Export, Round};
use lianliankan_coach::{Attempt, Review};
pub use lianliankan_duel::Side;
use lianliankan_rules::{Game, Outlook, TileId};
pub use link::BadLink;
pub use presence::Presence;
pub use request::Request;
#[cfg(target_family = "wasm")]
pub(crate) use reviews::ReviewJob;
pub use reviews::{Finding, Reviewer};
pub use screen::Screen;
pub use search::Search;
pub use table::{Facing, Table};
pub(crate) use trace::Trace;
pub use transfer::BadPaste;

use crate::phase::Phase;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<GameEvent>()
        .add_message::<HintPressed>()
        .add_message::<Request>()
        .init_resource::<Dealer>()
        .init_resource::<IntentQueue>()
        .init_resource::<Presence>()
        .init_resource::<Reviewer>()
        .init_resource::<Search>()
        .init_resource::<Trace>()
        .add_plugins((apply::plugin, shuffle::plugin))
        .add_systems(
            Update,
            (
                search::collect,
                deals::collect,
                reviews::collect,
                apply::apply_all,
                search::ask,
                deals::ask,
                reviews::ask,
            )
                .chain()
                .in_set(Phase::Apply),
        );
}

#[derive(Resource, Default)]
pub struct GameState {
    career: Career,
    /// The screens above home. Back goes down through them.
    screens: Vec<Screen>,
    /// For each side.
    selected: [Option<TileId>; 2],
    /// Since a screen that moves on by itself last did.
    waited: Duration,
    wants_shuffle: bool,
    /// The player is looking at something else.
    is_away: bool,
    /// Why the game closed last time, until the player has seen it.
    crash_report: Option<String>,
    /// A board from the command line, and a link, until the save is open.
    custom: Option<Game>,
    waiting_link: Option<String>,
    is_taking_over: bool,
    /// Whether the clipboard took what was last shared from this screen.
    copied: Option<bool>,
    sharer: Option<Intent>,
    /// What Import has found, until it is confirmed.
    found: Export,
    /// The nickname as it is being typed, which may end in a space.
    draft: String,
    /// The race that has been offered, until it starts.
    invitation: Option<Race>,
    /// Which of the two tiles a newcomer has picked, before their first race.
    practised: [bool; 2],
    watching: Option<Replay>,
    /// The last dead end that the coach has looked into.
    reviewed: Option<(Attempt, Review)>,
    coaching: Option<coach::Coaching>,
    deals: deals::Deals,
    /// What the intent in hand leads to.
    next: Option<Intent>,
    happened: Vec<GameEvent>,
    requests: Vec<Request>,
}

impl GameState {
    /// It is empty until [`Intent::Load`].
    pub(crate) fn new(crash_report: Option<String>, custom: Option<Game>) -> Self {
        Self { crash_report, custom, ..default() }
    }

    pub(crate) fn crash_report(&self) -> Option<&str> {
        self.crash_report.as_deref()
    }

    /// Whether the clipboard took what this intent shared, if it was the last to share anything.
    pub(crate) fn copied_by(&self, intent: &Intent) -> Option<bool> {
        self.copied.filter(|_| self.sharer.as_ref() == Some(intent))
    }

    pub fn career(&self) -> &Career {
        &self.career
    }

    pub(crate) fn screens(&self) -> &[Screen] {
        &self.screens
    }

    pub fn top_screen(&self) -> Screen {
        self.screens.last().copied().unwrap_or(Screen::Home)
    }

    /// The round that takes moves now.
    pub fn playing(&self) -> Option<&Round> {
        self.career.round().filter(|_| self.top_screen() == Screen::Play)
    }

    /// Whether the player has asked to know, and the board is proved lost.
    pub fn warns_of_loss(&self) -> bool {
        self.career.settings.assists.dead_end_alert
            && self.playing().is_some_and(|round| round.game.outlook() == Some(Outlook::Lost))
    }

    pub fn offers_rewind(&self) -> bool {
        self.career.round().is_some_and(|round| {
            let at_dead_end =
                round.game.shuffled().is_some_and(|it| !it.requested) || self.warns_of_loss();
            at_dead_end && round.can_retrace() && round.game.rewind_target().is_some()
        })
    }
}
