//! The game's thread posts requests, the speaker's thread opens and closes the stream, and the
//! device's thread mixes.

#[cfg(test)]
mod fake;
mod feed;
mod output;
mod system;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

use crate::Sound;
use feed::Cue;
pub use feed::Feed;
use output::Output;

/// Plays effects and music on the default device. No call blocks or fails: with no device the
/// game is simply silent. Dropping it closes the stream and ends its thread.
pub struct Speaker {
    requests: Sender<Request>,
}

enum Request {
    Play(Cue),
    Warm,
    Music(bool),
    Foreground(bool),
    /// A stream has failed. Its own flag says which.
    Broken,
    Quit,
}

/// Where the sound goes, and the clock that it keeps.
pub trait Device {
    /// Dropping it closes it.
    type Stream;

    fn open(&mut self, feed: Feed) -> Option<Self::Stream>;

    fn now(&self) -> Instant {
        Instant::now()
    }
}

impl Speaker {
    /// Starts the speaker's thread, which calls `before_open` each time before it opens a stream.
    /// Nothing is opened until a sound is wanted.
    pub fn start(before_open: fn()) -> Self {
        Self::on(system::System { before_open })
    }

    /// Starts the speaker on a device of the caller's own.
    pub fn on(device: impl Device + Send + 'static) -> Self {
        let (requests, inbox) = mpsc::channel();
        let alarms = requests.clone();
        // If the system has no thread to give, requests go nowhere.
        let _ = thread::Builder::new()
            .name("speaker".into())
            .spawn(move || serve(Output::new(device, alarms), &inbox));
        Self { requests }
    }

    /// Plays a sound now. In the background it does nothing.
    pub fn play(&self, sound: Sound) {
        self.post(Request::Play(Cue { sound, asked: Instant::now() }));
    }

    /// Fades the music in or out. It starts off.
    pub fn set_music(&self, on: bool) {
        self.post(Request::Music(on));
    }

    /// The stream is closed while this is false. It starts true.
    pub fn set_foreground(&self, foreground: bool) {
        self.post(Request::Foreground(foreground));
    }

    /// Opens the stream ahead of a likely sound, or keeps it open.
    pub fn warm(&self) {
        self.post(Request::Warm);
    }

    fn post(&self, request: Request) {
        let _ = self.requests.send(request);
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.post(Request::Quit);
    }
}

fn serve(mut output: Output<impl Device>, inbox: &Receiver<Request>) {
    loop {
        let first = match output.tend() {
            Some(wait) => inbox.recv_timeout(wait),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        // Read everything before acting: a later request may undo an earlier one.
        for request in first.into_iter().chain(inbox.try_iter()) {
            if matches!(request, Request::Quit) {
                return;
            }
            output.note(request);
        }
    }
}
