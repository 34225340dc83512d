use std::f32::consts::TAU;

use super::{BLOCK, Block, SILENCE, decay};

/// Seconds for an echo to fade by 60 dB.
const RING: f32 = 1.2;
/// The walls soak up what lies above this, in hertz.
const BRIGHTNESS: f32 = 4_500.0;
/// The echoes' level beside the direct sound.
const WET: f32 = 0.06;
/// Seconds between walls. No two share a rhythm.
const PATHS: [f32; 8] = [0.0191, 0.0239, 0.0293, 0.0337, 0.0411, 0.0473, 0.0557, 0.0631];
/// Seconds of the all-pass filters that smear a tap before it echoes.
const SMEARS: [f32; 2] = [0.0031, 0.0077];

/// A small wooden room: a feedback delay network.
pub struct Room {
    smears: [Delay; 2],
    paths: [Delay; 8],
    losses: [f32; 8],
    dulled: [f32; 8],
    brightness: f32,
    /// Blocks until the last echo has died, after which the room costs nothing.
    ringing: u32,
    tail: u32,
}

impl Room {
    pub fn new(rate: f32) -> Self {
        Self {
            smears: SMEARS.map(|seconds| Delay::new(seconds * rate)),
            paths: PATHS.map(|seconds| Delay::new(seconds * rate)),
            losses: PATHS.map(|seconds| decay(RING / seconds)),
            dulled: [0.0; 8],
            brightness: 1.0 - (-TAU * BRIGHTNESS / rate).exp(),
            ringing: 0,
            tail: (1.5 * RING * rate) as u32 / BLOCK as u32,
        }
    }

    pub fn apply(&mut self, block: &mut Block) {
        if *block != SILENCE {
            self.ringing = self.tail;
        } else if self.ringing == 0 {
            return;
        }
        self.ringing -= 1;
        for frame in block {
            let echo = self.echo((frame[0] + frame[1]) / 2.0);
            frame[0] += WET * echo[0];
            frame[1] += WET * echo[1];
        }
    }

    fn echo(&mut self, sound: f32) -> [f32; 2] {
        // An offset far below hearing keeps the filters out of slow subnormal numbers.
        let mut sound = sound + 1e-18;
        for smear in &mut self.smears {
            let late = smear.oldest();
            let inner = sound + 0.6 * late;
            smear.push(inner);
            sound = late - 0.6 * inner;
        }
        for ((dulled, path), loss) in self.dulled.iter_mut().zip(&self.paths).zip(self.losses) {
            *dulled += self.brightness * (path.oldest() * loss - *dulled);
        }
        // A Householder reflection feeds every path to every other and adds no energy.
        let shared = sound - self.dulled.iter().sum::<f32>() / 4.0;
        for (path, dulled) in self.paths.iter_mut().zip(self.dulled) {
            path.push(dulled + shared);
        }
        let [a, b, c, d, e, f, g, h] = self.dulled;
        [a - c + e - g, b - d + f - h]
    }
}

struct Delay {
    samples: Box<[f32]>,
    next: usize,
}

impl Delay {
    fn new(frames: f32) -> Self {
        Self { samples: vec![0.0; frames as usize | 1].into(), next: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.next]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.next] = sample;
        self.next = if self.next + 1 == self.samples.len() { 0 } else { self.next + 1 };
    }
}
