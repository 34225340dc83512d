//! Decides when the stream is open.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Sender, SyncSender};
use std::time::{Duration, Instant};

use super::feed::{Cue, Feed, PATIENCE, Shared};
use super::{Device, Request};

/// How long the stream outlasts the last request: a sound, then about eight silent seconds.
const LINGER: Duration = Duration::from_secs(9);
/// Time for the sound to fade and leave the device before the app goes to the background.
const HUSH: Duration = Duration::from_millis(150);
/// A stream that takes no samples for this long is dead. iOS stops one for a call with no error.
const STALL: Duration = Duration::from_secs(1);
/// A stream that lasts this long shows that the device works.
const PROVEN: Duration = Duration::from_secs(2);
/// The wait after a failure doubles from the first of these to the second.
const BACK_OFF: (Duration, Duration) = (Duration::from_millis(250), Duration::from_secs(60));

pub struct Output<D: Device> {
    device: D,
    alarms: Sender<Request>,
    line: Option<Line<D::Stream>>,
    music: bool,
    foreground: bool,
    next_bar: u32,
    cues: Vec<Cue>,
    /// With no music, the stream closes at this time.
    wanted_until: Instant,
    /// A request is owed one attempt to open.
    asked: bool,
    /// Attempts repeat until this time, since a new route takes a moment to appear.
    recover_until: Instant,
    retry_at: Instant,
    back_off: Duration,
}

/// An open stream.
struct Line<S> {
    _stream: S,
    shared: Arc<Shared>,
    cues: SyncSender<Cue>,
    last_cue: Option<Cue>,
    opened: Instant,
}

impl<D: Device> Output<D> {
    pub fn new(device: D, alarms: Sender<Request>) -> Self {
        let now = device.now();
        Self {
            device,
            alarms,
            line: None,
            music: false,
            foreground: true,
            next_bar: 0,
            cues: Vec::new(),
            wanted_until: now,
            asked: false,
            recover_until: now,
            retry_at: now,
            back_off: BACK_OFF.0,
        }
    }

    /// Records a request for [`Self::tend`] to act on.
    pub fn note(&mut self, request: Request) {
        let now = self.device.now();
        match request {
            Request::Play(cue) if self.foreground => {
                self.cues.push(cue);
                self.want(now);
            }
            Request::Warm if self.foreground => self.want(now),
            Request::Music(on) if on != self.music => {
                self.music = on;
                // Music that is playing needs time to fade.
                if self.foreground && (on || self.line.is_some()) {
                    self.want(now);
                }
            }
            Request::Foreground(true) if !self.foreground => {
                self.foreground = true;
                (self.retry_at, self.back_off) = (now, BACK_OFF.0);
                self.recover_until = if self.music { now + PATIENCE } else { now };
                if self.line.is_some() {
                    self.wanted_until = now + LINGER;
                }
            }
            Request::Foreground(false) if self.foreground => {
                self.foreground = false;
                self.wanted_until = now + HUSH;
                self.asked = false;
                self.cues.clear();
            }
            _ => {}
        }
    }

    /// Brings the stream into line with the requests. Returns how long the thread may sleep, or
    /// nothing if only a new request can matter.
    pub fn tend(&mut self) -> Option<Duration> {
        let now = self.device.now();
        self.close_if_dead(now);
        let playing = self.music && self.foreground;
        let wanted = playing || now < self.wanted_until;
        let due = std::mem::take(&mut self.asked) || now < self.recover_until;
        if !wanted {
            self.close(now);
        } else if self.line.is_none() && self.foreground && due && now >= self.retry_at {
            self.open(now);
        }

        let now = self.device.now();
        if let Some(line) = &mut self.line {
            line.shared.music.store(self.music, Relaxed);
            line.shared.hushed.store(!self.foreground, Relaxed);
            for cue in self.cues.drain(..) {
                // A full queue means hundreds at once, and one fewer is not missed.
                let _ = line.cues.try_send(cue);
                line.last_cue = Some(cue);
            }
            // While music plays, look in now and then for a stall.
            return Some(if playing { LINGER } else { self.wanted_until - now });
        }
        let retry = now.max(self.retry_at);
        let recovering = wanted && self.foreground && retry < self.recover_until;
        if !recovering {
            self.cues.clear();
        }
        recovering.then(|| retry - now)
    }

    fn want(&mut self, now: Instant) {
        self.wanted_until = now + LINGER;
        self.asked = true;
    }

    fn open(&mut self, now: Instant) {
        let (feed, shared, cues) = Feed::new(now, self.next_bar, self.alarms.clone());
        let stream = self.device.open(feed);
        let opened = self.device.now();
        self.line = stream.map(|_stream| Line { _stream, shared, cues, last_cue: None, opened });
        if self.line.is_none() {
            self.fail(opened);
        }
    }

    fn close_if_dead(&mut self, now: Instant) {
        let Some(line) = &self.line else { return };
        let last_pull = line.shared.last_pull();
        if !line.shared.broken.load(Relaxed) && now - last_pull.max(line.opened) < STALL {
            return;
        }
        // A sound that the dead stream never took goes to the next one.
        let unheard = line.last_cue.filter(|cue| cue.asked >= last_pull && self.foreground);
        self.cues.splice(..0, unheard);
        if now - line.opened < PROVEN {
            self.fail(now);
        }
        self.close(now);
        self.recover_until = self.device.now() + PATIENCE;
    }

    fn close(&mut self, now: Instant) {
        let Some(line) = self.line.take() else { return };
        self.next_bar = line.shared.next_bar.load(Relaxed);
        if now - line.opened >= PROVEN {
            self.back_off = BACK_OFF.0;
        }
    }

    fn fail(&mut self, now: Instant) {
        self.retry_at = now + self.back_off;
        self.back_off = (self.back_off * 2).min(BACK_OFF.1);
    }
}
