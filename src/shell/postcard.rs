//! Paints a postcard off the frame, and then shares it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::jobs::Job;
use crate::pacing::Waker;
use crate::phase::Phase;
use crate::platform::{self, Attachment, Inbox, Worker};
use crate::state::Request;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, share_postcards.in_set(Phase::Present));
}

#[derive(Serialize, Deserialize)]
pub(super) struct PostcardJob {
    chapter: u32,
    stars: u8,
}

impl Job for PostcardJob {
    type Output = ByteBuf;
    const NAME: &str = "postcard";

    fn run(self, _: &dyn Fn() -> bool) -> Option<ByteBuf> {
        Some(lianliankan_art::postcard_png(self.chapter, self.stars).into())
    }
}

fn share_postcards(
    mut requests: MessageReader<Request>,
    worker: Local<Worker<PostcardJob>>,
    inbox: Res<Inbox>,
    waker: Res<Waker>,
) {
    for request in requests.read() {
        if let &Request::SharePostcard { chapter, stars } = request {
            // Two taps open one sheet.
            worker.cancel();
            worker.send([PostcardJob { chapter, stars }], &waker);
        }
    }
    for png in worker.results() {
        let (name, media_type) = ("lianliankan-postcard.png", "image/png");
        platform::share_file(&inbox, Attachment { name, media_type, bytes: png.into_vec() });
    }
}
