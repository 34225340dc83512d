//! What the system has to tell becomes intents.

use bevy::prelude::*;

use crate::platform::News;
use crate::state::{Intent, IntentQueue};

pub(super) fn read_news(mut news: MessageReader<News>, mut intents: ResMut<IntentQueue>) {
    for item in news.read().cloned() {
        intents.push(match item {
            News::Back => Intent::Back,
            News::Link(text) => Intent::Follow(text),
            News::Copied(copied) => Intent::Copied(copied),
            News::Pasted(text) => Intent::Pasted(text),
            News::Answered(text) => Intent::SetNickname(text),
            News::LockWanted | News::LockTaken => continue,
        });
    }
}
