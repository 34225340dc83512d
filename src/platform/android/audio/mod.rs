//! The speaker. It never asks for audio focus, so it mixes with other apps.

mod aaudio;

use std::ops::Deref;
use std::sync::{LazyLock, Mutex};

use lianliankan_sound::Speaker as Output;

use super::entry;
use super::java::api;
use super::workarounds::audio_track::{self, AudioTrack};

/// Nearly every phone's own rate. Android converts for the rest.
pub const RATE: u32 = 48_000;
pub const CHANNELS: u16 = 2;

static OUTPUT: LazyLock<Output> = LazyLock::new(|| match api() {
    audio_track::FIRST_SAFE_AAUDIO.. => Output::on(aaudio::AAudio),
    _ => Output::on(AudioTrack),
});
/// What the game last said. Two threads act on it, and the lock keeps their requests in order.
static IS_FOREGROUND: Mutex<bool> = Mutex::new(true);

/// A speaker that also closes its stream while the activity is paused.
pub struct Speaker;

pub fn speaker() -> Speaker {
    Speaker
}

impl Speaker {
    pub fn set_foreground(&self, is_foreground: bool) {
        if let Ok(mut kept) = IS_FOREGROUND.lock() {
            *kept = is_foreground;
        }
        follow_activity();
    }
}

impl Deref for Speaker {
    type Target = Output;

    fn deref(&self) -> &Output {
        &OUTPUT
    }
}

/// No frame need follow `onPause`, as when the screen goes off, so this cannot wait for the game.
pub fn follow_activity() {
    if let Ok(is_foreground) = IS_FOREGROUND.lock() {
        OUTPUT.set_foreground(*is_foreground && !entry::is_paused());
    }
}
