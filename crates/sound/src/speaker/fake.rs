//! A sound card and a clock that tests control.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::feed::{Alarm, Cue, Feed, Playback};
use super::{Device, Output, Request};
use crate::Sound;

const RATE: u32 = 16_000;
const BUFFER: Duration = Duration::from_millis(10);

pub struct Card {
    pub now: Instant,
    pub present: bool,
    /// Each stream fails as soon as it starts.
    pub faulty: bool,
    /// The open stream takes no samples and reports no error.
    pub interrupted: bool,
    pub time_to_open: Duration,
    pub attempts: u32,
    pub stream: Option<(Playback, Alarm)>,
}

type Handle = Rc<RefCell<Card>>;

pub struct Stream(Handle);

impl Drop for Stream {
    fn drop(&mut self) {
        self.0.borrow_mut().stream = None;
    }
}

impl Device for Handle {
    type Stream = Stream;

    fn open(&mut self, feed: Feed) -> Option<Stream> {
        let card = &mut *self.borrow_mut();
        assert!(card.stream.is_none(), "the old stream is still open");
        card.attempts += 1;
        card.now += card.time_to_open;
        card.interrupted = false;
        card.stream = card.present.then(|| feed.split(RATE, 1));
        card.present.then(|| Stream(self.clone()))
    }

    fn now(&self) -> Instant {
        self.borrow().now
    }
}

/// Stands in for the speaker's thread, and wakes only when that would.
pub struct Rig {
    pub card: Handle,
    pub wake_at: Option<Instant>,
    output: Output<Handle>,
    alarms: Receiver<Request>,
}

impl Rig {
    pub fn new() -> Self {
        let card = Rc::new(RefCell::new(Card {
            now: Instant::now(),
            present: true,
            faulty: false,
            interrupted: false,
            time_to_open: Duration::ZERO,
            attempts: 0,
            stream: None,
        }));
        let (sender, alarms) = mpsc::channel();
        let mut rig =
            Self { output: Output::new(card.clone(), sender), card, wake_at: None, alarms };
        rig.tend();
        rig
    }

    pub fn send(&mut self, request: Request) {
        self.output.note(request);
        self.tend();
    }

    pub fn play(&mut self, sound: Sound) {
        self.send(Request::Play(Cue { sound, asked: self.card.now() }));
    }

    pub fn unplug(&mut self) {
        let mut card = self.card.borrow_mut();
        card.interrupted = true;
        card.stream.as_ref().expect("a stream is open").1.raise();
    }

    pub fn is_open(&self) -> bool {
        self.card.borrow().stream.is_some()
    }

    pub fn attempts(&self) -> u32 {
        self.card.borrow().attempts
    }

    /// Lets time pass, and returns every sample that the card took.
    pub fn listen(&mut self, seconds: f32) -> Vec<f32> {
        let mut heard = Vec::new();
        for _ in 0..(seconds / BUFFER.as_secs_f32()).round() as u32 {
            self.pull(&mut heard);
            if let Ok(request) = self.alarms.try_recv() {
                self.send(request);
            } else if self.wake_at.is_some_and(|time| time <= self.card.now()) {
                self.tend();
            }
        }
        heard
    }

    pub fn peak(&mut self, seconds: f32) -> f32 {
        self.listen(seconds).iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    fn pull(&mut self, heard: &mut Vec<f32>) {
        let card = &mut *self.card.borrow_mut();
        card.now += BUFFER;
        match &mut card.stream {
            Some((_, alarm)) if card.faulty => alarm.raise(),
            Some((playback, _)) if !card.interrupted => {
                let mut samples = [0.0; RATE as usize / 100];
                playback.fill(&mut samples, card.now);
                heard.extend(samples);
            }
            _ => {}
        }
    }

    fn tend(&mut self) {
        self.wake_at = self.output.tend().map(|wait| self.card.now() + wait);
    }
}
