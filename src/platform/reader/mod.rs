//! What passes between the game and a screen reader, whose adapter may run on any thread.

#[cfg(any(target_os = "ios", test))]
pub(super) mod crash_note;
#[cfg(target_os = "linux")]
pub(super) mod unix;
#[cfg(any(target_os = "macos", target_os = "windows", test))]
pub(super) mod winit;

use std::mem::take;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use accesskit::{ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate};
use bevy::prelude::*;

use crate::pacing::Waker;

#[derive(Resource, Clone)]
pub struct Reader {
    mail: Arc<Mutex<Mail>>,
    waker: Waker,
}

#[derive(Default)]
struct Mail {
    is_listening: bool,
    /// It has begun to listen, and has been given nothing since.
    is_new: bool,
    requests: Vec<ActionRequest>,
    reading: Option<Reading>,
}

pub struct Reading {
    /// Always the whole tree, with its root first.
    pub tree: TreeUpdate,
    /// What to say now. The tree has it too, as a live region, but not every system speaks those.
    #[cfg_attr(not(target_os = "android"), allow(dead_code))]
    pub announcement: Option<String>,
}

impl FromWorld for Reader {
    fn from_world(world: &mut World) -> Self {
        Self { mail: default(), waker: world.get_resource().cloned().unwrap_or_default() }
    }
}

impl Reader {
    fn mail(&self) -> MutexGuard<'_, Mail> {
        self.mail.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set_listening(&self, is_listening: bool) {
        *self.mail() = Mail { is_listening, is_new: is_listening, ..default() };
        self.waker.wake();
    }

    pub fn request(&self, request: ActionRequest) {
        self.mail().requests.push(request);
        self.waker.wake();
    }

    /// The adapter calls this at the end of each frame.
    pub fn take_reading(&self) -> Option<Reading> {
        self.mail().reading.take()
    }

    pub(crate) fn is_listening(&self) -> bool {
        self.mail().is_listening
    }

    pub(crate) fn take_is_new(&self) -> bool {
        take(&mut self.mail().is_new)
    }

    pub(crate) fn take_requests(&self) -> Vec<ActionRequest> {
        take(&mut self.mail().requests)
    }

    /// It replaces a tree that the adapter has not taken, but not what was to be said.
    pub(crate) fn give(&self, mut reading: Reading) {
        let mut mail = self.mail();
        let unsaid = mail.reading.take().and_then(|old| old.announcement);
        reading.announcement =
            unsaid.into_iter().chain(reading.announcement).reduce(|a, b| a + " " + &b);
        mail.reading = Some(reading);
    }
}

#[cfg(target_os = "ios")]
pub(super) fn crash_note() -> crash_note::CrashNote {
    crash_note::CrashNote::new(&super::data_dir().unwrap_or_default(), &super::device())
}

impl ActivationHandler for Reader {
    /// The tree follows with the next frame.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.set_listening(true);
        None
    }
}

impl ActionHandler for Reader {
    fn do_action(&mut self, request: ActionRequest) {
        self.request(request);
    }
}

impl DeactivationHandler for Reader {
    fn deactivate_accessibility(&mut self) {
        self.set_listening(false);
    }
}
