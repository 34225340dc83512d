//! Passes on to the game whatever it was opened with.

use std::cell::RefCell;

use bevy::prelude::*;
use objc2_foundation::{NSSet, NSURL, NSUserActivity};
use objc2_ui_kit::UIOpenURLContext;

use crate::platform::{Inbox, SystemEvent, document};

thread_local! {
    // UIKit makes the delegate, so it cannot be handed this. Both are on the main thread.
    static INBOX: RefCell<Option<Inbox>> = const { RefCell::new(None) };
}

pub fn plugin(app: &mut App) {
    INBOX.set(Some(app.world().resource::<Inbox>().clone()));
}

/// Links in the game's own scheme, and text files.
pub fn open_urls(urls: &NSSet<UIOpenURLContext>) {
    for context in urls {
        open(&context.URL());
    }
}

/// A link to the site, which iOS calls a universal link.
pub fn continue_activity(activity: &NSUserActivity) {
    if let Some(url) = activity.webpageURL() {
        open(&url);
    }
}

/// What cannot be read goes as an empty message, so that the player is told.
fn open(url: &NSURL) {
    let text = if url.isFileURL() {
        url.to_file_path().and_then(|file| document::take(&file))
    } else {
        url.absoluteString().map(|address| address.to_string())
    };
    if let Some(inbox) = INBOX.with_borrow(Clone::clone) {
        inbox.post(SystemEvent::Link(text.unwrap_or_default()));
    }
}
