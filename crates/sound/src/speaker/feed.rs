//! What passes between the speaker's thread and one stream's callbacks.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::time::{Duration, Instant};

use rodio::cpal::{FromSample, Sample};

use super::Request;
use crate::{Mixer, Sound};

/// The latest that a sound may be. It allows for a Bluetooth device that is slow to wake.
pub const PATIENCE: Duration = Duration::from_secs(2);
/// Cues this close together belong to one event in the game.
const MOMENT: Duration = Duration::from_millis(120);
/// Cues that may wait for the callback.
const BACKLOG: usize = 256;

#[derive(Clone, Copy)]
pub struct Cue {
    pub sound: Sound,
    pub asked: Instant,
}

pub struct Shared {
    pub music: AtomicBool,
    pub hushed: AtomicBool,
    pub broken: AtomicBool,
    /// Lets the next stream go on with the tune.
    pub next_bar: AtomicU32,
    made: Instant,
    /// Microseconds from `made` to the latest callback.
    pulled: AtomicU64,
}

impl Shared {
    pub fn last_pull(&self) -> Instant {
        self.made + Duration::from_micros(self.pulled.load(Relaxed))
    }
}

/// What a device needs to start a stream.
pub struct Feed {
    shared: Arc<Shared>,
    cues: Receiver<Cue>,
    alarms: Sender<Request>,
}

impl Feed {
    pub(super) fn new(
        now: Instant,
        next_bar: u32,
        alarms: Sender<Request>,
    ) -> (Self, Arc<Shared>, SyncSender<Cue>) {
        let shared = Arc::new(Shared {
            music: false.into(),
            hushed: false.into(),
            broken: false.into(),
            next_bar: next_bar.into(),
            made: now,
            pulled: 0.into(),
        });
        // A bounded channel is a ring: reading it takes no lock and frees nothing.
        let (sender, cues) = mpsc::sync_channel(BACKLOG);
        (Self { shared: shared.clone(), cues, alarms }, shared, sender)
    }

    /// The halves for the data callback and the error callback.
    pub fn split(self, rate: u32, channels: u16) -> (Playback, Alarm) {
        let playback = Playback {
            mixer: Mixer::new(rate).starting_at(self.shared.next_bar.load(Relaxed)),
            channels: channels.max(1).into(),
            shared: self.shared.clone(),
            cues: self.cues,
            backlog: Vec::with_capacity(BACKLOG),
        };
        (playback, Alarm { shared: self.shared, alarms: self.alarms })
    }
}

pub struct Playback {
    mixer: Mixer,
    channels: usize,
    shared: Arc<Shared>,
    cues: Receiver<Cue>,
    backlog: Vec<Cue>,
}

impl Playback {
    /// Fills a device's buffer of interleaved samples.
    pub fn fill<S: Sample + FromSample<f32>>(&mut self, samples: &mut [S], now: Instant) {
        self.shared.pulled.store((now - self.shared.made).as_micros() as u64, Relaxed);
        self.start_cues(now);
        self.mixer.set_music(self.shared.music.load(Relaxed));
        self.mixer.set_hushed(self.shared.hushed.load(Relaxed));
        for (frame, [left, right]) in samples.chunks_mut(self.channels).zip(&mut self.mixer) {
            match frame {
                [first, second, others @ ..] => {
                    (*first, *second) = (S::from_sample(left), S::from_sample(right));
                    others.fill(S::EQUILIBRIUM);
                }
                mono => mono.fill(S::from_sample((left + right) / 2.0)),
            }
        }
        self.shared.next_bar.store(self.mixer.next_bar(), Relaxed);
    }

    /// Of cues that piled up, plays the one that woke the stream and those of the latest moment.
    fn start_cues(&mut self, now: Instant) {
        self.backlog.extend(self.cues.try_iter().take(BACKLOG));
        let Some(&latest) = self.backlog.last() else { return };
        for (i, cue) in self.backlog.drain(..).enumerate() {
            if now - cue.asked <= PATIENCE && (i == 0 || latest.asked - cue.asked <= MOMENT) {
                self.mixer.play(cue.sound);
            }
        }
    }
}

pub struct Alarm {
    shared: Arc<Shared>,
    alarms: Sender<Request>,
}

impl Alarm {
    /// Wakes the speaker's thread, once. A stream must not be closed from its own callback.
    pub fn raise(&self) {
        if !self.shared.broken.swap(true, Relaxed) {
            let _ = self.alarms.send(Request::Broken);
        }
    }
}
