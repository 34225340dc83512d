//! What the system has to tell becomes intents.

use bevy::prelude::*;

use crate::platform::SystemEvent;
use crate::state::{Intent, IntentQueue};

pub(super) fn read_system_events(
    mut heard: MessageReader<SystemEvent>,
    mut intents: ResMut<IntentQueue>,
) {
    for item in heard.read().cloned() {
        intents.push(match item {
            SystemEvent::Back => Intent::Back,
            SystemEvent::Link(text) => Intent::Follow(text),
            SystemEvent::Copied(copied) => Intent::Copied(copied),
            SystemEvent::Pasted(text) => Intent::Pasted(text),
            SystemEvent::Answered(text) => Intent::SetNickname(text),
            SystemEvent::LockWanted | SystemEvent::LockTaken => continue,
        });
    }
}
