use std::f32::consts::{FRAC_PI_4, SQRT_2, TAU};

use super::timbre::PARTIALS;
use super::{BLOCK, Block, Note, decay, ease, scatter};

/// A note ends once it has faded to this level, 80 dB under full scale.
const INAUDIBLE: f32 = 1e-4;
/// Seconds over which a note ends.
const RELEASE: f32 = 0.02;

/// A sounding note. Each partial is a ringing two-pole filter: two multiplications a sample, with
/// the partials side by side so that they vectorise.
pub struct Voice {
    feedback: [[f32; PARTIALS]; 2],
    history: [[f32; PARTIALS]; 2],
    noise: Noise,
    pan: [f32; 2],
    /// Progress through the attack and what is left of the release, with their steps a frame.
    attack: (f32, f32),
    release: (f32, f32),
    ending: bool,
    /// The level of the slowest part, and its factor a block.
    level: (f32, f32),
}

impl Voice {
    pub fn new(note: Note, rate: f32, seed: u32) -> Self {
        let timbre = note.timbre;
        let pitch = note.hertz();
        let mut feedback = [[0.0; PARTIALS]; 2];
        let mut history = [[0.0; PARTIALS]; 2];
        let mut longest = timbre.noise.2;
        for (i, &(multiple, level, seconds)) in timbre.partials.iter().enumerate() {
            let hertz = pitch * multiple;
            if hertz > 0.45 * rate {
                continue; // It would alias.
            }
            // High notes lose their top partials, which keeps them sweet.
            let level = note.level * level / (1.0 + (hertz / 5_000.0).powi(2));
            let (angle, radius) = (TAU * hertz / rate, decay(seconds * rate));
            feedback[0][i] = 2.0 * radius * angle.cos();
            feedback[1][i] = -radius * radius;
            // Alternate signs spread the partials' first crests, for more sound under one peak.
            history[1][i] = level * angle.sin() * if i % 4 < 2 { -1.0 } else { 1.0 };
            longest = longest.max(seconds);
        }
        let (right, left) = ((note.pan + 1.0) * FRAC_PI_4).sin_cos();
        Self {
            feedback,
            history,
            noise: Noise::new(note, rate, seed),
            pan: [left * SQRT_2, right * SQRT_2],
            attack: (0.0, 1.0 / (timbre.attack * rate)),
            release: (1.0, 1.0 / (RELEASE * rate)),
            ending: false,
            level: (note.level, decay(longest * rate / BLOCK as f32)),
        }
    }

    /// How loud it still is, unless it is already ending.
    pub fn level(&self) -> Option<f32> {
        (!self.ending).then_some(self.level.0)
    }

    pub fn end(&mut self) {
        self.ending = true;
    }

    pub fn is_over(&self) -> bool {
        self.release.0 <= 0.0
    }

    pub fn add_to(&mut self, block: &mut Block) {
        let mut samples = self.ring();
        self.noise.add_to(&mut samples);
        if self.attack.0 < 1.0 || self.ending {
            for sample in &mut samples {
                *sample *= ease(self.attack.0) * ease(self.release.0);
                self.attack.0 += self.attack.1;
                self.release.0 -= if self.ending { self.release.1 } else { 0.0 };
            }
        }
        for (frame, sample) in block.iter_mut().zip(samples) {
            frame[0] += sample * self.pan[0];
            frame[1] += sample * self.pan[1];
        }
        self.level.0 *= self.level.1;
        self.ending |= self.level.0 < INAUDIBLE;
    }

    fn ring(&mut self) -> [f32; BLOCK] {
        let [a, b] = self.feedback;
        let [mut last, mut older] = self.history;
        let mut samples = [0.0; BLOCK];
        for sample in &mut samples {
            let next: [f32; PARTIALS] = std::array::from_fn(|i| a[i] * last[i] + b[i] * older[i]);
            (older, last) = (last, next);
            *sample = next.iter().sum();
        }
        // A spent partial would sink into subnormal numbers, which are slow.
        for (last, older) in last.iter_mut().zip(&mut older) {
            if last.abs() + older.abs() < 1e-9 {
                (*last, *older) = (0.0, 0.0);
            }
        }
        self.history = [last, older];
        samples
    }
}

/// Fading white noise through a state-variable band-pass filter.
struct Noise {
    seed: u32,
    level: f32,
    fade: f32,
    tuning: f32,
    low: f32,
    band: f32,
    smooth: [f32; 3],
}

impl Noise {
    const DAMPING: f32 = 0.5;

    fn new(note: Note, rate: f32, seed: u32) -> Self {
        let (multiple, level, seconds) = note.timbre.noise;
        // The filter is stable only well below the sample rate.
        let hertz = (note.hertz() * multiple).min(2_500.0).min(rate / 8.0);
        let tuning = 2.0 * (TAU / 2.0 * hertz / rate).sin();
        // A narrow band passes less power: make up for it, so that every rate sounds alike.
        let level = note.level * level / tuning.sqrt();
        let seed = scatter(seed).to_bits();
        Self {
            seed,
            level,
            fade: decay(seconds * rate),
            tuning,
            low: 0.0,
            band: 0.0,
            smooth: [0.0; 3],
        }
    }

    fn add_to(&mut self, samples: &mut [f32; BLOCK]) {
        if self.level < 1e-7 {
            return;
        }
        for sample in samples {
            self.seed = self.seed.wrapping_add(1);
            self.low += self.tuning * self.band;
            self.band += self.tuning * (scatter(self.seed) - self.low - Self::DAMPING * self.band);
            // Three more poles take the hiss off.
            let mut noise = self.band;
            for smooth in &mut self.smooth {
                *smooth += self.tuning * (noise - *smooth);
                noise = *smooth;
            }
            *sample += noise * self.level;
            self.level *= self.fade;
        }
    }
}
