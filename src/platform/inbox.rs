//! What the system tells the game, other than through its window.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use serde::Deserialize;

use crate::pacing::Waker;

pub(crate) fn plugin(app: &mut App) {
    let deliver = |inbox: Res<Inbox>, mut heard: MessageWriter<SystemEvent>| {
        heard.write_batch(inbox.waiting().drain(..));
    };
    app.add_message::<SystemEvent>().init_resource::<Inbox>().add_systems(PreUpdate, deliver);
}

#[derive(Message, Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser sends them all"))]
pub enum SystemEvent {
    Back,
    /// The game was opened by this address, or given this message.
    Link(String),
    /// Whether the clipboard took what was shared.
    Copied(bool),
    /// The clipboard's text or a chosen file's, or `None` if it could not be read.
    Pasted(Option<String>),
    /// What the player typed when they were asked.
    Answered(String),
    /// Another tab or window asks for the save's [`Lock`](super::Lock), or has taken it.
    LockWanted,
    /// This game asked for it, and now has it.
    LockTaken,
}

/// Takes events from any thread, for the next frame.
#[derive(Resource, Clone)]
pub(crate) struct Inbox(Arc<Mutex<Vec<SystemEvent>>>, Waker);

impl FromWorld for Inbox {
    fn from_world(world: &mut World) -> Self {
        Self(default(), world.get_resource::<Waker>().cloned().unwrap_or_default())
    }
}

impl Inbox {
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "the page has its own queue"))]
    pub(super) fn post(&self, event: SystemEvent) {
        self.waiting().push(event);
        self.1.wake();
    }

    fn waiting(&self) -> MutexGuard<'_, Vec<SystemEvent>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
