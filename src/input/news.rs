//! What the system has to tell becomes intents.

use bevy::prelude::*;

use crate::platform::News;
use crate::state::{Intent, IntentQueue};
use crate::text::Today;

pub(super) fn read_news(
    mut news: MessageReader<News>,
    mut intents: ResMut<IntentQueue>,
    today: Res<Today>,
) {
    let today = today.0;
    for item in news.read() {
        match item {
            News::Back => intents.push(Intent::Back),
            News::Link(link) => {
                intents.push_with_text(Intent::Follow { today }, Some(link.clone()))
            }
            News::Copied(copied) => intents.push(Intent::Copied(*copied)),
            News::Pasted(text) => intents.push_with_text(Intent::Pasted { today }, text.clone()),
        }
    }
}
