//! What the system has to tell becomes intents.

use bevy::prelude::*;

use crate::platform::News;
use crate::state::{Intent, IntentQueue, read_link};
use crate::text::Today;

pub(super) fn read_news(
    mut news: MessageReader<News>,
    mut intents: ResMut<IntentQueue>,
    today: Res<Today>,
) {
    for item in news.read() {
        match item {
            News::Back => intents.push(Intent::Back),
            News::Link(link) => intents.push(Intent::Follow(read_link(link, today.0))),
            News::Copied(copied) => intents.push(Intent::Copied(*copied)),
            News::Pasted(text) => intents.push_pasted(text.clone()),
        }
    }
}
